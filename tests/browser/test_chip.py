"""What the site's chip has in place of the emulator's: its boot ROM, and translated code."""

from pegpad_tools.dev.browser.chromium import site_folder
from pegpad_tools.emulator import Emulator, run_script
from pegpad_tools.site.bundling import bundle
from support.in_browser import facts_of
from support.shared import ROOT

ARITHMETIC = """
import math, struct
numbers = (0.0, 1.0, -2.5, 1 / 3, 7e-5, 16777215.0, -3e9, 4e9, 1e18)
for x in numbers:
    print(int(x), round(x), x * 7, x + 0.1, x - 3, x / 9, math.sqrt(abs(x)), struct.pack("d", x))
    print(struct.unpack("d", struct.pack("d", x)), float(int(x)), "%.3f" % x, x < 1, x == 1)
print(bytes(range(256))[3:200] * 2, 10**30 // 7**11, -7 // 2, -7 % 3, (1 << 40) >> 9)
"""
RUN_SCRIPT = """async ([{ chip, disk, handhelds: [handheld] }, source]) => {
  const packed = (await fetch(handheld.firmware)).body;
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream('gzip')));
  const firmware = new Uint8Array(await unpacked.arrayBuffer());
  const worker = new Worker(chip);
  worker.postMessage({ do: 'script', source, handheld, firmware, disk, sectors: new Map() });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.printed);
    worker.onerror = ({ message }) => resolve(message);
  });
}"""


def test_the_stand_in_boot_rom_reckons_as_the_real_one(tab):
    facts = facts_of(tab.visit())
    first = facts["handhelds"][0]
    with Emulator(site_folder() / first["images"][0]["file"], first["name"]) as chip:
        chip.run_until(lambda: chip.frames, 5000, "draw")
        meant = run_script(chip, ARITHMETIC)
    assert tab.page.evaluate(RUN_SCRIPT, [facts, ARITHMETIC]) == meant


def test_translated_code_does_what_the_interpreter_does(tab):
    tab.page.evaluate(bundle(ROOT / "tests/support/compare_translator.js").decode())
    outcome = tab.page.evaluate("compareTranslator(1500)")
    assert outcome["different"] == [] and outcome["cycles"] > 20_000


def test_the_site_has_every_notice(host):
    notices = (host.folder / "LICENSES.txt").read_text("utf-8")
    for part in (
        "MicroPython",
        "Pico SDK",
        "Uri Shaked",
        "Mozilla Public",
        "PSF",
    ):
        assert part in notices
