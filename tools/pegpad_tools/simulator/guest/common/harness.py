"""Runs the firmware's own `main.py`, and tells the simulator what a person would notice."""

import struct

from link import CRASH, FILL, TEXT


class _WatchedCanvas:
    """Reports text, and the rectangles that may wipe it out."""

    def __init__(self, canvas, link):
        self._canvas = canvas
        self._link = link
        self._clip = self._whole = (0, 0, canvas.width, canvas.height)

    def __getattr__(self, name):
        return getattr(self._canvas, name)

    def clip(self, x, y, width, height):
        self._clip = (x, y, x + width, y + height)
        self._canvas.clip(x, y, width, height)

    def unclip(self):
        self._clip = self._whole
        self._canvas.unclip()

    def fill_rect(self, x, y, width, height, colour):
        self._report(FILL, x, y, width, height, "")
        self._canvas.fill_rect(x, y, width, height, colour)

    def text(self, text, x, y, colour, font, scale=1):
        advances = getattr(font, "advances", bytes((font.advance,)) * 95)
        codes = [ord(each) - 32 if 0 < ord(each) - 32 < len(advances) else 0 for each in text]
        width = (sum([advances[code] for code in codes]) + font.width - font.advance) * scale
        self._report(TEXT, x, y, width, font.height * scale, text)
        self._canvas.text(text, x, y, colour, font, scale)

    def _report(self, kind, x, y, width, height, text):
        boxes = struct.pack("<8i", x, y, x + width, y + height, *self._clip)
        self._link.send(kind, 0, boxes + text.encode())


def run(link, describe, adapt=None):
    """`describe` words an exception. `adapt` may change the board before the firmware has it."""
    try:
        import pegpad_board

        open_board = pegpad_board.open_board
        pegpad_board.open_board = lambda: _watched(open_board(), link, adapt)
        __import__("main")
    except Exception as error:
        link.send(CRASH, 0, describe(error).encode())
    finally:
        link.flush()


def _watched(board, link, adapt):
    wait = board.buttons.wait

    def watched_wait(timeout_ms):
        link.waiting = True
        try:
            return wait(timeout_ms)
        finally:
            link.waiting = False

    board.buttons.wait = watched_wait
    if link.settings["texts"]:
        board.canvas = _WatchedCanvas(board.canvas, link)
    if adapt:
        adapt(board)
    return board
