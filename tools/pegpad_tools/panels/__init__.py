"""Models of the handhelds' panels: bus bytes go in, and a picture comes out."""

from pegpad_tools.panels.ssd1306 import Ssd1306
from pegpad_tools.panels.st7789 import St7789

Panel = Ssd1306 | St7789

__all__ = ["Panel", "Ssd1306", "St7789"]
