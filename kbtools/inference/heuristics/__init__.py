"""Rankings that assume much and cost little: TB, ITB and INTERNIST-1's score."""
