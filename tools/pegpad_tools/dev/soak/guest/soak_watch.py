"""Runs the firmware in the simulator, and prints each screen entered and each game left.

Most visits to the title go straight on to the next route in `plan`, so that all get played.
"""

import gc

import machine
from clock import link
from link import I2C, PIN, PWM
from soak_tools import outline

# The time that each look at the buttons takes while the computer thinks, so that presses meet it.
_SLICE_US = 60_000
_NAP_US = 25_000


def run(board, plan):
    from pegpad.app import App
    from pegpad.route import Route

    # Nobody looks at the panel, and decoding its pixels would be most of the work.
    send = link.send
    link.send = lambda kind, number=0, data=b"": (
        None if kind in (PIN, I2C, PWM) else send(kind, number, data)
    )

    machine.SPI.write = staticmethod(len)
    # Contacts still move at their own moments, but the firmware looks up from idling less often.
    sleep_us = link.sleep_us
    link.sleep_us = lambda us: sleep_us(max(us, _NAP_US))

    class Watched(App):
        def poll(self):
            # Counting as waiting gets more presses sent, even in a game among computers.
            link.waiting = True
            sleep_us(_SLICE_US)
            link.waiting = False
            return super().poll()

        def call(self, screen, *arguments):
            print("screen", screen)
            planned = plan.pop() if screen == "title" and plan else None
            if planned:
                return Route(*planned)
            route = super().call(screen, *arguments)
            if screen in ("play", "replay", "review_board", "explore"):
                _print_game(arguments[0].game)
            return route

    Watched(board).run()


def _print_game(game):
    gc.collect()
    print("game", game.spec, "|", outline(game), end="")
    for index in range(game.moves_made):
        print("", game.history[index], end="")
    print()
