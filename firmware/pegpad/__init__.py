"""The firmware: sessions, saves, screens and one view per game."""

VERSION = "1.0.0"
