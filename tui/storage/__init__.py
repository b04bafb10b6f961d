"""Keeping work: the files that the user opened, and the workspaces in the state folder."""
