"""Ids for pieces that have only names."""

from __future__ import annotations

import unicodedata
from itertools import count

from chargeline.core.names import RESERVED, fold
from chargeline.files.spellings import slug


def make_id(name: str, taken: set[str]) -> str:
    """An id like `name` that is not among the folded ids `taken`, which it joins."""
    stem = unicodedata.normalize("NFKC", slug(name[:200]))[:56].strip("-") or "piece"
    # A key that starts with `x-` would be ignored.
    stem = stem.replace("-", "", 1) if stem.startswith("x-") else stem
    spellings = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    free = next(one for one in spellings if fold(one) not in taken and one not in RESERVED)
    taken.add(fold(free))
    return free
