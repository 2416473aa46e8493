"""A PNG has its text, or the missing font is named."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

DEJAVU = next(Path("/usr/share/fonts").rglob("DejaVuSans.ttf"), None)
EXAMPLE = Path(__file__).parents[2] / "examples/unit-charge.yaml"


def draw(folder, lang, *fonts):
    (folder / "fonts").mkdir(exist_ok=True)
    for font in fonts:
        (folder / "fonts" / font.name).symlink_to(font)
    (folder / "fonts.conf").write_text(f"<fontconfig><dir>{folder}/fonts</dir></fontconfig>")
    command = [sys.executable, "-m", "chargeline", "draw", EXAMPLE, "-o", folder / "out.png"]
    env = os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
    return subprocess.run([*command, "--lang", lang], env=env, capture_output=True, text=True)


@pytest.mark.skipif(DEJAVU is None, reason="needs a Western font to stand alone")
@pytest.mark.parametrize(("lang", "status"), [("en", 0), ("ja", 2)])
def test_a_western_font_draws_english_and_not_japanese(tmp_path, lang, status):
    done = draw(tmp_path, lang, DEJAVU)
    assert (done.returncode, (tmp_path / "out.png").exists()) == (status, status == 0)
    assert ("Noto" in done.stderr) == (status == 2)


@pytest.mark.skipif(sys.platform != "linux", reason="fonts are hidden through fontconfig")
def test_with_no_font_one_is_named(tmp_path):
    assert "DejaVu Sans" in " ".join(draw(tmp_path, "en").stderr.split())
