"""A curator's commands."""
