"""Priors by setting, sex and age band, from estimates and from counts of patients."""
