"""Talks to a handheld: its port, its REPL and its files."""
