from dataclasses import replace
from fractions import Fraction

import pytest

from chargeline import BadScenario, files
from chargeline.bataille import charts
from chargeline.bataille.charts.dice import ROLLS, modified
from chargeline.bataille.pieces import Unit

FOOT = Unit("foot", "blue", "russian", "infantry", ((1, 1),), 12)
HORSE = Unit("horse", "blue", "russian", "cavalry", ((1, 1),), 12, movement=14)


@pytest.mark.parametrize(
    ("roll", "by", "to"), [(43, 4, 51), (21, -1, 16), (65, 9, 66), (12, -6, 11)]
)
def test_modifiers_step_along_the_rolls(roll, by, to):
    assert modified(roll, by) == to


@pytest.mark.parametrize("name", charts.names())
def test_a_built_in_chart_passes_as_a_players_own(name):
    chart = charts.built_in(name)
    read = files.read_scenario({"game": "bataille", "active": "a", "chart": chart.data})
    assert read.position.chart.data == chart.data
    for table in chart.data.keys() - {"title", "charge-mp"}:
        assert chart.basis(table)["source"]
        assert chart.basis(table)["confidence"] in charts.CONFIDENCES
    for entry in chart.data.get("square", {}).get("rows", {}).values():
        for row in () if isinstance(entry, str) else entry.values():
            assert sorted(row) == ["1", "2", "3", "4"]
            assert all(low <= high and {low, high} <= {*ROLLS} for low, high in row.values())


def test_extending_changes_one_number_and_leaves_the_original():
    mine = charts.build({"extends": "Austerlitz", "recall": {"rows": {"Russian": {"light": 6}}}})
    assert mine.recall_on(HORSE, ()) == 6
    assert mine.recall_on(replace(HORSE, movement=12), ()) == 2
    assert charts.built_in("austerlitz").recall_on(HORSE, ()) == 3


def test_a_unit_takes_its_nation_then_allies_then_other():
    chart = charts.build({"recall": {"rows": {"saxon": 2, "allies": "saxon", "other": 4}}})
    needs = [
        chart.recall_on(replace(HORSE, nation=nation), {"polish"})
        for nation in ("saxon", "polish", "swiss")
    ]
    assert needs == [2, 2, 4]


def test_recall_takes_the_first_listed_tag_before_the_weight():
    chart = charts.built_in("bautzen")
    assert chart.recall_on(replace(HORSE, tags=("don", "cossack", "guard")), ()) == 5


def test_a_nations_figures_replace_the_common_ones_of_the_same_name():
    figures = charts.built_in("prusse").modifiers("stand", replace(FOOT, nation="saxon"), ())
    assert (figures["square"], figures["flank"]) == (6, -12)


def test_any_serves_a_formation_with_no_row():
    chart = charts.build({"square": {"rows": {"other": {"any": {2: [33, 44]}}}}})
    assert chart.square_row(FOOT, (), 2) == (33, 44)


@pytest.mark.parametrize(
    ("name", "nation", "row"),
    [
        ("wagram", "austrian", "square.rows.austrian.column"),
        ("series", "swiss", "square.rows.swiss.column"),
    ],
)
def test_a_missing_row_is_named(name, nation, row):
    with pytest.raises(BadScenario) as bad:
        charts.built_in(name).square_row(replace(FOOT, nation=nation), (), 3)
    assert bad.value.faults[0].data["row"] == row


def test_a_missing_weight_is_named():
    with pytest.raises(BadScenario) as bad:
        charts.built_in("prusse").recall_on(replace(HORSE, nation="prussian"), ())
    assert bad.value.faults[0].data["row"] == "recall.rows.prussian.light"


@pytest.mark.parametrize(
    ("ratio", "column"), [("1/100", "1:3"), ("2/5", "1:2.5"), ("17/6", "2.5:1"), ("99", "10:1")]
)
def test_columns_round_down(ratio, column):
    assert charts.built_in("series").column("fire", Fraction(ratio)) == column


@pytest.mark.parametrize(
    ("mapping", "code", "path"),
    [
        ({"recall": {"rows": {"saxon": "swiss"}}}, "no-entry", "recall.rows.saxon"),
        ({"recall": {"rows": {"a": "b", "b": "a"}}}, "circular", "recall.rows.a"),
        ({"melee": {"rows": {11: "AR AD"}}}, "row-length", "melee.rows.11"),
        ({"melee": {"rows": {11: ["XX", *"-" * 9]}}}, "not-a-result", "melee.rows.11"),
        ({"fire": {"columns": {"1:0": [11]}}}, "not-a-ratio", "fire.columns"),
        ({"fire": {"columns": {"2:2": [11]}}}, "same-ratio", "fire.columns"),
    ],
)
def test_faults_that_show_after_merging(mapping, code, path):
    with pytest.raises(BadScenario) as bad:
        charts.build(mapping)
    assert [(f.code, f.path) for f in bad.value.faults] == [(f"bataille.charts.{code}", path)]
