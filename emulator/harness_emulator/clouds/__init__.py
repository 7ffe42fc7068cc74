"""Device clouds: each is an upload, a route back to the host, and a way to get an Appium URL."""
