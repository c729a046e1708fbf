"""The threads that join the core to a board, and what the daemon tells systemd."""
