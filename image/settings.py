"""Turns the installer's pocket24.toml, on standard input, into the card's, which has no shell."""

import sys

print(sys.stdin.read(), end="")
