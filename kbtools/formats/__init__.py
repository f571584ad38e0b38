"""One module per outside format, reading and writing it."""
