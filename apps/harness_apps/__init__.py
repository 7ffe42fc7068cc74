"""The phone's apps, one folder each. A folder that defines `APP` is installed."""
