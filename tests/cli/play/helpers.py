import chargeline

DUEL = """\
# A comment to keep.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12,
     increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
"""
NAMED = DUEL.replace("id: horse,", "id: horse, name: 1st Cuirassiers,").replace(
    "id: foot,", "id: foot, name: プスコフ,"
)
TO_CONTACT = ("charge horse", "move 2011 2012 2013", "target foot", "move 2014", "pass square")


def after(*steps, file="after.yaml", scenario=DUEL):
    """The name of a file that holds the duel after `steps`."""
    chargeline.loads(scenario).play(*steps).save(file, force=True)
    return file


def record(file):
    return list(chargeline.load(file).record)


def refusals(done):
    return [(one.get("refusal") or one["errors"][0])["code"] for one in done.json["refused"]]
