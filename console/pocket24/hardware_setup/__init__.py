"""How the console finds out its own wiring, and remembers it. The doctor uses the same code."""
