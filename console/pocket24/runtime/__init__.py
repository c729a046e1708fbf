"""The threadless engine, the worker threads around it, and the main loop that joins them."""
