"""The host's side of the emulated board: QEMU, the wires to the virtual board, and a player."""
