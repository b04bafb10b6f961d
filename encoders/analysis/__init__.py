"""Questions about a result: why a word is missing, how good a verdict is, how large a table."""
