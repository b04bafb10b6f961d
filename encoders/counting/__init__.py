"""From tokens to counts: matching entries, and learning them."""
