"""A knowledge base in its three forms: sources, tables and arrays."""
