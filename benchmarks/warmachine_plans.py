"""`plan` on the 100-model table: the slowest activation, and the slowest target."""

import chargeline
from benchmarks.harness import TABLE, Row, peak_megabytes, timed
from chargeline.warmachine.play.charge_declaration import charger_refusal

MEGABYTES = 300


def rows():
    game = chargeline.load(TABLE)
    position = game.moment.state.position
    # One model of each unit stands for it.
    everyone = {model.unit or model.id: model for model in reversed(position.models)}.values()
    chargers = [model.id for model in everyone if not charger_refusal(position, model)]
    yield slowest(game, "by", chargers, 2)
    yield slowest(game, "target", [model.id for model in everyone], 5)


def slowest(game, flag, names, most):
    def plan(name):
        return game.plan(**{flag: name})

    first = {name: timed(plan, lambda name=name: (name,), runs=1) for name in names}
    plans = [one for _, found in first.values() for one in found.plans]
    for one in plans:
        game.play(*one.play)
    name = max(first, key=lambda name: first[name][0])
    seconds, _ = timed(plan, lambda: (name,), runs=3)
    megabytes = peak_megabytes(lambda: plan(name))
    exact = sum(one.exact for one in plans)
    return Row(
        f"`plan --{flag}`, 100 models, the slowest of {len(names)}",
        seconds,
        f"{most} s, {MEGABYTES} MB",
        seconds <= most and megabytes <= MEGABYTES,
        note=f"{name}, {megabytes:.0f} MB; {exact} of {len(plans)} plans exact",
    )
