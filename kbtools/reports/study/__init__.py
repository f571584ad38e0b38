"""Reports of `evaluate` and `compare`."""
