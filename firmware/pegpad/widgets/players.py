"""The names from a record, as the fonts can show them."""

from pegpad_games.kernel import const

# The letters of Latin-1 and Latin Extended-A, without their accents.
_FIRST_ACCENTED = const(0xC0)
_PLAIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)


def short_name(name: str, room: int) -> str:
    """As many whole words as fit, without accents. It is "" for a name in another script."""
    plain = ""
    for letter in name:
        if " " <= letter <= "~":
            plain += letter
        elif 0 <= ord(letter) - _FIRST_ACCENTED < len(_PLAIN):
            plain += _PLAIN[ord(letter) - _FIRST_ACCENTED]
    plain = plain.strip()
    end = (plain + " ").rfind(" ", 0, room + 1)
    return plain[: end if end > 0 else room]
