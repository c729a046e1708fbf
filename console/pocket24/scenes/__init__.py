"""The kinds of screen, and the flow of a game. Nothing here names a mode."""
