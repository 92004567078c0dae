"""Keys, touch, mouse and gamepad; the picture and the sound."""

from itertools import pairwise

from pegpad_tools import saved_games
from pegpad_tools.dev.browser.chromium import site_folder
from pegpad_tools.emulator import Emulator
from support.emulated import assert_the_search_played
from support.in_browser import (
    PHONE,
    begin,
    button,
    facts_of,
    play_a_turn,
    play_to_the_end,
    stored_game,
)

GAMEPAD = """
window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [null, pad];
dispatchEvent(new Event('gamepadconnected'));
"""
EARS = """
window.heard = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
  heard.push(this.frequency.value);
  start.call(this, at);
};
"""


def test_a_whole_game_by_keys_against_the_same_opponent_as_on_a_pc(tab):
    begin(tab, "twixt size=6", level=4)
    assert_the_search_played(play_to_the_end(tab))


def test_a_whole_game_by_touch_on_a_phone(visitor):
    tab = visitor(**PHONE)
    begin(tab, "octopawn", level=5)

    def touch(letters):
        for letter in letters:
            button(tab, letter).tap()

    assert_the_search_played(play_to_the_end(tab, touch))


def test_every_way_to_press_down_moves_the_bar_one_row(tab):
    page = tab.visit().page
    page.evaluate(GAMEPAD)

    def briefly(held, let_go):
        page.evaluate(f"{held}; requestAnimationFrame(() => requestAnimationFrame(() => {let_go}))")

    ways = (
        lambda: page.keyboard.press("ArrowDown"),
        lambda: button(tab, "Down").click(),
        lambda: briefly("pad.buttons[13].pressed = true", "pad.buttons[13].pressed = false"),
        lambda: briefly("pad.axes[1] = 1", "pad.axes[1] = 0"),
        # As a screen reader does.
        lambda: (page.wait_for_timeout(700), button(tab, "Down").dispatch_event("click")),
    )
    rows = [tab.wait_for(lambda: tab.read().chosen, "the title")]
    for press in ways:
        press()
        rows.append(tab.wait_for(lambda: (row := tab.read().chosen) != rows[-1] and row, "a move"))
    assert all(one != other for one, other in pairwise(rows))
    tab.press("U" * len(ways))
    tab.wait_for(lambda: tab.read().chosen == rows[0], "the first row")


def test_each_handheld_fits_a_phone_and_shows_what_the_emulator_does(visitor):
    tab = visitor(**PHONE).visit()
    width, height = PHONE["viewport"].values()
    for handheld in facts_of(tab)["handhelds"]:
        image = site_folder() / handheld["images"][0]["file"]
        with Emulator(image, handheld["name"]) as chip:
            chip.run_until(lambda: chip.frames, 5000, "draw")
            chip.press("D")
            meant = chip.screen()
        button(tab, handheld["title"]).tap()
        tab.page.wait_for_selector("#cover", state="hidden")
        button(tab, "Down").tap()
        tab.wait_for(lambda meant=meant: tab.screen() == meant, f"the title of {handheld['name']}")
        for control in tab.page.locator("canvas, .first-screen button:visible").all():
            box = control.bounding_box()
            assert 0 <= box["x"] <= width - box["width"], control
            assert 0 <= box["y"] <= height - box["height"], control
        assert tab.page.locator("[data-letter]:visible").count() == len(handheld["buttons"])


def test_a_move_sounds_until_sound_is_switched_off(tab):
    tab.page.add_init_script(EARS)
    begin(tab)
    play_a_turn(tab)
    heard = tab.page.evaluate("heard")
    assert heard and all(100 < hertz < 5000 for hertz in heard)
    button(tab, "Sound").click()
    tab.page.evaluate("heard.length = 0")
    play_a_turn(tab)
    assert tab.page.evaluate("heard") == []


def test_a_hidden_page_stops_playing_and_then_goes_on(tab):
    with tab.new_storage() as storage:
        saved_games.start_game(storage, "twixt size=24", level=1, seed=1, person=False)
    tab.set_hidden(True)
    tab.settle(1000)
    frames = len(tab.frame_times())
    assert not stored_game(tab).replay().result()
    tab.set_hidden(False)
    tab.wait_for(lambda: len(tab.frame_times()) > frames + 5, "more moves")


def test_each_board_is_offered_its_own_image(tab):
    page = tab.visit().page
    page.click("#install")
    for board, chip, name, held in (
        ("Picopad", "Pico 2 or Pico 2 W", "pegpad-picopad-pico2.uf2", "BOOTSEL"),
        ("PicoSystem", "", "pegpad-picosystem.uf2", "X"),
        ("Pico OLED", "Pico or Pico W", "pegpad-pico-oled.uf2", "BOOTSEL"),
    ):
        page.select_option("#installing-board", label=board)
        if chip:
            page.select_option("#installing-chip", label=chip)
        with page.expect_download() as download:
            page.click("#installing-image")
        assert download.value.suggested_filename == name
        assert download.value.path().read_bytes() == (site_folder() / "images" / name).read_bytes()
        assert page.inner_text(".steps li").startswith(f"Hold {held} while")
