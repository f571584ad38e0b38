"""The paper's three strategies for a patient with missing values."""
