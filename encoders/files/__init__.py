"""Reading texts, tables and vocabularies as people save them, and writing vectors out."""
