"""The firmware: sessions, saves, screens, and a folder for each game."""

VERSION = "1.1.0"
