"""Moving a scenario's pieces to where a VASSAL saved game has them."""

from base64 import b64encode

import pytest

from chargeline import files, service
from chargeline.bataille.hexes import neighbours
from tests.files.helpers import ask, changed, noted
from tests.files.importing.vassal_files import DX, DY, centre, counter, module, save, zipped

FIELD = """\
game: bataille
active: french
units:
  # The reserve cavalry
  - {id: horse, name: 1/5 Hussars, side: french, arm: cavalry, at: 0510, facing: 6}  # veterans
  - {id: foot, side: russian, arm: infantry, at: 0514, facing: 12, increments: 6}
leaders:
  - {id: marshal, side: french, at: 0510}
"""
LAYERS = {
    "Status": {"Square": "square", "Routed": "routed"},
    "Losses": {"1": "none", "3": "losses 2"},
}
HORSE = counter("1/5 Hussars", "0611", turns=4)


def imported(*counters, scenario=FIELD, fill=None, **more):
    request = {"content": save(*counters), "module": module(), **more}
    return ask("import", what="vassal", scenario=scenario, fill={"Heath": fill or {}}, **request)


def piece(answer, name):
    listed = [*answer["scenario"]["units"], *answer["scenario"]["leaders"]]
    return next(one for one in listed if one["id"] == name)


@pytest.mark.parametrize("form", ["hex", "raw", "plain"])
def test_a_counter_moves_its_unit_and_the_comments_stay(form):
    answer = imported(content=save(HORSE, counter("Marshal", "0611"), form=form))
    assert answer["text"] == changed(
        FIELD,
        *("arm: cavalry, at: 0510, facing: 6}", 'arm: cavalry, at: "0611", facing: 4}'),
        *("at: 0510}", 'at: "0611"}'),
    )
    assert answer["notes"][0]["text"] == "1/5 Hussars: moved from 0510 to 0611, faces 4."
    assert noted(answer, "import.vassal.unmatched") == [{"names": ["foot"]}]


def test_the_player_matches_a_counter_once():
    counters = [counter("Pskov", "0514"), counter("Other", "0101"), counter("Other", "0102")]
    [question] = [one for one in imported(*counters)["questions"] if one["subject"] == "foot"]
    assert question["path"] == ["Heath", "counters", "foot"]
    assert [one["value"] for one in question["choices"]][:2] == ["none", "Pskov"]
    answer = imported(*counters, fill={"counters": {"foot": "Other #2", "horse": "none"}})
    assert piece(answer, "foot")["at"] == ["0102"]
    assert [one["subject"] for one in answer["questions"]] == ["marshal", "Losses: 1"]


def test_namesakes_are_not_guessed_between():
    answer = imported(counter("Foot", "0101"), counter("Foot", "0102"))
    assert piece(answer, "foot")["at"] == ["0514"]


def test_layers_are_asked_about_and_then_read():
    hurt = counter("Foot", "0514", status=1, losses=3)
    asked = {one["subject"]: one["usual"] for one in imported(hurt)["questions"]}
    assert asked == {"Losses: 3": None, "Status: Square": "square"}
    answer = imported(hurt, fill={"layers": LAYERS})
    foot = piece(answer, "foot")
    assert (foot["formation"], foot["increments"], foot["full"]) == ("square", 4, 6)
    again = imported(counter("Foot", "0514"), scenario=answer["text"], fill={"layers": LAYERS})
    assert (piece(again, "foot")["formation"], piece(again, "foot")["increments"]) == ("column", 6)


def test_a_counter_on_a_hexside_is_a_line_in_both_hexes():
    between = tuple((a + b) // 2 for a, b in zip(centre("0514"), centre("0515"), strict=True))
    foot = piece(imported(counter("Foot", between, turns=3)), "foot")
    assert (foot["at"], foot["formation"], foot["facing"]) == (["0514", "0515"], "line", 3)


@pytest.mark.parametrize(
    ("foot", "code"),
    [(counter("Foot", (1900, 100)), "off-map"), (counter("Foot", "0611"), "misplaced")],
)
def test_what_cannot_be_placed_waits_in_reserve(foot, code):
    answer = imported(HORSE, foot)
    assert "at" not in piece(answer, "foot")
    assert noted(answer, f"import.vassal.{code}")[0]["name"] == "foot"


@pytest.mark.parametrize(
    ("settings", "label"),
    [
        ({}, "0404"),
        ({"stagger": "true"}, "0405"),
        ({"first": "V", "sep": ".", "hOff": 10}, "04.13"),
        ({"hType": "A", "hOff": 0, "vLeading": 0}, "D4"),
        ({"vDescend": "true"}, "0421"),
        ({"hDescend": "true"}, "1804"),
        ({"sideways": True}, "0404"),
        ({"numbering": "ObliqueHexGridNumbering"}, "0404"),
        ({"numbering": "ObliqueHexGridNumbering", "stagger": "true"}, "0406"),
        ({"numbering": "ObliqueHexGridNumbering", "sideways": True, "hType": "A"}, "E4"),
    ],
)
def test_neighbours_in_the_module_are_neighbours_in_the_scenario(settings, label):
    x, y = centre("0404")
    around = [(0, 0), (0, DY), (0, -DY), *((i * DX, j * DY // 2) for i in (1, -1) for j in (1, -1))]
    spots = [(x + i, y + j)[:: -1 if settings.get("sideways") else 1] for i, j in around]
    leaders = [{"id": f"l{i}", "side": "a"} for i in range(7)]
    answer = imported(
        *(counter(f"l{i}", spot) for i, spot in enumerate(spots)),
        scenario={"game": "bataille", "active": "a", "leaders": leaders},
        module=b64encode(module(**settings)).decode(),
    )
    assert answer["scenario"]["leaders"][0]["at"] == [label]
    middle, *others = files.read_scenario(answer["text"]).position.leaders
    assert {one.at for one in others} == set(neighbours(middle.at))


def test_a_map_with_other_labels_is_refused_with_the_right_ones():
    answer = imported(
        HORSE, scenario=FIELD + "map: {hexes: {woods: [0101]}}", module=module(hOff=0)
    )
    assert answer["errors"][0]["data"] == {"labels": "{shifted: odd}"}


def test_the_import_starts_where_the_record_ends_and_keeps_its_steps():
    answer = imported(HORSE, scenario=FIELD + "play:\n  - damage foot 2  # a volley\n")
    assert piece(answer, "foot")["increments"] == 4
    assert "x-earlier-steps: [damage foot 2]" in answer["text"]
    assert "# a volley" in answer["text"]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"content": save(HORSE)[:-40]}, "import.bad-zip"),
        ({"content": module()}, "import.vassal.not-a-save"),
        ({"content": zipped({"savedGame": "!VCSKa3c1c"})}, "import.vassal.cut-short"),
        ({"content": save(HORSE, more=["LOG\tM/1"])}, "import.vassal.log"),
        ({"content": save(("piece;/", (1, 1)))}, "import.vassal.bad-piece"),
        ({"module": save(HORSE)}, "import.vassal.not-a-module"),
        ({"module": module(pictures=False)[:-9]}, "import.bad-xml"),
        ({"module": b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}, "import.bad-xml"),
        ({"module": module(pictures=False, vDescend="true")}, "import.vassal.no-image"),
        ({"module": module(numbering="Own.HexNumbering")}, "import.vassal.own-numbering"),
        ({"module": module(hOff="x")}, "import.vassal.bad-grid"),
        ({"module": module(pictures=False).replace(b"Field", b"F")}, "import.vassal.other-module"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_bad_file_is_named(request_, code, lang):
    assert imported(HORSE, lang=lang, **request_)["errors"][0]["code"] == code


def test_a_module_that_unpacks_large_is_refused():
    assert service.status(imported(HORSE, module=zipped({"buildFile": " " * (17 << 20)}))) == 3


def test_every_counter_is_listed_with_its_hex_and_facing():
    answer = imported(HORSE, counter("Spare", (1900, 100)))
    assert answer["counters"] == [
        {"name": "1/5 Hussars", "piece": "horse", "area": "Field", "hexes": ["0611"], "facing": 4},
        {"name": "Spare", "piece": None, "area": "Dead pile", "hexes": [], "facing": 12},
    ]


def test_the_answers_and_defaults_that_decide_are_named():
    assert noted(imported(HORSE), "import.vassal.front") == [{}]
    fill = {"counters": {"foot": "Pskov", "gone": "X"}, "layers": LAYERS, "front": 6}
    answer = imported(counter("Pskov", "0514", losses=3), fill=fill)
    [note] = [one["text"] for one in answer["notes"] if one["code"] == "import.answered"]
    assert note.endswith(': counters (foot: Pskov), layers.Losses ("3": losses 2), front (6).')
    assert noted(answer, "import.vassal.front") == []


def test_answers_may_be_typed_in_another_case():
    fill = {"counters": {"foot": "pskov\u00a0II"}, "layers": {"losses": {"3": "losses 2"}}}
    foot = piece(imported(counter("Pskov II", "0515", losses=3), fill=fill), "foot")
    assert (foot["at"], foot["increments"]) == (["0515"], 4)
