from tests.surface import PINNED, is_documented, surface


def test_what_the_docs_show_is_pinned_and_stays():
    pinned, present = set(PINNED.read_text("utf-8").splitlines()), surface()
    assert sorted(pinned - present) == [], "programs rely on these"
    assert sorted(set(filter(is_documented, present)) ^ pinned) == [], "run python -m tests.surface"
