"""Bridg-it on the PC."""

from pegpad_tools.games import GameTools
from pegpad_tools.games.bridgit.diagram import diagram
from pegpad_tools.games.bridgit.gains import gains

TOOLS = GameTools(diagram, gains=gains)
