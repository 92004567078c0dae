"""Drives the site in headless Chromium, for its tests and the bench."""
