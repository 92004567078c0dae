"""Rules, move tables, search and notation. No hardware, no drawing, no files."""
