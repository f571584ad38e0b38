"""Editing one entry: where it lies, what a change would do, and saving it."""
