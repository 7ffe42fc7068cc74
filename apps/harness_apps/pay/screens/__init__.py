"""Splitsy's screens. They refer to each other as `module.Screen`, which lets them link in circles."""
