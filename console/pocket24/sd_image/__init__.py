"""The console on its card image, whose owner has no shell: only a drive that a computer opens."""
