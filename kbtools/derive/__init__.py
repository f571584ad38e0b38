"""From curated sources to probabilities: links, priors and leaks, each with its basis."""
