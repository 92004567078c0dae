"""Makes a game that was won the set-up, with its opponents a level higher, and starts that."""

from pegpad.choices import Choices
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def run(app: "App", family: str, spec: str, players: bytes) -> Route:
    choices = Choices(app.saves, family)
    choices.adopt(spec, players)
    choices.remember(app.saves)
    return Route("start", family)
