"""The docs' examples run, and their links lead somewhere."""

import doctest
import io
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


@pytest.mark.parametrize("game", ["warmachine", "bataille"])
def test_a_walk_through(game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / f"docs/first-{game}.md").read_text("utf-8")
    blocks = re.findall(r"(?s)(?:`([\w.]+)`:\n\n)?```\w+\n(.*?)```", text)
    assert len(blocks) > 3
    for name, block in blocks:
        if name:
            with Path(name).open("a", encoding="utf-8") as file:
                file.write(block)
            continue
        for line in block.splitlines():
            monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
            assert cli.run(shlex.split(line)[1:]) == 0, (line, capsys.readouterr())
