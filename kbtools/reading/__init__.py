"""Text and codes to findings."""
