"""Larger and harder tables, made from the 100-model one."""

import copy
import math

LEADERS = {"warjack": "warcaster", "warbeast": "warlock"}


def tiled(table, copies):
    """The table repeated from west to east. Each copy's cohorts keep to their own leader."""
    width, depth = table.get("table", (48, 48))
    leaders = {(model["side"], model.get("type")): model["id"] for model in table["models"]}
    wide = {**table, "table": [copies * width, depth], "models": [], "terrain": []}
    for i in range(copies):
        for key in ("models", "terrain"):
            for piece in copy.deepcopy(table[key]):
                if piece.get("type") in LEADERS:
                    piece["battlegroup"] = leaders[piece["side"], LEADERS[piece["type"]]]
                piece |= {k: f"{piece[k]}.{i}" for k in ("id", "unit", "battlegroup") if k in piece}
                centred = piece.get("circle") or piece.get("rect") or piece
                for point in piece.get("polygon") or [centred["at"]]:
                    point[0] += i * width
                wide[key].append(piece)
    return wide


def spiky_forests(lines):
    """One at each crossing of `lines`: a star of 100 long spikes, which is as bad as sight gets."""
    turns = [(i * math.tau / 200, 5 if i % 2 else 1.5) for i in range(200)]
    star = [(radius * math.cos(turn), radius * math.sin(turn)) for turn, radius in turns]
    return [
        {"id": f"wood-{i}", "kind": "forest", "polygon": [[x + dx, y + dy] for dx, dy in star]}
        for i, (x, y) in enumerate((x, y) for x in lines for y in lines)
    ]
