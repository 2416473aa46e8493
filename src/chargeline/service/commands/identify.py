"""What kind of file a player has dropped or pasted, and how its text reads."""

from dataclasses import dataclass

from chargeline.core.data import Data
from chargeline.files.decoding import USUAL_ENCODINGS, decode
from chargeline.files.importing.identifying import Kind, identify_binary, identify_text
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf, Upload

_PREVIEW_LINES, _PREVIEW_WIDTH = 12, 200


class Request(Upload):
    content: str | None = None


@dataclass(frozen=True, slots=True)
class Identified(Data):
    """What a file is.

    `encoding` is the one that `preview` was read in, and `encodings` are others to offer.
    """

    kind: Kind
    game: str | None
    encoding: str | None = None
    preview: str = ""
    encodings: tuple[str, ...] = USUAL_ENCODINGS


def run(request: Request, caller: Caller) -> JsonOf[Identified]:
    content = request.file("content", request.content)
    if isinstance(content, bytes) and (kind := identify_binary(content)):
        return request.json_of(Identified(kind, None if kind == "unknown" else "bataille"))
    text, codec = decode(content, request.encoding, request.lang)
    lines = text.lstrip("\ufeff").splitlines()
    # The lines that a wrong encoding would garble are the ones to show.
    telling = [line for line in lines if not line.isascii()] or lines
    preview = "\n".join(line[:_PREVIEW_WIDTH] for line in telling[:_PREVIEW_LINES])
    return request.json_of(Identified(*identify_text(text), codec, preview))
