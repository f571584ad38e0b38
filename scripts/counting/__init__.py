"""Count the starter's numbers again from public data. docs/derivation.md has the method."""
