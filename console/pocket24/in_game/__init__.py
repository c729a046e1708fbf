"""The screens that every mode shares, and the order in which they follow one another."""
