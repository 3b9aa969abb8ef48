"""A real Chromium that can only send requests to loopback."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

OFFLINE_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def open_page(**options):
    """Yield a page whose attribute `blocked_urls` lists the URLs of its blocked requests."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)
        page = browser.new_context(**options).new_page()
        page.blocked_urls = []

        def reject_request(route):
            page.blocked_urls.append(route.request.url)
            route.abort()

        page.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"), reject_request)
        yield page
        browser.close()
