"""The error that a person can put right."""


class UserError(Exception):
    """Ends the command with this message as one line, and exit status 2."""
