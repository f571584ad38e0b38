"""The default algorithm: no disease, one, several, or one that the knowledge base lacks."""
