"""No way of leaving, and no other writer, loses a step."""

import os
import random
import signal
from contextlib import suppress

import pytest

import chargeline
from chargeline.cli.call import Call
from chargeline.cli.play.opening import open_prompt
from tests.cli.play.helpers import DUEL, after, record
from tests.effort import scaled


def opened(file="duel.yaml"):
    return open_prompt(Call("en", as_json=False), {"file": file})


def test_the_players_file_changes_only_on_save(play, folder):
    play("duel.yaml")
    assert not list(folder.glob("*.played*"))
    play("duel.yaml", "charge horse")
    assert (folder / "duel.yaml").read_text() == DUEL
    done = play("duel.yaml", "declare horse", "save", "charge horse")
    assert "An earlier game from this file is in duel.played.yaml" in done.words
    assert record("duel.yaml") == ["declare horse", "charge horse"]
    assert (folder / "duel.yaml").read_text().startswith("# A comment to keep.")
    assert [path.name for path in folder.glob("*.played*")] == ["duel.played.yaml"]
    play("duel.played.yaml", "move 2011")
    assert record("duel.played.yaml") == ["charge horse", "move 2011"]


def test_saving_over_another_file_must_be_asked_twice_running(play):
    play("duel.yaml", "charge horse", "save narrow-gap.yaml", "show", "save narrow-gap.yaml")
    assert chargeline.load("narrow-gap.yaml").game == "warmachine"
    play("duel.yaml", "charge horse", "save narrow-gap.yaml", "save narrow-gap.yaml")
    assert record("narrow-gap.yaml") == ["charge horse"]


def test_the_file_to_keep_it_in_must_not_hold_another_game(play):
    file = after("declare horse")
    assert play(f"duel.yaml --save {file}", "charge horse").status == 2
    assert record(file) == ["declare horse"]
    play(f"duel.yaml --save {file} --force", "charge horse")
    assert record(file) == ["charge horse"]


@pytest.mark.parametrize(("step", "status"), [("move 2030", 1), ("square nobody", 2)])
def test_a_record_that_cannot_all_be_played_opens_and_is_left_whole(play, folder, step, status):
    text = f"{DUEL}play: [charge horse, {step}, move 2012]\n"
    (folder / "old.played.yaml").write_text(text)
    done = play("old.played.yaml", "move 2011", "save", "save old.played.yaml")
    assert done.status == status and "line 10" in done.words
    assert (folder / "old.played.yaml").read_text() == text
    assert record("old.played-2.yaml") == ["charge horse", "move 2011"]


def test_two_prompts_have_a_file_each(capsys):
    first, second = opened(), opened()
    for prompt in (first, second):
        prompt.run_line("charge horse")
    second.run_line("move 2011")
    for prompt in (first, second):
        prompt.run_line("save")
    assert "duel.yaml has changed on disk" in capsys.readouterr().out
    assert record("duel.yaml") == ["charge horse"]
    assert record("duel.played-2.yaml") == ["charge horse", "move 2011"]


@pytest.mark.parametrize("last", [lambda one: one.run_line("move 2011"), lambda one: one.leave()])
def test_an_edit_on_disk_and_the_game_are_both_kept(folder, capsys, last):
    prompt = opened()
    prompt.run_line("charge horse")
    (folder / "duel.played.yaml").write_text(DUEL + "# edited\n")
    last(prompt)
    assert "This game is now in duel.played-2.yaml" in " ".join(capsys.readouterr().out.split())
    assert (folder / "duel.played.yaml").read_text() == DUEL + "# edited\n"
    assert record("duel.played-2.yaml") == list(prompt.session.game.record)


def test_a_game_that_cannot_be_kept_is_printed(play, folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    done = play("duel.yaml", "charge horse", "move 2011")
    assert done.status == 2
    assert done.out.endswith("  - charge horse\n  - move 2011\n")


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_no_way_of_leaving_loses_a_step(start, name):
    process = start("play duel.yaml")
    process.stdin.write(b"charge horse\nmove 2011\n# waiting\n")
    process.stdin.flush()
    next(line for line in process.stdout if b"# waiting" in line)
    process.send_signal(getattr(signal, name))
    assert process.stderr.read() == b""
    assert record("duel.played.yaml") == ["charge horse", "move 2011"]


class Killed(BaseException):
    pass


def kill_during(prompt, line, call):
    """Stop the prompt dead at its next `os.CALL`: it tidies nothing, as after SIGKILL."""
    with pytest.MonkeyPatch.context() as patch, suppress(Killed):

        def die(*_):
            patch.setattr(os, "unlink", lambda *_: None)
            raise Killed

        patch.setattr(os, call, die)
        prompt.run_line(line)


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_two_prompts_edits_and_kills_lose_nothing(folder, seed):
    rng, prompts, kept = random.Random(seed), [opened(), opened()], set()
    for turn in range(1, 41):
        files, who = sorted(folder.glob("duel*.yaml")), rng.randrange(2)
        prompt, file, step = prompts[who], rng.choice(files), f"set foot melee {turn}"
        save = rng.choice(["save", "save", "save duel-copy.yaml", f"save {file.name}"])
        match rng.choice(["step", "step", "step", "save", "edit", "kill", "quit"]):
            case "step":
                prompt.run_line(step)
                assert prompt.session.game.record[-1] == step
                kept.add(f"- {step}\n")
            case "save":
                prompt.run_line(save)
                # A second `save` would be the player's yes to replacing the file.
                prompt.run_line("log 1")
            case "edit":
                file.write_text(f"# edit {turn}\n{file.read_text()}")
                kept.add(f"# edit {turn}\n")
            case "kill":
                call = rng.choice(["fsync", "link", "replace"])
                kill_during(prompt, rng.choice([step, save]), call)
                prompts[who] = opened(rng.choice(sorted(folder.glob("duel*.yaml"))).name)
            case "quit":
                prompt.leave()
                prompts[who] = opened(rng.choice(sorted(folder.glob("duel*.yaml"))).name)
        on_disk = "".join(path.read_text() for path in folder.glob("duel*.yaml"))
        assert [one for one in kept if one not in on_disk] == []
    prompts[0].run_line("set foot melee 99")
    assert not list(folder.glob(".*.tmp"))
    assert all(chargeline.load(path) for path in folder.glob("duel*.yaml"))
