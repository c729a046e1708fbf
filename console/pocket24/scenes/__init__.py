"""One small state machine a screen. `home` and `match` say which screen follows which."""
