"""The Case place."""
