"""What a knowledge base is written in: entries, INTERNIST profiles, tables, HPO and counts."""
