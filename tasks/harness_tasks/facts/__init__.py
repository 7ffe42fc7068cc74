"""Builders of facts and expected changes that several tasks share, one module an app."""
