"""Named rules that a knowledge base, its mappings and its cases must satisfy."""
