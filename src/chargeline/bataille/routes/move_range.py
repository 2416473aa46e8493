"""The poses that a charger can reach at each cost, and those that bring it to a target."""

from __future__ import annotations

from functools import cached_property

from chargeline.bataille import hexes
from chargeline.bataille.ground import Ground, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.legality import TARGET_RANGE, in_contact
from chargeline.bataille.routes.bitboard import SHAPES, Bitboard, BitMoves, Shape, bits, shifted
from chargeline.bataille.routes.route import Leg, Outset
from chargeline.bataille.stacks import Stack, hexes_of

# By shape, the poses that have ridden at least 0, 1, 2 and 3 hexes straight.
Layer = dict[Shape, list[int]]


class MoveRange:
    """The poses that one charge can reach, whatever its target, with up to `spare` MP more."""

    def __init__(self, outset: Outset, spare: int = 0) -> None:
        self.outset = outset
        self.spare = spare
        self._free: list[Layer] = []

    @cached_property
    def bit_moves(self) -> BitMoves:
        outset = self.outset
        reach = max(0, outset.mp) + self.spare + TARGET_RANGE + 1
        return BitMoves(outset.ground, Bitboard(outset.ground.position, outset.pose.at[0], reach))

    @cached_property
    def seeds(self) -> list[Leg]:
        """The first legs, which come from the referee since only they can change formation."""
        return list(self.outset.first_legs())

    def is_near(self, target: Stack, spare: int = 0) -> bool:
        return hexes.gap(self.outset.pose.at, hexes_of(target)) - 1 <= max(
            0, self.outset.mp + spare
        )

    def free(self, cost: int) -> Layer:
        """The poses at this cost when no target is in the way."""
        while len(self._free) <= cost:
            self._free.append(self.advance(self._free, self.seeds))
        return self._free[cost]

    def advance(self, going: list[Layer], seeds: list[Leg]) -> Layer:
        """The poses that cost 1 MP more than the last of the layers in `going`."""
        cost = len(going)
        layer: Layer = {}
        for leg in seeds:
            if leg.cost == cost:
                shape, bit = self.bit_moves.place(leg.pose)
                runs = layer.setdefault(shape, [0, 0, 0, 0])
                for run in range(leg.run_after(self.outset.run) + 1):
                    runs[run] |= 1 << bit
        for price, by_shape in self.bit_moves.by_cost.items():
            if price < cost:
                for shape, runs in going[cost - price].items():
                    for _, end, shift, _, origins, straight, _ in by_shape.get(shape, ()):
                        if moved := runs[0] & origins:
                            moved = moved << shift if shift >= 0 else moved >> -shift
                            into = layer.get(end) or layer.setdefault(end, [0, 0, 0, 0])
                            into[0] |= moved
                            if straight:
                                into[1] |= moved
                                into[2] |= shifted(runs[1] & origins, shift)
                                into[3] |= shifted(runs[2] & origins, shift)
        return layer


class Approach:
    """The poses from which one target is in contact, or can be declared (B3.3)."""

    def __init__(self, move_range: MoveRange, target: Stack) -> None:
        self.move_range, self.target = move_range, target
        bit_moves, ground = move_range.bit_moves, move_range.outset.ground
        board, theirs = bit_moves.board, hexes_of(target)
        clear = board.mask(at for at in theirs if at not in ground.map.rough)
        sighted = board.mask(_sighted(ground, target)) if clear else 0
        self.contact: dict[Shape, int] = {}
        self.ahead: dict[Shape, int] = {}
        self._seen: dict[Shape, int] = {}
        for shape in SHAPES:
            facing = 0
            for hour in hexes.front_sides(shape[0]):
                facing |= shifted(clear, -board.offsets[hour])
            self._seen[shape] = bit_moves.partly(shape, sighted) & ~bit_moves.partly(
                shape, bit_moves.squares
            )
            self.contact[shape] = bit_moves.partly(shape, facing) & bit_moves.standing[shape]
            if ground.cossacks or ground.map.walls:
                for bit in bits(self.contact[shape]):
                    if not in_contact(ground, bit_moves.pose(shape, bit), theirs):
                        self.contact[shape] ^= 1 << bit
            aimed = -1 if shape[0] % 2 else shifted(board.mask(theirs), -board.offsets[shape[0]])
            self.ahead[shape] = 0 if target[0].order == "routed" else aimed
        self._closing: dict[int, dict[Shape, int]] = {}
        for end, contact in self.contact.items():
            for move in bit_moves.into[end]:
                if not move.wheels and (poses := shifted(contact, -move.shift) & move.origins):
                    priced = self._closing.setdefault(move.cost, {})
                    priced[move.start] = priced.get(move.start, 0) | poses
        self._declarable: dict[int, dict[Shape, int]] = {}

    def touches(self, pose: Pose) -> bool:
        shape, bit = self.move_range.bit_moves.place(pose)
        return bool(self.contact[shape] >> bit & 1)

    def may_declare(self, pose: Pose, mp: int) -> bool:
        shape, bit = self.move_range.bit_moves.place(pose)
        return bool(self.declarable(mp)[shape] >> bit & 1)

    def declarable(self, mp: int) -> dict[Shape, int]:
        """The poses where the target can be declared with `mp` left."""
        mp = min(mp, max(self._closing, default=0))
        if mp not in self._declarable:
            poses = dict(self.contact)
            for price, priced in self._closing.items():
                if price <= mp:
                    for shape, closing in priced.items():
                        poses[shape] |= closing
            standing = self.move_range.bit_moves.standing
            self._declarable[mp] = {s: poses[s] & self._seen[s] & standing[s] for s in SHAPES}
        return self._declarable[mp]


def _sighted(ground: Ground, target: Stack) -> list[Hex]:
    """The hexes in range that see the target, and those from which a line's far half would."""
    near = {at for one in hexes_of(target) for at in hexes.within(one, TARGET_RANGE)}
    blind = {at for at in near if not ground.sees((at,), target)}
    beyond = {at for one in blind for at in hexes.neighbours(one)} - near
    return [*(near - blind), *(at for at in beyond if ground.sees((at,), target))]
