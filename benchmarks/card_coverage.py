"""How many of wardice's profiles are fully counted, and which abilities are left, by use.

python -m benchmarks.card_coverage FOLDER [HOW_MANY_ABILITIES]
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from chargeline.core.data import Json
from chargeline.files.document import parse
from chargeline.files.importing.sources import Sources
from chargeline.warmachine.abilities.library import STANDARD


def _rules(profile: Json) -> Iterator[str]:
    for part in (profile, *profile.get("options", ())):
        for one in (part, *part.get("weapons", ()), *part.get("guns", ())):
            yield from one.get("rules", ())
        yield from (one["id"] for one in part.get("spells", ()) if STANDARD.get(one["id"]))


def main(folder: str, most: str = "1000") -> None:
    paths = sorted(Path(folder).rglob("*.json"))
    profiles, _ = Sources([parse(path.read_bytes(), str(path)) for path in paths]).profiles()
    # A profile counts fully only if every option that it may take does.
    left = [
        {
            name
            for one in (profile, *profile.get("options", ()))
            for name in one.get("unmodelled", ())
        }
        for profile in profiles.values()
    ]
    counted = sum(not names for names in left)
    print(f"{counted} of {len(left)} profiles are fully counted ({counted / len(left):.0%}).")
    partly = sum(
        not names and any(STANDARD[rule].may_fall_short for rule in _rules(profile))
        for names, profile in zip(left, profiles.values(), strict=True)
    )
    print(f"{partly} of those have an ability that some positions name as not fully counted.")
    uses = Counter(name for names in left for name in names)
    alone = Counter(name for names in left if len(names) == 1 for name in names)
    print(f"{len(uses)} abilities are left. Profiles with each, and those that lack only it:")
    for name, count in sorted(uses.items(), key=lambda pair: (-pair[1], pair[0]))[: int(most)]:
        print(f"{count:5} {alone[name]:5}  {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
