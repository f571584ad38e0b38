"""Exact marginals of the whole network."""
