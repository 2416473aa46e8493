import pytest


@pytest.fixture(autouse=True, scope="session")
def _own_settings(tmp_path_factory):
    """No test, nor any command that one starts, reads or writes the user's remembered answers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHARGELINE_SETTINGS", str(tmp_path_factory.mktemp("settings")))
        yield
