"""What people read about a run: the report, replay videos, tables and exports."""
