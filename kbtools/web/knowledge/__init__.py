"""The Knowledge place."""
