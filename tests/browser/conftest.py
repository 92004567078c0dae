"""The site in Chromium, from a sub-folder of a plain host. `make test-site` runs these."""

from contextlib import ExitStack

import pytest

from pegpad_tools.dev.browser.chromium import chromium, hosting, site_folder, what_is_missing
from pegpad_tools.dev.browser.tab import Tab


@pytest.fixture(scope="session")
def browser():
    if missing := what_is_missing():
        pytest.skip(missing)
    with chromium() as started:
        yield started


@pytest.fixture
def host(browser):
    with hosting(site_folder()) as started:
        yield started


@pytest.fixture
def visitor(browser, host):
    """Makes a tab in a browser that has never seen the site. An error in a page fails the test."""
    faults = []

    def note_request(request):
        if not request.url.startswith((host.address, "blob:", "data:")):
            faults.append(f"asked for {request.url}")

    with ExitStack() as stack:

        def new_tab(is_kept_offline=False, **options):
            # Without a graphics card, a large window takes longer to paint than the chip to start.
            options.setdefault("viewport", {"width": 600, "height": 540})
            workers = "allow" if is_kept_offline else "block"
            context = stack.enter_context(browser.new_context(service_workers=workers, **options))
            context.on("weberror", lambda event: faults.append(event.error.message))
            context.on("request", note_request)
            return Tab(context, host.address)

        yield new_tab
    assert faults == []


@pytest.fixture
def tab(visitor):
    return visitor()
