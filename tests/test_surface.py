from tests.surface import PINNED, surface


def test_the_public_surface_only_grows_and_only_on_purpose():
    pinned, present = set(PINNED.read_text("utf-8").splitlines()), set(surface())
    assert sorted(pinned - present) == [], "programs rely on these"
    assert sorted(present - pinned) == [], "if these are for good, run python -m tests.surface"
