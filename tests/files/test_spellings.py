"""Normalising changes no clean file, and every term that chargeline shows can be typed back."""

from pathlib import Path

import pytest

from chargeline import files
from chargeline.bataille import charts, terrain
from chargeline.bataille import pieces as bataille
from chargeline.files import tree
from chargeline.files.normalising import Normalised
from chargeline.files.spellings import meaning
from chargeline.text import Translator
from chargeline.text.catalogue import languages
from chargeline.warmachine import position as warmachine
from tests.cases import cases

CHARTS = Path(charts.__file__).parent / "data"
TERMS = {
    "warmachine": [
        *(warmachine.TYPES, warmachine.STATUSES),
        *(warmachine.EFFECTS, warmachine.TERRAIN_KINDS),
    ],
    "bataille": [
        *(bataille.ARMS, bataille.FORMATIONS, bataille.ORDERS, bataille.READINESS),
        *(terrain.HEX_KINDS, terrain.HEXSIDE_KINDS),
    ],
}


def test_normalising_leaves_clean_yaml_as_it_reads():
    texts = [text for _, text in cases()][::4] + [p.read_text("utf-8") for p in CHARTS.iterdir()]
    for text in texts:
        assert tree.from_yaml(Normalised(text, 2, 2).text) == tree.from_yaml(text)


@pytest.mark.parametrize("name", charts.names())
def test_a_copy_of_a_built_in_chart_reads_the_same(name):
    scenario = {"game": "bataille", "chart": {"file": f"{name}.yaml"}}
    copy = files.read_scenario(scenario, folder=CHARTS).position.chart.data
    original = charts.built_in(name).data
    rows = {roll: " ".join(row.split()) for roll, row in original["melee"]["rows"].items()}
    for table in ("terrain", "square", "stand", "recall", "fire", "charge-mp"):
        assert copy.get(table) == original.get(table)
    assert {roll: " ".join(row.split()) for roll, row in copy["melee"]["rows"].items()} == rows


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("game", TERMS)
def test_the_catalogues_words_are_understood(game, lang):
    for words in TERMS[game]:
        assert (
            tuple(meaning(Translator(lang).word(one, f"{game}.words"), words) for one in words)
            == words
        )
