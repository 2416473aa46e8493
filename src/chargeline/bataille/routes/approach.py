"""The last hexes of a route: where its target can be declared, and where it is in contact."""

from __future__ import annotations

from chargeline.bataille import hexes
from chargeline.bataille.ground import Ground
from chargeline.bataille.hexes import Hex
from chargeline.bataille.reach import TARGET_RANGE, in_contact
from chargeline.bataille.routes.board import bits, shifted
from chargeline.bataille.routes.field import Field
from chargeline.bataille.routes.hops import SHAPES, Shape
from chargeline.bataille.stacks import Stack, hexes_of


class Approach:
    """The poses from which one target is in contact, or can be declared (B3.3)."""

    def __init__(self, field: Field, target: Stack) -> None:
        self.field, self.target = field, target
        hops, ground = field.hops, field.outset.ground
        board, theirs = hops.board, hexes_of(target)
        clear = board.mask(at for at in theirs if at not in ground.map.rough)
        sighted = board.mask(_sighted(ground, target)) if clear else 0
        self.contact: dict[Shape, int] = {}
        self.ahead: dict[Shape, int] = {}
        self._seen: dict[Shape, int] = {}
        for shape in SHAPES:
            facing = 0
            for hour in hexes.front_sides(shape[0]):
                facing |= shifted(clear, -board.offsets[hour])
            self._seen[shape] = hops.partly(shape, sighted) & ~hops.partly(shape, hops.squares)
            self.contact[shape] = hops.partly(shape, facing) & hops.standing[shape]
            if ground.cossacks or ground.map.walls:
                for bit in bits(self.contact[shape]):
                    if not in_contact(ground, hops.pose(shape, bit), theirs):
                        self.contact[shape] ^= 1 << bit
            aimed = -1 if shape[0] % 2 else shifted(board.mask(theirs), -board.offsets[shape[0]])
            self.ahead[shape] = 0 if target[0].order == "routed" else aimed
        self._closing: dict[int, dict[Shape, int]] = {}
        for end, contact in self.contact.items():
            for hop in hops.into[end]:
                if not hop.wheels and (poses := shifted(contact, -hop.shift) & hop.origins):
                    priced = self._closing.setdefault(hop.cost, {})
                    priced[hop.start] = priced.get(hop.start, 0) | poses
        self._declarable: dict[int, dict[Shape, int]] = {}

    def declarable(self, mp: int) -> dict[Shape, int]:
        """The poses where the target can be declared with `mp` left."""
        mp = min(mp, max(self._closing, default=0))
        if mp not in self._declarable:
            poses = dict(self.contact)
            for price, priced in self._closing.items():
                if price <= mp:
                    for shape, closing in priced.items():
                        poses[shape] |= closing
            standing = self.field.hops.standing
            self._declarable[mp] = {s: poses[s] & self._seen[s] & standing[s] for s in SHAPES}
        return self._declarable[mp]


def _sighted(ground: Ground, target: Stack) -> list[Hex]:
    """The hexes in range that see the target, and those from which a line's far half would."""
    near = {at for one in hexes_of(target) for at in hexes.within(one, TARGET_RANGE)}
    blind = {at for at in near if not ground.sees((at,), target)}
    beyond = {at for one in blind for at in hexes.neighbours(one)} - near
    return [*(near - blind), *(at for at in beyond if ground.sees((at,), target))]
