"""What an earlier browser edition left in a browser opens whole."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import click
from tests.browser.teaching import unlock
from tests.fixtures import browser_store
from tests.fixtures.facts import fixtures
from tests.support.site import PLAIN_PAGE, ready


@pytest.mark.slow
@pytest.mark.parametrize("path", fixtures("browser_store"), ids=lambda path: path.parent.name)
def test_the_site_opens_what_a_browser_has_stored(site, open_page, path):
    browser_store.put_back(page := open_page(site.address + PLAIN_PAGE), path)
    page.goto(site.address)
    expect(ready(page).get_by_label("Player 1", exact=True)).to_have_value("Zoë")
    page.get_by_role("link", name="For teachers").click()
    unlock(page)
    click(page, "Results")
    expect(page.get_by_role("cell", name="Émile, night: Missed")).to_contain_text("nigt")
