"""Crewline's screens."""
