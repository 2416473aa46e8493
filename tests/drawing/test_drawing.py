import math
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest

import chargeline
from chargeline.drawing import png
from chargeline.drawing.svg import width_of, wrapped

EXAMPLES = Path(__file__).parents[2] / "examples"
SVG = "{http://www.w3.org/2000/svg}"
NASTY = '<img src=x onerror="a">&'


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def duel(**guard):
    knight = {"id": "knight", "side": "red", "at": [10, 10], "base": 50, "spd": 6, "mat": 6}
    guard = {"id": "guard", "side": "blue", "at": [16, 10], "def": 13, "arm": 20, **guard}
    models = [{**knight, "weapons": [{"id": "sword", "pow": 12}]}, guard]
    return chargeline.loads({"game": "warmachine", "title": NASTY, "models": models})


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_example_draws_and_so_do_its_options(path, lang):
    game = chargeline.load(path)
    start = game.undo(len(game.record))
    assert len(texts(game.draw(lang=lang))) > 3
    for option in start.options()[:2]:
        written = "".join(texts(start.draw([option], lang))).replace(" ", "")
        assert start.explain(option.why, lang).replace(" ", "") in written


def test_bases_are_to_scale():
    groups = ElementTree.fromstring(duel().draw()).iter(f"{SVG}g")
    discs = {g[0].text: g[1].attrib for g in groups if len(g) > 1 and g[0].tag == f"{SVG}title"}
    knight, guard = discs["knight"], discs["guard"]
    inch = (float(guard["cx"]) - float(knight["cx"])) / 6
    assert math.isclose(2 * float(knight["r"]) / inch * 25.4, 50, abs_tol=0.1)
    assert math.isclose(2 * float(guard["r"]) / inch * 25.4, 30, abs_tol=0.1)


def test_a_players_text_stays_text():
    svg = duel(name=NASTY).play("charge knight guard", "move direct")._repr_svg_()
    assert "<img" not in svg
    assert texts(svg).count(NASTY) == 2


def test_an_outcome_chart_shows_each_chance():
    game = duel()
    shown = texts(game.draw(game.odds(by="knight", target="guard")))
    assert {"Chance to destroy: 43.2%.", "43.2%", "56.8%"} <= set(shown)


@pytest.mark.parametrize(
    ("name", "by", "target"),
    [("choice-of-direction", "raider", "brute"), ("square-or-stand", "cuirassiers", "musketeers")],
)
def test_plans_and_threats_are_drawn_and_named_in_the_key(name, by, target):
    game = chargeline.load(EXAMPLES / f"{name}.yaml").undo(99)
    assert any(text.startswith("[1]") for text in texts(game.draw(game.plan(by=by))))
    assert "can attack it now" in texts(game.draw(game.threat(target)))


def test_png_is_twice_the_size():
    image = png(duel().draw())
    assert image[1:4] == b"PNG"
    assert struct.unpack(">I", image[16:20]) == (1720,)


def test_japanese_wraps_and_no_line_starts_with_a_stop():
    lines = wrapped("方陣を組みます。" * 20, 10, 70)
    assert "".join(lines) == "方陣を組みます。" * 20
    assert all(width_of(line, 10) <= 70 and line[0] != "。" for line in lines)


def test_the_key_names_the_sides_in_the_readers_language():
    game = chargeline.load(EXAMPLES / "square-or-stand.yaml")
    assert {"フランス", "連合軍"} <= set(texts(game.draw(lang="ja")))
