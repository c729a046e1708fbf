"""The rules. Standard library only, with no I/O and no clock."""
