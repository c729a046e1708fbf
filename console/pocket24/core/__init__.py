"""The whole console with no threads, no hardware and no POSIX: input and time in, a view out."""
