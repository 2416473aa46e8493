import os

import pytest

from tests.web.player import seated
from tests.web.serving import CHROMIUM, chromium, serving


@pytest.fixture(scope="session")
def server():
    """The address of a running `chargeline serve`."""
    with serving() as running:
        yield running.url


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        if os.environ.get("CI"):
            pytest.fail("Chromium is not installed")
        pytest.skip("Chromium is not installed: .ci/run installs it")
    with chromium() as launched:
        yield launched


@pytest.fixture
def player(browser, server):
    with seated(browser, server) as seat:
        yield seat


@pytest.fixture
def on_phone(browser, server):
    with seated(browser, server, phone=True) as seat:
        yield seat


@pytest.fixture(params=["mouse", "touch"])
def anyone(request):
    return request.getfixturevalue("player" if request.param == "mouse" else "on_phone")
