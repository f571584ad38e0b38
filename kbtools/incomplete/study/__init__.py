"""The paper's experiment, and cross-validation on a user's own table."""
