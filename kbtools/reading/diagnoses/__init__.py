"""Diagnoses as people write them, to the diseases of a knowledge base."""
