import pytest

from tests.cli.play.helpers import DUEL


@pytest.fixture(autouse=True)
def duel(folder):
    (folder / "duel.yaml").write_text(DUEL)


@pytest.fixture
def play(run):
    """The prompt, fed from a pipe as a player would type."""
    return lambda line, *lines: run(f"play {line}", typed="".join(f"{one}\n" for one in lines))
