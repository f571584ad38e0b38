"""The commands that take a case."""
