"""Every language says the same things, with the same values in them."""

import ast
import json
import re
from string import Formatter

import pytest

from chargeline.text import Translator
from chargeline.text.catalogue import FOLDER, languages, locale_language, topic

OTHERS = [lang for lang in languages() if lang != "en"]
STYLES = re.compile(
    r"|up|down|exact|name|weapon|side|word|signed|percent|decimal|dice|mods|amounts|sentences"
    r"|count/[^/]*/[^/]*"
)
# Placeholders, examples of commands and keys, and the one term that the rules spell with a wide 2.
TYPED = r"(?m)\{[^{}]*\}|「[^」]*[:!][^」]*」|^  .*|[a-z-]+: |。\? |２倍"
# Words that the catalogue has another for, such as HEX, 補正, アビリティ and 作戦.
SYNONYMS = (
    "ヘクス|修正|能力(?!値)|計画|プラン|後退|サイコロ|フォルダー|フラグ|呪文|ゴール|機能不全"
    "|破壊|射程内|ディセーブル|目標[をの]宣言|La Bataille|Warmachine"
)


def entries(lang):
    def flat(prefix, value):
        if isinstance(value, dict):
            for key, item in value.items():
                yield from flat(f"{prefix}.{key}", item)
        else:
            yield prefix, value

    for path in sorted((FOLDER / lang).rglob("*.toml")):
        name = ".".join(path.relative_to(FOLDER / lang).with_suffix("").parts)
        yield from flat(name, topic(lang, name))


def placeholders(code, text):
    # The rule reference is shown as it is written, and is never filled in.
    if code.startswith("rules.") or not isinstance(text, str):
        return {}
    found = Formatter().parse(text)
    return {key: style for _, key, style, _ in found if key not in (None, "to-charge")}


@pytest.mark.parametrize("lang", OTHERS)
def test_same_keys_and_placeholders(lang):
    english, other = dict(entries("en")), dict(entries(lang))
    assert sorted(english.keys() ^ other.keys()) == []
    assert [
        code
        for code in english
        if placeholders(code, english[code]).keys() != placeholders(code, other[code]).keys()
    ] == []


@pytest.mark.parametrize("lang", languages())
def test_every_style_is_known(lang):
    assert [
        (code, style)
        for code, text in entries(lang)
        for style in placeholders(code, text).values()
        if not STYLES.fullmatch(style)
    ] == []


def japanese():
    """Every Japanese text that a player reads, less the parts that he types."""
    page = json.loads((FOLDER.parent / "web/static/lang/ja.json").read_text("utf-8"))
    for code, text in [*entries("ja"), *page.items()]:
        # The index holds the other words that a player may search by.
        if not code.startswith("rules.index."):
            yield code, re.sub(TYPED, "_", text)


def test_japanese_punctuation_is_full_width_and_figures_are_not():
    half_width = r"[()?!]|:(?![^ -~]*[!-~]|名前)|[^ -~]: |_: |[０-９Ａ-ｚ＋−～　]"
    assert [code for code, text in japanese() if re.search(half_width, text)] == []


def test_japanese_has_one_word_for_one_thing():
    found = ((code, re.search(SYNONYMS, text)) for code, text in japanese())
    assert [(code, word[0]) for code, word in found if word] == []


def test_japanese_names_a_side_in_japanese():
    assert Translator("ja").say("cli.play.their-turn", side="coalition") == "連合軍の番です。"
    assert Translator("ja").say("cli.play.their-turn", side="Bob") == "Bobの番です。"


def test_every_code_in_the_source_is_in_the_catalogue():
    english = dict(entries("en"))
    topics = {code.rpartition(".")[0] for code in english}
    strings = {
        node.value
        for path in FOLDER.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    codes = {
        text
        for text in strings - topics
        if re.fullmatch(r"[a-z.-]+[a-z]", text) and text.rpartition(".")[0] in topics
    }
    assert len(codes) > 100
    assert sorted(codes - english.keys()) == []


@pytest.mark.parametrize(
    ("setting", "lang"), [("ja_JP.UTF-8", "ja"), ("C", "en"), ("de_DE.UTF-8", "en")]
)
def test_the_locale_picks_the_language(monkeypatch, setting, lang):
    monkeypatch.setenv("LC_ALL", setting)
    assert locale_language() == lang


def test_a_players_braces_stay_text():
    translator = Translator("en", {"jack": "{statistic}"})
    said = translator.say("step.missing-statistic", piece="jack", statistic="{piece}")
    assert said.startswith("{statistic} has no “{piece}”")
