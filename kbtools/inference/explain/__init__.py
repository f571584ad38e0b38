"""The reasons for a ranking, and what to ask next."""
