"""The real terminal: what it can do, bytes in and out, and ending well."""
