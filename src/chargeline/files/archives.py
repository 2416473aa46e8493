"""ZIP files and the XML in them, read within a stated size."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit

ZIP_SIGNATURE = b"PK\x03\x04"


@contextmanager
def opened(content: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # Other methods are unpacked with no regard for the size that was asked for.
            if any(
                part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
                for part in archive.infolist()
            ):
                raise NotImplementedError("unusual compression")
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise BadScenario(Fault("import.bad-zip", {"cause": str(error)[:200]})) from None


def unpack(archive: zipfile.ZipFile, name: str, limit: str) -> bytes:
    """One part. No more is unpacked than the size that it claims."""
    size = archive.getinfo(name).file_size
    within_limit(limit, size)
    with archive.open(name) as stream:
        return stream.read(size)


def parse_xml(content: bytes) -> Element:
    try:
        root: Element = ElementTree.fromstring(content)
    except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
        raise BadScenario(Fault("import.bad-xml", {"cause": str(error)[:200]})) from None
    return root
