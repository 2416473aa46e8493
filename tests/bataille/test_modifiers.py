"""The modifiers of morale checks, of standing and of forming square."""

from chargeline.bataille import modifiers
from tests.bataille.positions import itemised, pieces


def test_standing_takes_the_charts_figure_where_both_list_a_condition():
    leader = {"id": "general", "side": "russian", "at": "2014", "morale": 2}
    position, horse, foot = pieces(
        {"lance": 3},
        {"order": "disordered", "morale_level": 2, "facing": 4, "full": 12},
        leaders=[leader],
        map={"hexsides": {"stream": [["2013", "2014"]]}},
    )
    common = {"leader": 2, "half-strength": -6, "morale-level": -6}
    charted = {"disordered": -6, "flank": -12, "stream": 6, "vs-lancers": -6, "vs-heavy": -3}
    assert itemised(modifiers.morale_modifiers(position, foot)) == {**common, "disordered": -3}
    assert itemised(modifiers.stand_modifiers(position, foot, horse)) == {**common, **charted}


def test_a_stream_must_lie_on_every_hexside_between():
    line = {"formation": "line", "at": ["2014", "2114"], "facing": 11}
    sides = [["2013", "2014"], ["2013", "2114"]]
    for streams, counted in ((sides[:1], False), (sides, True)):
        position, horse, foot = pieces({}, line, map={"hexsides": {"stream": streams}})
        assert ("stream" in itemised(modifiers.stand_modifiers(position, foot, horse))) == counted


def test_square_counts_each_listed_tag_once_and_the_allies_figure():
    saxons = {"nation": "saxon", "tags": ["guard", "guard", "bearded"], "mods": {"square": 1}}
    position, horse, foot = pieces({"movement": 13}, saxons, allies=["saxon"])
    mods = modifiers.square_modifiers(position, foot, horse)
    assert itemised(mods) == {"vs-light": 3, "always": 2, "guard": -6, "mods": 1}
