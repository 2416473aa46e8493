import os
from contextlib import ExitStack
from functools import cache, partial

import pytest

from tests.web.player import device, visiting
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


@pytest.fixture(scope="session")
def page_server():
    """As `server`. Fetching the page's hundred files anew would be half the cost of a test."""
    with serving(cached=True) as running:
        yield running.url


@pytest.fixture(scope="session")
def devices(browser):
    """One browser for each kind of device, shared between the tests for the sake of its cache."""
    return cache(partial(device, browser))


@pytest.fixture
def seat(devices, page_server):
    """Seats a player, whose browser is emptied afterwards."""

    def sit(phone, locale="en"):
        context = devices(phone=phone, locale=locale)
        stack.callback(_empty, context)
        return stack.enter_context(visiting(context, page_server, phone=phone))

    with ExitStack() as stack:
        yield sit


def _empty(context):
    # A tab saves itself as it closes, and when another tab changes the store.
    for page in context.pages:
        page.evaluate("() => { Storage.prototype.setItem = () => {}; }")
    for page in context.pages:
        page.evaluate("localStorage.clear()")
        page.close()


@pytest.fixture
def player(seat):
    return seat(phone=False)


@pytest.fixture
def on_phone(seat):
    return seat(phone=True)


@pytest.fixture(params=["mouse", "touch"])
def anyone(request, seat):
    return seat(phone=request.param == "touch")
