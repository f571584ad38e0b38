"""What kbtools reasons about: knowledge bases, cases and results. No input or output."""
