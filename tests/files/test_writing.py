"""What chargeline writes, and how it writes into a player's own text."""

import re

import pytest
import yaml

from chargeline import files
from chargeline.files.merging import merged
from chargeline.files.writing import to_yaml
from tests.files.helpers import MAP, TABLE, changed, clean

AWKWARD = [
    "0512", "0809", "1e3", "0o17", "no", "on", "y", "~", "null", "1_000", "12:30", "2026-01-09",
    "-", "a: b", "a #b", "甲、乙", "“x”", "a\u2028b", " a", "a\nb", "it's", "=", "<<",
    "x " * 80 + "y",
]  # fmt: skip


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text_in_any_library(text):
    data = clean(TABLE) | {"title": text, "x-notes": {text: [text]}}
    data["models"][1]["name"] = text
    written = to_yaml(data)
    assert yaml.safe_load(written) == clean(written) == data
    assert not re.search(r"^title: [\d_.eo]+$|^title: y$", written, re.MULTILINE)


@pytest.mark.parametrize(
    "text",
    [
        f"# top\n{changed(TABLE, 'spd: 6', 'spd: 6  # slow')}# end\n",
        "# top\ngame: warmachine\nmodels: [{id: knight, side: red, spd: 6}]  # slow\n# end",
        "# top\n{game: warmachine,  # slow\n models: [{id: knight, side: red}]}\n# end\n",
        "# top\nゲーム：warmachine\nモデル：\n- {id: knight, side: red}  # slow\n\n# end\n",
    ],
)
def test_a_changed_position_keeps_every_comment(text):
    scenario = files.read_scenario(text)
    data = scenario.to_json() | {"table": [60, 48]}
    data["models"] = [{**data["models"][0], "spd": 7}, {"id": "page", "side": "red"}]
    written = merged(scenario, data)
    assert clean(written) == data
    assert sorted(re.findall(r"# \w+", written)) == ["# end", "# slow", "# top"]


def test_a_named_file_is_written_in_unless_the_text_stays_in_its_folder(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: austerlitz\n")
    text = changed(MAP, "chart: austerlitz", "chart: {file: mine.yaml}")
    scenario = files.read_scenario(text, folder=tmp_path)
    assert merged(scenario, scenario.to_json(), same_folder=True) == text
    assert clean(merged(scenario, scenario.to_json())) == scenario.to_json()
