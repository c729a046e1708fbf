"""Builds and checks the case that pocket24.scad describes. See docs/case.md."""
