"""Where a sentence names a finding, a medicine or a disease."""
