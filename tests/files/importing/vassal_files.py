"""Invented VASSAL modules and saved games."""

import io
import struct
import zipfile

BOARD = "VASSAL.build.module.map.boardPicker.board"
DX, DY = 87, 100


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def module(sideways=False, numbering="HexGridNumbering", pictures=True, **more):
    """Its first hex is centred on 50, 50 of a board 2000 pixels square, in a margin of 30."""
    settings = " ".join(f'{key}="{value}"' for key, value in {"stagger": "false", **more}.items())
    build = f"""<VASSAL.launch.BasicModule name="Heath">
      <VASSAL.build.module.Map mapName="Field" edgeWidth="30" edgeHeight="30">
      <VASSAL.build.module.map.BoardPicker>
      <VASSAL.build.module.map.boardPicker.Board name="West" image="west.gif">
      <{BOARD}.ZonedGrid>
        <{BOARD}.mapgrid.Zone name="Dead pile" path="1800,0;2000,0;2000,200;1800,200"/>
        <{BOARD}.HexGrid dx="{DX}" dy="{DY}" x0="50" y0="50" sideways="{str(sideways).lower()}">
          <{BOARD}.mapgrid.{numbering} {settings}/>
        </{BOARD}.HexGrid>
      </{BOARD}.ZonedGrid>
      </VASSAL.build.module.map.boardPicker.Board>
      </VASSAL.build.module.map.BoardPicker>
      </VASSAL.build.module.Map></VASSAL.launch.BasicModule>"""
    picture = b"GIF89a" + struct.pack("<HH", 2000, 2000) + bytes(30)
    return (
        zipped({"buildFile.xml": build, "images/west.gif": picture}) if pictures else build.encode()
    )


def centre(label):
    column, row = int(label[:2]) - 1, int(label[2:]) - 1
    return 80 + column * DX, 80 + row * DY + column % 2 * DY // 2


def counter(name, at, turns=0, status=-1, losses=1):
    """`turns` are twelfths, clockwise. A level below 0 is a layer that is off."""
    traits = [
        ("rotate;12;;;;", str(turns)),
        (layer("Status", "+ Square,+ Routed"), f"{status};"),
        (layer("Losses", ",,"), str(losses)),
        (f"piece;;;art.png;{name}".replace("/", "\\/"), "null;0;0;7"),
    ]
    kinds, states = (
        "".join(part + "\\" * i + "\t" for i, part in enumerate(parts[:-1])) + parts[-1]
        for parts in zip(*traits, strict=True)
    )
    return f"{kinds}/{states}", centre(at) if isinstance(at, str) else at


def layer(name, levels):
    return f"emb2;;2;;;2;;;2;;;;1;false;0;0;a,b,c;{levels};true;{name};;;false;;1"


def save(*counters, form="hex", more=()):
    commands = ["begin_save", "FieldBoardPicker\tWest\t0\t0"]
    for number, (piece, (x, y)) in enumerate(counters):
        commands += [f"+/{number}/{piece}\\", f"+/s{number}/stack/Field;{x};{y};{number}"]
    text = "\x1b".join([*commands, "end_save", *more]).encode()
    hidden = b"\xa3" + bytes(byte ^ 0xA3 for byte in text)
    forms = {"hex": b"!VCSK" + hidden.hex().encode(), "raw": b"VOBS" + hidden, "plain": text}
    return zipped({"savedGame": forms[form]})
