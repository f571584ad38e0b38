"""A knowledge base as YAML: a file for each disease, and a file for each topic of findings."""
