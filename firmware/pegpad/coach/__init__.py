"""The coach: what a position is worth, which moves were mistakes, and why. It draws nothing."""
