"""Finds the puzzles in seeded games, proves them, and writes them for the handheld."""
