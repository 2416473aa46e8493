"""A clean scenario as tidy YAML, which every YAML library reads alike, or as JSON."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Mapping
from typing import Any

import yaml

from chargeline.core.data import Json
from chargeline.core.steps import spell
from chargeline.files.profiles import inherited

PIECE_LISTS = ("models", "units", "leaders")
_ONE_TO_A_LINE = (*PIECE_LISTS, "terrain", "play", "profiles")
_FIRST_KEYS = ("id", "name", "side", "profile")
_WIDTH = 100
_INVISIBLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class _Dumper(yaml.SafeDumper):
    """Indents its lists, and breaks a long line only between the outermost items."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)

    def check_simple_key(self) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        return '"' if super().choose_scalar_style() else ""

    def expect_node(self, *args: Any, **kwargs: Any) -> None:
        self.best_width = sys.maxsize
        super().expect_node(*args, **kwargs)
        self.best_width = _WIDTH - 20 if self.flow_level == 1 else sys.maxsize


# PyYAML quotes what YAML 1.1 would not read as text. These are YAML 1.2's numbers and 1.1's
# one-letter truth values, and then the signs that our own reader takes for punctuation.
_Dumper.add_implicit_resolver(
    "!quote", re.compile(r"(?:[-+.\d_eE]+|0o\d+|[yYnN])$|\W|.*[^\w./'+*&() -]"), None
)


def _node(value: Any) -> yaml.Node:
    """A YAML node: in brackets if short or free of mappings, else a line to each entry."""
    if isinstance(value, float):
        tag = "int" if (number := spell(value)).lstrip("-").isdigit() else "float"
        return yaml.ScalarNode(f"tag:yaml.org,2002:{tag}", number)
    if isinstance(value, str):
        return yaml.ScalarNode("tag:yaml.org,2002:str", str(value))
    if not isinstance(value, dict | list):
        return yaml.representer.SafeRepresenter().represent_data(value)
    flat = json.dumps(value, ensure_ascii=False).replace('"', "")
    is_short = len(flat) < _WIDTH - 20
    brackets = is_short or ("{" not in flat[1:] and (isinstance(value, list) or "id" in value))
    if isinstance(value, list):
        items = list(map(_node, value))
        return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=brackets)
    pairs = [(_node(key), _node(item)) for key, item in value.items()]
    return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=brackets)


def _serialize(node: yaml.Node) -> str:
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True)
    return text


def block(value: dict[str, Any] | list[Any]) -> str:
    """A mapping or a list as YAML, with a line or more to each entry."""
    root: Any = _node(value)
    root.flow_style = False
    for key, node in root.value if isinstance(value, dict) else ():
        if key.value in _ONE_TO_A_LINE and isinstance(node, yaml.CollectionNode):
            node.flow_style = False
    return _serialize(root)


def to_yaml(data: Mapping[str, Any]) -> str:
    return block(shortened(data))


def scalar(text: str) -> str:
    """Text as a YAML scalar that may stand anywhere, even between brackets."""
    return one_line([text])[1:-1]


def one_line(value: dict[str, Any] | list[Any]) -> str:
    # Lines break only between the outermost brackets.
    outer = yaml.SequenceNode("tag:yaml.org,2002:seq", [_node(value)], flow_style=True)
    return _serialize(outer).strip()[1:-1]


def to_json_text(data: Any) -> str:
    return quoted(data) + "\n"


def quoted(value: Any) -> str:
    """JSON that a YAML parser reads too."""
    text = json.dumps(value, ensure_ascii=False, indent=2)
    return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def shortened(data: Mapping[str, Any]) -> Json:
    """Pieces without what their profiles say, and with a single hex out of its brackets."""
    short = dict(data)
    for key in PIECE_LISTS:
        if key in data:
            short[key] = [_short_piece(piece, data.get("profiles", {})) for piece in data[key]]
    return short


def _short_piece(piece: Json, profiles: Json) -> Json:
    profile = profiles.get(piece.get("profile", ""))
    given = inherited(profile) if isinstance(profile, dict) else {}
    # Either of `boxes` and `grid` on a piece hides the other on its profile.
    both = "boxes" in piece and "grid" in piece
    short = {
        key: value
        for key, value in ({key: piece[key] for key in _FIRST_KEYS if key in piece} | piece).items()
        if given.get(key) != value or (both and key in ("boxes", "grid"))
    }
    if len(short.get("at", ())) == 1:
        short["at"] = short["at"][0]
    return short
