"""The arithmetic: cards, expressions, the judge and the solver. No I/O, no clock and no game."""
