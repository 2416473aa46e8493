"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from chargeline import cli

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
WITH_PYTHON = [page for page in PAGES if ">>> " in page.read_text("utf-8")]
COMMANDS = [
    line
    for name in ("README.md", "README.ja.md")
    for line in re.findall(r"(?m)^\./run (?!serve)(\w.*)", (ROOT / name).read_text("utf-8"))
]


@pytest.mark.parametrize("page", WITH_PYTHON, ids=lambda page: page.name)
def test_python_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(page), False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("line", COMMANDS)
def test_readme_commands(line, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert cli.run(shlex.split(line)) == 0
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
