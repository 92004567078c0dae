"""Wiring files, and the panel, button, sound, power and storage drivers."""
