"""A curator's tasks: start, check, build, look up, compare and export."""
