"""For the web table: how to make an edit in the middle of a game without changing its past."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from pydantic import Field

from chargeline import api
from chargeline.core.data import Json, plain
from chargeline.core.errors import InputError
from chargeline.core.fields import setting
from chargeline.core.steps import spell
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf
from chargeline.service.tabletop import TableRequest, play_until_error, started

_LISTS = ("models", "units", "leaders")
# A line is formed before it is stretched over its hexes, and then turned.
_FIRST = ("formation", "at", "facing", "full", "max-fury", "max-focus")


class Request(TableRequest):
    shown: int = Field(ge=0, description="How many steps in the edit is made.")
    before: dict[str, Any] = Field(description="The position at that moment.")
    after: dict[str, Any] = Field(description="`before`, edited.")
    amended: dict[str, Any] = Field(description="The starting position, edited in the same way.")


class Edit(TypedDict):
    """The `steps` that make the edit, if any can. If none can, the starting position may be
    amended, unless that `rewrites` a ruling of the record.
    """

    steps: list[str] | None
    rewrites: bool


class _NoStep(Exception):
    """No step makes this change."""


def run(request: Request, caller: Caller) -> JsonOf[Edit]:
    try:
        game, _ = request.replayed()
    except InputError:
        # The position itself is at fault, so it has no past yet.
        return request.json_of(Edit(steps=None, rewrites=False))
    now = game.undo(game.moment.length - request.shown)
    try:
        if request.shown and (steps := list(_steps(now, request.before, request.after))):
            return request.json_of(Edit(steps=_in_a_legal_order(now, steps), rewrites=False))
    except _NoStep:
        pass
    return request.json_of(Edit(steps=None, rewrites=_rewrites(game, request.amended)))


def _rewrites(game: api.Game, amended: Json) -> bool:
    try:
        again, error = play_until_error(started(amended), game.record)
    except InputError:
        return True
    return bool(error) or plain(again.rulings) != plain(game.rulings)


def _steps(game: api.Game, before: Json, after: Json) -> Iterator[str]:
    if any(before.get(key) != after.get(key) for key in {*before, *after} - set(_LISTS)):
        raise _NoStep
    position = game.moment.state.position
    for key in _LISTS:
        old, new = ({one["id"]: one for one in side.get(key, [])} for side in (before, after))
        pieces = {piece.id: piece for piece in getattr(position, key, ())}
        if list(new) != [name for name in old if name in new]:
            raise _NoStep
        for name, entry in old.items():
            if entry == new.get(name):
                continue
            if name not in pieces:
                raise _NoStep
            if name not in new:
                yield f"remove {name}"
                continue
            for path, value in _differences(entry, new[name]):
                yield _setting(game, pieces[name], path, value)


def _differences(old: Json, new: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value that differs, by the path that `set` knows it by."""
    for key in dict.fromkeys([*_FIRST, *old, *new]):
        was, now, path = old.get(key), new.get(key), prefix + key
        if was == now or key.startswith("x-") or (key == "boxes" and new.get("grid")):
            continue
        if key == "mods":
            zeros = dict.fromkeys([*(was or ()), *(now or ())], 0)
            yield from _differences(zeros | (was or {}), zeros | (now or {}), f"{path}.")
        elif isinstance(was, dict) and isinstance(now, dict):
            yield from _differences(was, now, f"{path}.")
        elif _ids(was) and _ids(was) == _ids(now):
            for one, other in zip(was or (), now or (), strict=True):
                yield from _differences(one, other, f"{path}.{one['id']}.")
        else:
            yield path, now


def _ids(value: Any) -> list[str]:
    items = value if isinstance(value, list) else []
    return [item["id"] for item in items if isinstance(item, dict) and "id" in item]


def _setting(game: api.Game, piece: Any, path: str, value: Any) -> str:
    try:
        setting(piece, path)
    except InputError:
        raise _NoStep from None
    if value is None:
        raise _NoStep
    words = " ".join(map(_word, value if isinstance(value, list) else [value])) or "none"
    if path == "at" and game.game == "warmachine":
        return f"shift {piece.id} {words}"
    return f"set {piece.id} {path} {words}"


def _word(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return spell(value) if isinstance(value, float) else str(value)


def _in_a_legal_order(game: api.Game, steps: Sequence[str]) -> list[str]:
    """Order the steps so that each is accepted.

    When a unit moves as one, a trooper may have to wait for another to leave its place.
    """
    left, ordered = list(steps), []
    while left:
        tries = ((step, *play_until_error(game, [step])) for step in left)
        step, after, _ = next((one for one in tries if not one[2]), (left[0], None, None))
        game = after or game.play(step)
        left.remove(step)
        ordered.append(step)
    return ordered
