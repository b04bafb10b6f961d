"""Text for people to read: how it looks, and how wide it is."""
