from pathlib import Path

import pytest

from pegpad_tools import unix_port
from support.random_games import EVERY_GAME

HERE = Path(__file__).parent


@pytest.mark.parametrize(("viper", "most_steps"), [(True, 100_000), (False, 150)])
def test_no_search_allocates_while_it_thinks(viper, most_steps):
    output = unix_port.run(
        [HERE / "search_under_heap_lock.py", str(most_steps)],
        viper=viper,
        import_from=[HERE.parent],
    )
    control, *lines = output.splitlines()
    assert control == "the lock holds"
    nodes = dict(line.rsplit(" ", 1) for line in lines)
    assert tuple(nodes) == EVERY_GAME
    assert all(int(count) > 0 for count in nodes.values())
