from PIL import Image

from pegpad_tools.cli import main
from pegpad_tools.dev.pictures.camera import camera_on


def test_the_camera_keeps_the_frames_between_two_presses():
    with camera_on("thumby", "octopawn") as camera:
        camera.film("AA")
    assert len({picture.tobytes() for picture, _ in camera.frames}) > 6
    assert all(ms >= 20 for _, ms in camera.frames)


def test_the_sheet_of_screens_has_twelve_different_ones(tmp_path):
    assert main(["pictures", "screens.png", "--out", str(tmp_path)]) == 0
    sheet = Image.open(tmp_path / "screens.png")
    corners = [(12 + 252 * column, 12 + 252 * row) for column in range(4) for row in range(3)]
    assert len({sheet.crop((x, y, x + 240, y + 240)).tobytes() for x, y in corners}) == 12


def test_an_unknown_picture_is_refused(tmp_path, capsys):
    assert main(["pictures", "cat.png", "--out", str(tmp_path / "out")]) == 2
    assert "unknown picture 'cat.png'" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
