"""Finds what is wrong with a console, and names the cure."""
