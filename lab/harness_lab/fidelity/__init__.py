"""How closely a simulator follows the people of a log."""
