"""The console on the virtual board: in a browser, or behind a line protocol."""
