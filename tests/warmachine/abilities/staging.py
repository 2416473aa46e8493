"""A table on which one clause should apply, built from nothing but its own conditions."""

from dataclasses import replace

from chargeline.warmachine.abilities import conditions as c
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.held import earned_by, using
from chargeline.warmachine.position import (
    STATUSES,
    TYPES,
    Circle,
    Dismounted,
    Gun,
    Model,
    Position,
    Spell,
    Terrain,
    Weapon,
)
from chargeline.warmachine.table.geometry import along

CENTRE = (24, 24)
HEADINGS = {"other": 0, "chosen": 60, "source": 180, "boss": 200}
HEADINGS |= {"a": 300, "b": 120, "c": 240, "d": 90, "e": 270}
GRID = {"grid": (".MC",) * 6, "boxes": 18}
BASES = {"small": 30, "medium": 40, "large": 50, "extra-large": 80, "huge": 120}
FIELDS = {
    **{kind: {"type": kind} for kind in TYPES},
    **{f"{size}-base": {"base": base} for size, base in BASES.items()},
    **{status: {"status": frozenset({status})} for status in STATUSES},
    "cohort": {"type": "warjack"},
    "leader": {"type": "warcaster"},
    "own-leader": {"type": "warcaster", "side": "red"},
    "same-battlegroup": {"type": "warjack", "side": "red", "battlegroup": "boss"},
    "friend": {"side": "red"},
    "unit-mate": {"side": "red", "unit": "ours"},
    "larger": {"base": 40},
    "with-grid": GRID,
}
OPPOSITES = {
    "living": {"keywords": frozenset({"undead"})},
    "warrior": {"type": "warjack"},
    "small-base": {"base": 50},
}
KEYWORDS = ("undead", "construct", "concealed")
SPELLS = (Spell("bolt", cost=1, range=8, pow=10),)


def a_model(name, side):
    figures = dict.fromkeys(("spd", "mat", "rat", "aat"), 6) | {"defense": 12, "arm": 12}
    return Model(
        name, side, CENTRE, **figures, ctrl=12, boxes=5, max_boxes=9, focus=1, fury=1, max_fury=4,
        weapons=(Weapon("blade", range=1, pow=10),), guns=(Gun("gun", range=12, pow=10),),
        spells=SPELLS,
    )  # fmt: skip


class Stage:
    """`me` has the clause, or is reached by it from `source`. `way` picks among alternatives."""

    def __init__(self, ability, clause, lasting, role, way):
        self.ability, self.role, self.way = ability, role, way
        self.models = {"me": a_model("me", "red"), "other": a_model("other", "blue")}
        self.facts, self.arms_rules, self.terrain = {using(ability.id)}, set(), []
        self.change("me", unit="ours")
        self.owner = "me"
        if clause.who:
            negated = (one.test for one in clause.who.walk() if isinstance(one, c.Not))
            is_own = clause.of_template and any(
                vars(one) == {"trait": "another"} for one in negated
            )
            self.owner = "me" if is_own else "source"
            self.change(self.owner, unit="ours")
            self.meet(clause.who, "me", self.owner)
        self.meet(clause.condition, "me", "me")
        self.subject = "other"
        for test in filter(None, (clause.target, clause.each)):
            hit = any(getattr(one, "trait", "") == "among-hit" for one in test.walk())
            self.subject = "other" if hit else "chosen"
            self.change(self.subject)
            self.meet(test, self.subject, "me")
        if clause.cost.points and self.models[self.owner].type == "solo":
            self.change(self.owner, type="warcaster")
        if clause.cost.tokens or any(getattr(one, "per", None) for one in clause.effects):
            self.change(self.owner, tokens=max(1, clause.cost.tokens))
        self.on_weapon = not lasting and (ability.on_weapon or ability.offensive_spell)
        if self.on_weapon and not clause.who:
            self.arms_rules.add(ability.id)
        else:
            self.add(self.owner, "effects" if lasting else "rules", ability.id)
        for effect in clause.effects:
            self.prepare(effect, clause)

    def change(self, name, **fields):
        self.models[name] = replace(self.models.get(name) or a_model(name, "red"), **fields)

    def add(self, name, field, word):
        self.change(name)
        self.change(name, **{field: getattr(self.models[name], field) | {word}})

    def meet(self, test, name, seen_by):
        """Change the table so that `name` passes the test, as `seen_by` applies it."""
        match test:
            case c.Some():
                self.meet(test.tests[min(self.way, len(test.tests) - 1)], name, seen_by)
            case c.All():
                for part in test.tests:
                    self.meet(part, name, seen_by)
            case c.Not():
                self.fail(test.test, name)
            case c.About(role="self"):
                self.meet(test.test, seen_by, seen_by)
            case c.About():
                self.meet(test.test, self.party(test.role), seen_by)
            case c.Another() | c.FlankedBy():
                for helper in "abcde"[: test.least]:
                    self.change(helper, weapons=(Weapon("pike", range=4, pow=9),))
                    self.meet(test.test, helper, seen_by)
            case c.Fact():
                self.facts.add(earned_by(self.ability.id) if test.word == "earned" else test.word)
            case c.Keyword():
                self.add(name, "keywords", test.word)
                self.change(name, **FIELDS.get(test.word, {}))
            case c.Has():
                self.add(name, "rules", test.ability)
            case c.WeaponIs():
                self.arms_rules.add(f"damage-type-{test.word}")
            case c.Knows():
                self.change(name, spells=(Spell(test.spell),))
            case c.Tokens():
                self.change(name, tokens=test.least)
            case c.Crippled():
                self.add(name, "crippled", test.system)
            case c.Is():
                self.become(test.trait, name, seen_by)

    def party(self, role):
        if role == "leader" and self.models["me"].type == "warcaster":
            return "me"
        if role == "leader" and "boss" not in self.models:
            self.change("boss", type="warcaster")
        itself = {"attacking": "attacker", "attacked": "target"}.get(self.role)
        return {"self": "me", itself: "me", "source": self.owner, "leader": "boss"}.get(
            role, "other"
        )

    def fail(self, test, name):
        """Most tests fail as the table is. These are the ones that a plain model passes."""
        match test:
            case c.Some():
                for part in test.tests:
                    self.fail(part, name)
            case c.About():
                self.fail(test.test, self.party(test.role))
            case c.Is(trait=trait) if trait in OPPOSITES and name != "me":
                self.change(name, **OPPOSITES[trait])
            case c.Is(trait="in-sight"):
                self.terrain.append(Terrain("fog", "cloud", Circle(along(CENTRE, 0, 10), 4)))

    def become(self, trait, name, seen_by):
        self.change(name, **FIELDS.get(trait, {}))
        if trait in KEYWORDS:
            self.add(name, "keywords", trait)
        elif trait == "enemy":
            self.change(seen_by if name == "me" else name, side="blue", unit=None)
        elif trait == "sources-ally":
            self.change(name, side=self.models[self.owner].side)
        elif trait == "in-battlegroup":
            self.change(name, side="red", battlegroup=seen_by)
        elif trait == "same-battlegroup":
            self.change("boss", type="warcaster")
        elif trait == "touching-unit-mate":
            self.change("me", type="trooper")
            self.change("a", type="trooper", unit="ours")
        elif trait == "under-animus":
            self.add(name, "effects", "test-animus")
        elif trait == "used":
            self.add(name, "used", self.ability.id)
        elif trait == "on-several-weapons":
            pair = Weapon("pair", pow=9, count=2, rules=frozenset({self.ability.id}))
            self.change(name, weapons=(pair,))
        elif trait == "below-strength":
            self.change(name, unit="thinned")
            self.change("e", unit="thinned", boxes=0, destroyed=True)
        elif trait == "with-tokens":
            self.change(name, tokens=1)
        elif trait == "under-enemy-spell":
            self.add(name, "effects", "parasite" if self.models[name].side == "red" else "fury")
        elif trait == "under-own-spell":
            self.add(name, "effects", "fury")
            self.change(seen_by, spells=(Spell("fury"),))
        elif trait == "above-base-arm":
            self.add(name, "rules", "protective-plates")
        elif trait == "silenced":
            self.add(name, "effects", "test-silence")
        elif trait.endswith("in-template"):
            maker = self.owner if name == "me" else "me"
            whole = Circle(CENTRE, 30)
            self.terrain.append(Terrain(trait, "hazard", whole, by=maker, ability=self.ability.id))
        elif trait in ("in-forest", "in-water", "in-cloud"):
            self.terrain.append(Terrain(trait, trait[3:], Circle(CENTRE, 9)))

    def prepare(self, effect, clause):
        """Give an effect something to act on."""
        everyone, to = list(self.models), getattr(effect, "to", None)
        if to == "leader":
            self.change(self.party("leader"), side="blue" if clause.by else "red")
        if isinstance(effect, events.Return):
            unit = "ours" if effect.to == "self" else "theirs"
            self.change(self.subject, unit=unit)
            keywords = frozenset({effect.keyword or ""})
            self.change("c", unit=unit, keywords=keywords, boxes=0, destroyed=True)
            if not effect.inches:
                self.change("me" if to == "self" else "other", destroyed=True)
        elif isinstance(effect, events.RollDamage) and effect.pow == "gun":
            gun = replace(self.models[self.owner].guns[0], rules=frozenset({self.ability.id}))
            self.change(self.owner, guns=(gun,))
        elif isinstance(effect, events.Dismount):
            self.change("me", dismounted=Dismounted(boxes=5))
        elif isinstance(effect, events.PlaceNear) and not effect.inches:
            # The model whose place is taken has just left it.
            self.change("other", destroyed=bool(clause.by))
        elif isinstance(effect, events.MarkBoxes):
            self.change("other", **GRID)
            self.facts.add("column 1")
        elif isinstance(effect, events.Sustain):
            self.facts.add("own-activation")
        elif isinstance(effect, events.Expire):
            word = effect.what[0]
            for name in everyone:
                ours = self.models[name].side == "red"
                spell = {"animi": "test-animus", "spells": "fury"}.get(word, word)
                spell = ("parasite" if ours else "fury") if word.startswith("enemy-") else spell
                self.add(name, "status" if word in STATUSES else "effects", spell)
        elif isinstance(effect, events.StandUp):
            self.add(self.subject if clause.by else "me", "status", "knocked-down")
        elif isinstance(effect, events.Choose):
            option = self.ability.one_of[0]
            self.arms_rules.add(option) if self.on_weapon else self.add("me", "rules", option)
        elif isinstance(effect, events.Points) and effect.tokens < 0:
            holder = "me" if to == "self" else self.subject
            self.change(holder, tokens=self.models[holder].tokens or 1)
        elif isinstance(effect, events.Points) and effect.most == 1:
            self.change("me", focus=0, fury=0)
        elif isinstance(effect, events.Cast):
            self.change("boss", type="warcaster")
            self.change("me", type="warcaster") if effect.pays else None
            self.change("e", side="blue") if self.models["other"].side == "red" else None
            self.add("me", "rules", "arcane-bolt-attack")
        elif isinstance(effect, events.Advance) and effect.inches == "slammed":
            self.facts.add("slammed 3")

    def position(self, gap, library):
        """Its enemies, and any model chosen, stand `gap` inches from `me`. The rest touch it."""
        me, placed = self.models["me"], []
        for name, model in self.models.items():
            apart = (
                me.radius + model.radius + (gap if model.side != me.side or name == "chosen" else 0)
            )
            at = CENTRE if model is me else along(CENTRE, HEADINGS[name], apart)
            placed.append(replace(model, at=at))
        return Position(tuple(placed), tuple(self.terrain), abilities=library)

    def arms(self):
        rules = frozenset(self.arms_rules)
        if "melee" in self.facts or "power-attack" in self.facts or "trample" in self.facts:
            self.facts |= {"melee", *["power-attack"] * ("trample" in self.facts)}
            return Weapon("trample" if "trample" in self.facts else "blade", pow=10, rules=rules)
        self.facts.add("magic" if "magic" in self.facts else "ranged")
        aoe = 2 if self.facts & {"area", "blast"} else None
        return Gun("gun", range=12, pow=9, aoe=aoe, blast=5, rules=rules)
