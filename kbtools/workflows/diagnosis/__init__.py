"""From a case to its findings and its differential."""
