"""Word and Excel files, each read by its usual library."""
