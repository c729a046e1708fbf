"""Worksheets to print, and what the printed pages of `classroom` share with them."""
