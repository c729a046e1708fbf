"""One-bit drawing: fonts, cards and other widgets, in the player's language."""
