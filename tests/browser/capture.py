"""What the extension would send for a saved page, from its real capture code in Chromium."""

from contextlib import closing, contextmanager

from tests.browser.chromium import FLAGS, playwright
from tests.browser.site import Site
from tests.browser.view import EXTENSION, require

SCRIPTS = ("visible", "tree", "allowed", "capture")


def page_scripts(*names):
    return "\n".join((EXTENSION / "page" / f"{name}.js").read_text("utf-8") for name in names)


@contextmanager
def sealed_tab():
    """Gives `show(html) -> tab`. The page can fetch nothing and run nothing."""
    browser = playwright().chromium.launch(executable_path=require("chromium"), args=FLAGS)
    with Site() as site, closing(browser):
        page = browser.new_page()
        address = site.add("", "/page")
        # A saved page may ask to be refreshed to another address.
        page.route(lambda url: url != address, lambda route: route.abort("aborted"))

        def show(html):
            page.goto(site.add(html, "/page"), wait_until="domcontentloaded")
            return page

        yield show


def capture_tab(page):
    return page.evaluate(f"async () => {{ {page_scripts(*SCRIPTS)}; return Capture.page(); }}")[
        "html"
    ]


@contextmanager
def capturer():
    """Gives `capture(html) -> html`. One browser serves all the calls."""
    with sealed_tab() as show:
        yield lambda html: capture_tab(show(html))
