"""SVG as PNG, through the optional `png` extra."""

from chargeline.core.errors import BadScenario, Fault


def png(svg: str) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise BadScenario(Fault("drawing.no-png")) from None
    return bytes(svg_to_bytes(svg_string=svg, zoom=2, sans_serif_family="DejaVu Sans"))
