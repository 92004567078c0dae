"""A position as a diagram, printed as text or painted as a picture."""
