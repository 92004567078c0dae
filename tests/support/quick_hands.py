"""The tour's hands on a `QuickBoard`, whose firmware runs in a thread between presses."""

import threading
from contextlib import contextmanager
from queue import Queue

from pegpad_tools.dev.tour.guide import Guide
from support.quick_board import SLOW_MS_PER_POLL


class QuickHands:
    def __init__(self, board):
        self.letters = board.names
        self._board = board
        board.ms_per_poll = SLOW_MS_PER_POLL
        self._keys, self._answers = Queue(), Queue()
        self._pictures = []
        self._is_patient = True
        show = board.canvas.show

        def show_and_keep():
            show()
            self._pictures.append(board.screen())
            if not self._is_patient and len(self._pictures) >= 3 and "A: see now" in board.text():
                self._is_patient = True
                board.early.append(self._short_cut)

        board.canvas.show = show_and_keep

    def press(self, key, is_patient=True):
        self._is_patient, self._short_cut = is_patient, "B" if key == "B" else "A"
        self._keys.put(key)
        return self._answers.get(timeout=60)

    def _script(self):
        while True:
            pictures, self._pictures = self._pictures, []
            self._answers.put(pictures or [self._board.screen()])
            key = self._keys.get()
            if not key:
                return
            yield key


@contextmanager
def guide_on(board):
    hands = QuickHands(board)
    firmware = threading.Thread(target=board.drive, args=(lambda app: app.run(), hands._script()))
    firmware.start()
    try:
        yield Guide(hands, hands._answers.get(timeout=60)[-1])
    finally:
        hands._keys.put("")
        firmware.join()
