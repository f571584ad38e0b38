"""Speed, memory and accuracy against targets and peers. Run with `make bench`."""
