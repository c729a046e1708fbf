"""pocket24: a handheld console for the 24 game."""
