"""Prediction from incomplete evidence (Statnikov, Kasparova and Aliferis)."""
