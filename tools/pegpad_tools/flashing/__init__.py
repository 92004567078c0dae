"""Puts Pegpad on a handheld, and takes it off again."""
