"""Runs the firmware in the simulator, and prints each screen entered and each game left.

Most visits to the title go straight on to the next of `games`, so that every option is played.
"""

import gc

from clock import link
from link import I2C, PIN, PWM, SPI
from soak_tools import outline

# What a slice of the search takes on the chip. With it, presses arrive while the computer thinks.
_SLICE_US = 20_000


def run(board, games):
    from pegpad.app import App

    # Nobody looks at the panel, and decoding its pixels would be most of the work.
    send = link.send
    link.send = lambda kind, number=0, data=b"": (
        None if kind in (PIN, SPI, I2C, PWM) else send(kind, number, data)
    )

    class Watched(App):
        def poll(self):
            link.spend(_SLICE_US)
            return super().poll()

        def call(self, screen, *arguments):
            print("screen", screen)
            game = games.pop() if screen == "title" and games else None
            if game:
                return ("start",) + game
            route = super().call(screen, *arguments)
            if screen in ("play", "replay", "review"):
                _print_game(arguments[0].game)
            return route

    Watched(board).run()


def _print_game(game):
    gc.collect()
    print("game", game.spec, "|", outline(game), end="")
    for index in range(game.moves_made):
        print("", game.history[index], end="")
    print()
