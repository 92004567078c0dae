"""Games outlast a reload, another handheld, another version and another tab."""

import shutil

from pegpad_tools.dev.browser.tab import Tab
from pegpad_tools.image import uf2
from pegpad_tools.image.targets import RP2040
from pegpad_tools.site.contents import site_files
from pegpad_tools.site.folder import write_site
from support.in_browser import begin, button, continue_game, facts_of, play_a_turn, stored_game

REFUSE_STORAGE = """
for (const name of ['indexedDB', 'localStorage']) {
  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
}
"""
# Each write fails at its last step, after its sectors have been put.
FILL_UP = """() => {
  const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (value, key) {
    if (isFull && key === 'stamp') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  };
}"""


def wait_for_board(tab):
    tab.wait_for(lambda: not tab.read().chosen, "the menus to go")
    tab.settle()


def warning(tab):
    return tab.page.text_content("#warning")


def test_a_game_goes_on_after_a_reload_and_on_another_handheld(tab):
    # From nothing, so that the disk is the one that the page makes.
    tab.visit().press("AA")
    tab.wait_for(lambda: stored_game(tab), "a new game")
    play_a_turn(tab)
    tab.visit()
    button(tab, "Picopad").click()
    tab.wait_for(lambda: tab.screen().width == 320, "the other panel")
    continue_game(tab)
    assert len(play_a_turn(tab).moves) > 2
    assert tab.visit().screen().width == 320 and not warning(tab)


def test_a_reload_in_the_middle_of_a_turn_costs_no_earlier_one(tab):
    begin(tab)
    moves = play_a_turn(tab).moves
    for wait_ms in (60, 350):
        tab.press("A")
        tab.page.wait_for_timeout(wait_ms)
        continue_game(tab.visit())
        tab.settle()
        tab.wait_for(lambda: len(stored_game(tab).moves) % 2 == 0, "the person's turn")
        assert stored_game(tab).moves[: len(moves)] == moves
        moves = stored_game(tab).moves
    assert list(tab.games()) == ["game-twixt"]


def test_a_new_version_keeps_the_games_and_both_work_offline(visitor, host, tmp_path):
    tab = visitor(is_kept_offline=True)
    begin(tab)
    play_a_turn(tab)
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    host.is_reachable = False
    button(tab.visit(), "Pico-LCD-1.3").click()
    tab.page.wait_for_selector("#cover", state="hidden")
    continue_game(tab)
    play_a_turn(tab)
    old = facts_of(tab)["handhelds"][0]["firmware"]

    # Its images are a sector longer.
    images = {path.name: path.read_bytes() for path in (host.folder / "images").iterdir()}
    for name, image in images.items():
        if name.endswith(".uf2") and (firmware := uf2.decode(image, RP2040.uf2_family)):
            images[name] = uf2.encode(firmware + b"\xff" * uf2.SECTOR, RP2040.uf2_family)
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    write_site(site_files(images), host.folder)
    host.is_reachable = True
    assert facts_of(tab.visit())["handhelds"][0]["firmware"] != old
    is_dropped = "(name) => caches.match(name).then((found) => !found)"
    tab.wait_for(lambda: tab.page.evaluate(is_dropped, old), "the old version to go")
    host.is_reachable = False
    assert facts_of(tab.visit())["handhelds"][0]["firmware"] != old
    continue_game(tab)
    assert len(play_a_turn(tab).moves) == 6
    assert not [name for name in host.served if name.startswith(("readers/", "images/"))]


def test_two_tabs_take_turns_with_one_game(tab):
    begin(tab)
    second = Tab(tab.page.context, tab.address).visit()
    # Merely opening it has not stopped the first.
    play_a_turn(tab)
    second.page.get_by_text("in another tab").wait_for()
    second.press("A")
    second.page.wait_for_selector("#cover", state="hidden")
    continue_game(second)
    assert len(play_a_turn(second).moves) == 4
    tab.page.get_by_text("in another tab").wait_for()


def test_a_tab_that_has_not_heard_of_another_still_overwrites_nothing(tab):
    tab.page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    begin(tab)
    play_a_turn(tab)
    second = Tab(tab.page.context, tab.address).visit()
    play_a_turn(tab)
    moves = play_a_turn(tab).moves
    continue_game(second)
    wait_for_board(second)
    second.press("A")
    second.page.get_by_text("in another tab").wait_for()
    assert stored_game(tab).moves == moves


def test_with_storage_refused_it_says_so_and_keeps_the_game_meanwhile(tab):
    tab.page.add_init_script(REFUSE_STORAGE)
    tab.visit().press("AA")
    assert "not letting Pegpad save" in warning(tab)
    wait_for_board(tab)
    button(tab, "Picopad").click()
    tab.wait_for(lambda: tab.screen().width == 320, "the other panel")
    continue_game(tab)
    wait_for_board(tab)


def test_writes_that_failed_are_made_up_once_there_is_room(tab):
    begin(tab)
    moves = play_a_turn(tab).moves
    tab.page.evaluate(FILL_UP)
    tab.press("A")
    tab.wait_for(lambda: warning(tab), "the warning")
    assert stored_game(tab).moves == moves
    tab.page.evaluate("isFull = false")
    tab.settle()
    tab.press("A")
    tab.wait_for(lambda: len(stored_game(tab).moves) >= 4 and not warning(tab), "the writes")
    assert stored_game(tab).moves[:2] == moves
