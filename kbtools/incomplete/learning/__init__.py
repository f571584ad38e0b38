"""A Bayesian network from a table of patients."""
