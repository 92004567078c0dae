"""A window that shows a panel, enlarged, and turns the keyboard into its buttons."""

import os
import sys
from array import array

from PIL import Image

from pegpad_tools.handhelds import Handheld

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Ctrl-C and `kill` are for Python to handle.
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")

import pygame

_KEYS = {
    pygame.K_UP: "U",
    pygame.K_DOWN: "D",
    pygame.K_LEFT: "L",
    pygame.K_RIGHT: "R",
    **dict.fromkeys((pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), "A"),
    **dict.fromkeys((pygame.K_b, pygame.K_ESCAPE, pygame.K_BACKSPACE), "B"),
    pygame.K_x: "X",
    pygame.K_y: "Y",
}
_CASE, _HELP_COLOUR = (44, 48, 56), (205, 210, 218)
_MARGIN, _HELP_HEIGHT = 12, 30
_LARGEST = (960, 720)
_SAMPLE_RATE, _LOUDNESS = 44100, 2500


def has_display() -> bool:
    on_a_desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    if sys.platform not in ("win32", "darwin") and not on_a_desktop:
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen", "evdev")


class Window:
    def __init__(self, handheld: Handheld) -> None:
        pygame.display.init()
        pygame.font.init()
        self._letters = handheld.letters
        self._panel = pygame.Surface(handheld.size)
        self._down: set[int] = set()
        self._hertz = 0
        self._has_sound = bool({"buzzer", "speaker"} & {*handheld.wiring}) and _start_mixer()
        hint = "X: hint     " if "X" in self._letters else ""
        keys = f"Arrows: move     A, Enter: choose     B, Esc: back, menu     {hint}Q: quit"
        self._help = pygame.font.Font(None, 20).render(keys, True, _HELP_COLOUR)
        desktop = pygame.display.get_desktop_sizes()[0]
        scale = self._scale(min(_LARGEST[0], desktop[0] - 80), min(_LARGEST[1], desktop[1] - 160))
        width = max(handheld.size[0] * scale, self._help.width) + 2 * _MARGIN
        height = handheld.size[1] * scale + _MARGIN + _HELP_HEIGHT
        pygame.display.set_caption(f"Pegpad on {handheld.title}")
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
        self._draw()

    def show(self, screen: Image.Image) -> None:
        self._panel = pygame.image.frombytes(screen.tobytes(), screen.size, "RGB")
        self._draw()

    def sound(self, hertz: int) -> None:
        """Hold this note; 0 is silence."""
        if hertz != self._hertz and self._has_sound:
            pygame.mixer.stop()
            if hertz:
                half = max(round(_SAMPLE_RATE / hertz / 2), 1)
                period = array("h", [_LOUDNESS] * half + [-_LOUDNESS] * half)
                pygame.mixer.Sound(buffer=period * 20).play(loops=-1)
        self._hertz = hertz

    def poll(self) -> str | None:
        """The letters that are down, or None once it is closed."""
        # One key's change at a time, so that a quick tap is seen both down and up.
        while event := pygame.event.poll():
            key = getattr(event, "key", None)
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and key == pygame.K_q):
                return None
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._draw()
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and key in _KEYS:
                (self._down.add if event.type == pygame.KEYDOWN else self._down.discard)(key)
                break
        down = {_KEYS[key] for key in self._down}
        return "".join(letter for letter in self._letters if letter in down)

    def close(self) -> None:
        pygame.quit()

    def _scale(self, width: int, height: int) -> int:
        """Whole, so that every pixel is as large as the next."""
        return max(1, min(width // self._panel.width, height // self._panel.height))

    def _draw(self) -> None:
        window = pygame.display.get_surface()
        assert window
        room = pygame.Rect(0, _MARGIN, window.width, window.height - _MARGIN - _HELP_HEIGHT)
        panel = pygame.transform.scale_by(self._panel, self._scale(*room.size))
        window.fill(_CASE)
        window.blit(panel, panel.get_rect(center=room.center))
        help_middle = room.centerx, room.bottom + _HELP_HEIGHT // 2
        window.blit(self._help, self._help.get_rect(center=help_middle))
        pygame.display.flip()


def _start_mixer() -> bool:
    """False on a computer without sound, about which ALSA would write a page to the terminal."""
    errors = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        pygame.mixer.init(_SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
    except pygame.error:
        return False
    finally:
        os.dup2(errors, 2)
        os.close(errors)
    return True
