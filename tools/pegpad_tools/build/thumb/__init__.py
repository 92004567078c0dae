"""Tidies the machine code that viper writes for an RP2040, to spare the heap that it lives in.

Viper compiles one operation at a time: it pads jumps, turns each comparison into a 0 or 1 to test
again, and passes values through the stack. This takes the code apart, drops what is redundant and
puts it together again. A function with anything unfamiliar in it is left as viper wrote it.
"""

from pegpad_tools.build.thumb.decode import Unfamiliar, decode
from pegpad_tools.build.thumb.encode import assemble
from pegpad_tools.build.thumb.flow import straighten
from pegpad_tools.build.thumb.registers import drop_dead_steps, reassign_places
from pegpad_tools.build.thumb.values import reuse_values

# Each pass opens chances for the others, but little is left after this many rounds.
_ROUNDS = 4


def tidy(code: bytes) -> bytes:
    try:
        steps = straighten(decode(code))
    except Unfamiliar:
        return code
    for _ in range(_ROUNDS):
        for improve in (reuse_values, drop_dead_steps, reassign_places):
            improve(steps)
            steps = straighten(steps)
    return assemble(steps)
