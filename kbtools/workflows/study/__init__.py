"""Scoring a knowledge base on cases whose diagnosis is known."""
