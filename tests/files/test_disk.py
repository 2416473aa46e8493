"""Writing a player's file never destroys other work."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from chargeline import BadScenario, load
from chargeline.files import disk
from chargeline.text import examples

posix = pytest.mark.skipif(os.name != "posix", reason="links and modes")
DUEL = """\
game: warmachine  # mine
models:
  - {id: a, side: red, at: [10, 10], spd: 6, mat: 6, weapons: [{id: axe, pow: 12}]}
  - {id: b, side: blue, at: [10, 16], def: 13, arm: 15}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "duel.yaml").write_text(DUEL)
    return tmp_path / "duel.yaml"


def refused(save, *args):
    with pytest.raises(BadScenario) as raised:
        save(*args)
    return raised.value.faults[0].code


def test_a_failed_write_leaves_the_old_file_and_no_other(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert refused(disk.write, file, "new", disk.anything) == "file.cannot-write"
    assert [path.read_text() for path in file.parent.iterdir()] == [DUEL]


@posix
def test_a_write_keeps_links_and_permissions(file):
    file.chmod(0o600)
    (link := file.with_name("link")).symlink_to(file)
    disk.write(link, "new", disk.anything)
    assert (link.is_symlink(), file.read_text()) == (True, "new")
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_read_only_file_is_not_replaced_even_by_force(file):
    file.chmod(0o444)
    assert refused(disk.write, file, "new", disk.anything) == "file.read-only"
    assert file.read_text() == DUEL


def test_the_next_save_clears_what_a_kill_left(file):
    for name in (".chargeline.0123abcd.tmp", ".duel.mine.tmp"):
        file.with_name(name).touch()
    disk.write(file.with_name("duel.played-2.yaml"), "new")
    assert [path.name for path in file.parent.glob(".*")] == [".duel.mine.tmp"]


@posix
def test_of_many_writers_one_gets_a_new_name(tmp_path):
    def write(number):
        try:
            disk.write(tmp_path / "new", str(number))
        except disk.Occupied:
            return []
        return [str(number)]

    with ThreadPoolExecutor(8) as pool:
        winners = [one for won in pool.map(write, range(24)) for one in won]
    assert winners == [(tmp_path / "new").read_text()]


def test_the_file_that_was_loaded_takes_any_record(file):
    game = load(file).play("charge a b")
    for one in (game.play("move direct"), game, game.undo().play("activate a")):
        one.save(file)
        assert load(file).record == one.record


def test_another_file_takes_only_its_own_continuation(file):
    game, out = load(file).play("charge a b"), file.with_name("out.yaml")
    game.save(out)
    game.play("move direct").save(out)
    assert refused(game.play("move 90 5.5").save, out) == "file.occupied"
    assert refused(game.save, out) == "file.occupied"
    assert load(out).record == ("charge a b", "move direct")
    game.save(out, force=True)
    assert load(out).record == ("charge a b",)


@pytest.mark.parametrize(
    "edited",
    [DUEL + "# later\n", DUEL + "note: later\n", DUEL.replace("arm: 15", "arm: 16"),
     DUEL + "play: [activate a]\n", DUEL + "half: [typed\n"],
)  # fmt: skip
def test_an_edit_on_disk_is_noticed(file, edited):
    game = load(file).play("charge a b")
    file.write_text(edited)
    assert refused(game.save, file) == "file.occupied"
    assert file.read_text() == edited


@posix
def test_names_are_relative_to_the_real_file(tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "army.yaml").write_text("profiles: {hero: {spd: 6}}")
    (home / "game.yaml").write_text(DUEL + "profiles: {file: army.yaml}\n")
    (link := tmp_path / "link.yaml").symlink_to(home / "game.yaml")
    load(home / "game.yaml").play("activate a").save(link)
    load(link).play("charge a b").save(link)
    assert "file: army.yaml" in link.read_text()
    assert load(home / "game.yaml").record == ("activate a", "charge a b")


@pytest.mark.parametrize("out", ["out.yaml", "out.json"])
def test_playing_on_sets_aside_what_the_old_record_expected(tmp_path, out):
    (tmp_path / "in.yaml").write_text(examples.text("out-of-range"), "utf-8")
    game = load(tmp_path / "in.yaml")
    game.save(tmp_path / out)
    assert load(tmp_path / out).scenario.expect
    game.play("set captain def 12").save(tmp_path / out)
    assert load(tmp_path / out).scenario.expect is None
    assert "x-expect" in (tmp_path / out).read_text("utf-8")
