"""Marking a class, and reporting on one child. Bytes and text go in; values and HTML come out."""
