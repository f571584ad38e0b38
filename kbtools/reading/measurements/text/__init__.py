"""The values that a document states, each with its test, specimen and moment."""
