"""One view per family of games: it draws a position and turns keys into a turn."""
