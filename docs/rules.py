"""Writes the pages of rules and their figures from the catalogue: `python docs/rules.py`."""

import re
from itertools import groupby, product
from pathlib import Path

from chargeline.service import figures
from chargeline.text import ENGLISH, Translator, languages, reference

FOLDER = Path(__file__).parent


def pages():
    """Each page's path and text."""
    for game in reference.GAMES.values():
        for lang in languages():
            suffix = "" if lang == ENGLISH else f".{lang}"
            yield FOLDER / f"rules-{game}{suffix}.md", "\n\n".join(blocks(game, lang)) + "\n"


def blocks(game, lang):
    translator, marks = Translator(lang), reference.marks(lang)
    yield "<!-- Written by docs/rules.py from src/chargeline/text. Edit the catalogue. -->"
    yield f"# {translator.say(f'rules.page.{game}')}"
    yield translator.say("rules.page.about")
    yield "\n".join(f"- **{mark['title']}**: {mark['text']}" for mark in marks.values())
    rules = [reference.rule(name, lang) for name in reference.find(game) if name in reference.MARKS]
    for name, members in groupby(rules, lambda rule: rule.section):
        section = reference.section(name, lang)
        yield f"## {name} {section.title}"
        yield from paragraphs(section.text or "")
        for rule in members:
            heading = translator.say(
                "phrase.aside", text=rule.title, aside=marks[rule.mark]["title"]
            )
            yield f"### {rule.id} {heading}"
            yield from paragraphs(rule.text)
            if rule.id in figures.cases():
                yield f"![{rule.title}]({figure_path(rule.id, lang)})"
            if rule.example:
                yield "> " + paragraphs(translator.say("rules.page.example", text=rule.example))[0]


def figure_path(rule, lang):
    """Rules that share a figure share its file."""
    return f"images/rules/{figures.cases()[rule]['x-figure']['rules'][0]}.{lang}.svg"


def paragraphs(text):
    return re.sub(r"[*_<`]", r"\\\g<0>", text).splitlines()


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, encoding="utf-8")
    for rule, lang in product(figures.cases(), languages()):
        (FOLDER / figure_path(rule, lang)).write_text(figures.figure(rule, lang), encoding="utf-8")
