"""Marginals of the whole network by sampling."""
