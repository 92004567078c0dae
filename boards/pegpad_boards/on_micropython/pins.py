"""What hangs on single pins: the buttons, the buzzer and the battery."""

import utime
from machine import ADC, PWM, Pin

from pegpad_boards.board import buzzer_duty
from pegpad_boards.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def buttons(pins: "dict[str, int]") -> Buttons:
    names = "".join([name for name in "UDLRABXY" if name in pins])
    keys = Buttons(names, utime.ticks_ms, utime.sleep_ms)
    inputs = [Pin(pins[name], Pin.IN, Pin.PULL_UP) for name in names]
    # The pull-ups have to charge the lines, or their rise would count as a tap.
    utime.sleep_ms(1)

    def on_edge(pin: Pin) -> None:
        keys.edge(inputs.index(pin), not pin(), utime.ticks_ms())

    for button, pin in enumerate(inputs):
        keys.down[button] = not pin()
        # A hard interrupt is served even in the middle of viper code.
        pin.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
    return keys


def tone(buzzer: "dict[str, int]") -> "Callable[[int, int], None]":
    pwm = PWM(Pin(buzzer["pin"]))
    pwm.duty_u16(0)

    def start(hertz: int, _ms: int) -> None:
        if hertz:
            pwm.freq(hertz)
        pwm.duty_u16(buzzer_duty(buzzer, hertz))

    return start


def battery(pin: int) -> "Callable[[], int]":
    return ADC(Pin(pin)).read_u16
