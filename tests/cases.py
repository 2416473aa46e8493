"""The casebook: scenario files, each with the answer that it expects."""

import re
from pathlib import Path

from chargeline.service import figures

FOLDER = Path(__file__).parent / "casebook"


def cases(game="*"):
    """Each case as (name, text)."""
    for path in sorted([*FOLDER.glob(f"{game}/*.yaml"), *figures.FOLDER.glob(f"{game}.yaml")]):
        for text in re.split(r"(?m)^---\n", path.read_text("utf-8")):
            if title := re.search(r"(?m)^title: *(.*)", text):
                yield f"{path.parent.name}/{path.stem}: {title[1]}", text
