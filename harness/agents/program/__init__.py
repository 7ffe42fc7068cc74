"""Agents outside the harness, which reach an episode over adb, HTTP or MCP."""
