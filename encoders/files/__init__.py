"""Reading texts, tables and vocabularies as people save them, and writing vectors out."""

# A line ends at \n, \r\n or \r, and nowhere else. Inside one line, this stands for a line break.
LINE_BREAK = "\u2028"
