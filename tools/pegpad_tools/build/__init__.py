"""Turns the one source into what each runtime loads."""
