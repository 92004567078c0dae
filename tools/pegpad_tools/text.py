"""Makes text from files and devices safe to show."""


def printable(text: str) -> str:
    """One line, with no control character that a terminal would act on."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)
