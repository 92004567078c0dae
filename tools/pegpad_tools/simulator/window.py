"""A window that looks like the handheld. The keyboard and the mouse press its buttons."""

import os
import sys
from array import array
from functools import lru_cache, partial

from PIL import Image

from pegpad_tools.handhelds import Handheld
from pegpad_tools.simulator.case_picture import DESK, case_picture, keys_picture
from pegpad_tools.simulator.cases import Box, case_of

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
_MARGIN = 18
# The most room that the case takes at first, and the least that the names of the keys get.
_LARGEST, _NARROWEST = (1200, 720), 480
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
        self._handheld, self._case = handheld, case_of(handheld)
        left, top, right, bottom = self._case.body
        self._body_size = right - left, bottom - top
        # Dragging the window's edge lays it out again and again, mostly at one scale.
        self._picture_of = lru_cache(2)(partial(case_picture, handheld, self._case))
        self._panel = pygame.Surface(handheld.size)
        # The keys that are down, and the button that the mouse holds.
        self._keys: set[int] = set()
        self._clicked = ""
        self._hertz = 0
        self._has_sound = bool({"buzzer", "speaker"} & {*handheld.wiring}) and _start_mixer()
        desktop = pygame.display.get_desktop_sizes()[0]
        scale = self._fit(min(_LARGEST[0], desktop[0] - 80), min(_LARGEST[1], desktop[1] - 140))
        width = max(round(self._body_size[0] * scale), _NARROWEST) + 2 * _MARGIN
        height = round(self._body_size[1] * scale) + keys_picture(handheld, width).height
        pygame.display.set_caption(f"Pegpad on {handheld.title}")
        pygame.display.set_mode((width, height + 2 * _MARGIN), pygame.RESIZABLE)
        self._lay_out()

    def show(self, screen: Image.Image) -> None:
        self._panel = _surface(screen)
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
        before = self._down()
        # One button's change at a time, so that a quick tap is seen both down and up.
        while self._down() == before and (event := pygame.event.poll()):
            key = getattr(event, "key", None)
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and key == pygame.K_q):
                return None
            if event.type == pygame.WINDOWSIZECHANGED:
                self._lay_out()
            elif event.type == pygame.WINDOWEXPOSED:
                self._draw()
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and key in _KEYS:
                (self._keys.add if event.type == pygame.KEYDOWN else self._keys.discard)(key)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                hit = (at for at, rect in self.buttons.items() if rect.collidepoint(event.pos))
                self._clicked = next(hit, "")
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._clicked = ""
        if self._down() != before:
            self._draw()
        return self._down()

    def close(self) -> None:
        pygame.quit()

    def _down(self) -> str:
        down = {self._clicked, *(_KEYS[key] for key in self._keys)}
        return "".join(letter for letter in self._handheld.letters if letter in down)

    def _fit(self, width: int, height: int) -> int:
        """The scale for that room. It is whole, so that every pixel is as large as the next."""
        return max(1, int(min(width / self._body_size[0], height / self._body_size[1])))

    def _lay_out(self) -> None:
        """Paint all but the panel for the window's size, with the buttons up and down."""
        handheld, case = self._handheld, self._case
        width, height = pygame.display.get_window_size()
        keys = keys_picture(handheld, width)
        room = height - keys.height - 2 * _MARGIN
        scale = self._fit(width - 2 * _MARGIN, room)
        left = round((width - self._body_size[0] * scale) / 2)
        top = round((room - self._body_size[1] * scale) / 2) + _MARGIN

        def place(box: Box) -> pygame.Rect:
            x, y = left + (box[0] - case.body[0]) * scale, top + (box[1] - case.body[1]) * scale
            return pygame.Rect(x, y, (box[2] - box[0]) * scale + 1, (box[3] - box[1]) * scale + 1)

        def paint(are_down: bool) -> pygame.Surface:
            picture = Image.new("RGB", (width, height), DESK)
            picture.paste(self._picture_of(scale, are_down), (left, top))
            picture.paste(keys, (0, height - keys.height - _MARGIN // 2))
            return _surface(picture).convert()

        self._up, self._pressed = paint(False), paint(True)
        self._scale, self._panel_at = scale, place((0, 0, 0, 0)).topleft
        self.buttons = {at: place(case.box_of(at, handheld.label(at))) for at in handheld.letters}
        self._draw()

    def _draw(self) -> None:
        window = pygame.display.get_surface()
        assert window
        window.blit(self._up, (0, 0))
        for letter in self._down():
            window.blit(self._pressed, self.buttons[letter], self.buttons[letter])
        window.blit(pygame.transform.scale_by(self._panel, self._scale), self._panel_at)
        pygame.display.flip()


def _surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")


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
