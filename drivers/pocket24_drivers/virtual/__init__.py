"""Models of what lies under the drivers, with faults that can be switched on."""
