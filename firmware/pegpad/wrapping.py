"""The work of `Theme.wrap`. It is apart so that it unloads, which the theme never does."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.theme import Theme


def wrap(theme: "Theme", text: str, room: int, font: "Any") -> list[str]:
    gap = theme.width(" ", font) + 2
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", -gap
        for word in paragraph.split():
            wide = theme.width(word, font)
            used += gap + wide
            if used <= room:
                line += " " + word if line else word
                continue
            lines += [line] * bool(line)
            line, used = word, wide
            while used > room and len(line) > 1:
                end = max(len(theme.fit(line, room, font)) - 2, 1)
                lines.append(line[:end])
                line = line[end:]
                used = theme.width(line, font)
        if " " not in line and line != paragraph.strip():
            start, _, word = lines[-1].rpartition(" ")
            # It must not leave something still shorter behind.
            if used <= min(theme.width(start, font), room - gap - theme.width(word, font)):
                lines[-1], line = start, word + " " + line
        lines.append(line)
    return lines
