"""Ranks of known diagnoses, and the statistics that compare systems by them."""
