"""A document's tokens as words that can be matched: their forms, kinds and spellings."""
