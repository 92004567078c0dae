"""Sessions and storage for the tests of saving."""

from pegpad.session import Session
from support.portable import Dice
from support.random_games import random_turn, turns_of


class MemoryStorage:
    wears = cramped = False

    def __init__(self, files=()):
        self.files = dict(files)
        # The error number of every write, once it is not 0.
        self.failure = 0

    def names(self):
        return list(self.files)

    def read(self, name, limit):
        return self.files[name][:limit] if name in self.files else None

    def write(self, name, data):
        if self.failure:
            raise OSError(self.failure)
        self.files[name] = bytes(data)

    def patch(self, name, offset, data):
        old = self.files[name]
        self.write(name, old[:offset] + data + old[offset + len(data) :])

    def rename(self, name, new_name):
        self.write(new_name, self.files[name])
        del self.files[name]

    def remove(self, name):
        self.rename(name, "")
        del self.files[""]

    def flush(self):
        pass


def played(spec, turns, saves=None, players=b"", seed=1):
    """A session of random turns, saved after each as the firmware does."""
    session = Session(spec, players, seed)
    play_on(session, turns, saves)
    return session


def play_on(session, turns, saves=None):
    dice = Dice(session.seed + session.game.ply)
    for _ in range(turns):
        if not session.is_over():
            session.play(random_turn(session.game, dice))
            if saves:
                saves.save(session)


def facts(session):
    """All that a save has to keep."""
    kept = (session.players, session.seed, list(session.names), session.resigned, session.result())
    return session.game.spec, turns_of(session.game), kept


def notices(saves):
    return list(iter(saves.take_notice, ""))
