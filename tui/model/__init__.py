"""The state of the playground and what can be done to it. No Textual here."""
