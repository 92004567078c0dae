"""Opening and downloading games. The readers take seconds to start, so each test does much."""

from pegpad_tools import records
from pegpad_tools.cli import main
from support.in_browser import begin, play_a_turn, stored_game
from support.shared import ROOT

SAMPLE = ROOT / "tests/tools/records/samples/game.tsgf"
MARKUP = "<img src=x onerror=alert(1)>"
SEND = """([kind, name, bytes]) => {
  const transfer = new DataTransfer();
  const content = new Uint8Array(bytes);
  if (name) transfer.items.add(new File([content], name));
  else transfer.setData('text/plain', new TextDecoder().decode(content));
  const given = { dataTransfer: transfer, clipboardData: transfer, bubbles: true };
  document.body.dispatchEvent(new (kind === 'drop' ? DragEvent : ClipboardEvent)(kind, given));
}"""


def send(tab, kind, content, name=""):
    tab.page.evaluate(SEND, [kind, name, list(content)])


def refusal(tab):
    """Each is read only once."""
    shown = tab.page.wait_for_selector("dialog[open] .error")
    return shown.evaluate("(line) => (line.classList.remove('error'), line.textContent)")


def wait_until_open(tab, record):
    tab.page.wait_for_selector("#opening", state="hidden")
    tab.wait_to_read(f"{len(record.moves)}/{len(record.moves)}")
    assert stored_game(tab).moves == record.moves


def test_a_dropped_record_opens_downloads_again_and_then_works_offline(visitor, host):
    tab = visitor(is_kept_offline=True)
    page = tab.page
    begin(tab)
    played = play_a_turn(tab)
    assert not [name for name in host.served if name.startswith("readers/")]

    record = records.load(SAMPLE)
    send(tab, "drop", SAMPLE.read_bytes(), SAMPLE.name)
    wait_until_open(tab, record)
    tab.press("L")
    tab.wait_to_read(f"{len(record.moves) - 1}/{len(record.moves)}")

    page.click("#download")
    for name, meant in (("game-twixt.pegpad", played), ("pushed-1.tsgf", record)):
        with page.expect_download() as download:
            page.get_by_role("link", name=f"Download {name}").click()
        assert download.value.suggested_filename == name
        got = records.load(download.value.path())
        assert (got.spec, got.moves, got.names) == (meant.spec, meant.moves, meant.names)

    are_kept = """() => Promise.all(Object.values(JSON.parse(facts.textContent).readers.files)
        .map((name) => caches.match(name))).then((found) => found.every(Boolean))"""
    tab.wait_for(lambda: page.evaluate(are_kept), "the readers to be kept")
    host.is_reachable = False
    send(tab.visit(), "paste", b"1. l12 2. m16 3. j15")
    wait_until_open(tab, records.read(b"l12 m16 j15"))
    assert tab.games()["game-twixt"].moves == played.moves


def test_bad_files_get_the_pc_s_line_and_text_stays_text(tab, host, tmp_path, capsys, monkeypatch):
    page = tab.visit().page
    host.is_reachable = False
    send(tab, "paste", b"l12")
    assert "need a connection" in refusal(tab)
    host.is_reachable = True

    monkeypatch.chdir(tmp_path)
    for name, content in {
        "twice.txt": b"l12 m16 l12",
        "empty.txt": b"",
        "noise.bin": bytes(range(256)),
        f"{MARKUP}.txt": b"l12 z99",
        "large.txt": b"l12 " * records.LARGEST_COLLECTION,
    }.items():
        (tmp_path / name).write_bytes(content)
        assert main(["show", name]) == 2
        page.set_input_files("#opening-file", name)
        assert f"pegpad: {refusal(tab)}\n" == capsys.readouterr().err
    assert tab.games() == {}

    game = "(;FF[4]EV[twixt]PB[%s]PW[Second]SZ[24];b[ll];r[%s])\n"
    many = (game % (MARKUP, "mp") + game % ("Bad", "ll") + game % (MARKUP, "jo")).encode()
    send(tab, "drop", many, "many.tsgf")
    page.get_by_role("button", name="Open game 3").wait_for()
    rows = page.locator("#opening-games li").all_text_contents()
    assert MARKUP in rows[0] and "illegal" in rows[1]
    page.get_by_role("button", name="Open game 3").click()
    wait_until_open(tab, records.read(many, pick=3))
    assert MARKUP in page.text_content("#news")
    assert page.locator("img[src=x]").count() == 0
