"""Worksheets for a class: `versions` picks the hands, and `page` lays them out for printing."""
