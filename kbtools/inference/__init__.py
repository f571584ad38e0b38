"""Posteriors from arrays: one module per algorithm, on a shared reduced problem."""
