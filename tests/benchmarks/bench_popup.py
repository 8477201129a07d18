"""From the click on Chromium's real toolbar button to sentences in the popup."""

import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.report import print_table
from tests.browser.capture import SCRIPTS, page_scripts
from tests.browser.chromium import Chromium
from tests.browser.pages import article, comment_section
from tests.browser.site import Site
from tests.browser.view import environment_at
from tests.desktop.backends import kill_backends, port_for_backends
from training.data import read_rows

PAGES = 30
_WATCH_TAB = """(() => {
    window.longestPause = 0;
    let last = performance.now();
    setInterval(() => {
        window.longestPause = Math.max(window.longestPause, performance.now() - last);
        last = performance.now();
    }, 10);
})()"""
_SHOWN_AT = """performance.getEntriesByName("summary shown")
    .map((mark) => performance.timeOrigin + mark.startTime)[0]"""
_OPENED_AT = "performance.timeOrigin + performance.getEntriesByType('navigation')[0].domInteractive"
_TIME_IN_PAGE = """async (text) => {
    %s
    const start = performance.now();
    await Capture.page();
    const captured = performance.now();
    await Locate.all([{text, prefix: "", suffix: ""}]);
    return [captured - start, performance.now() - captured];
}"""


def click(browser, settle):
    """Milliseconds to the sentences and, of those, until the browser had the popup's HTML."""
    clicked = time.time() * 1000
    browser.trigger()
    time.sleep(settle)  # Polling would take processor time from what is measured.
    popup = browser.popup()
    popup.wait(".reader, .problem")
    shown = popup.evaluate(_SHOWN_AT)
    return shown and (shown - clicked, popup.evaluate(_OPENED_AT) - clicked)


def measure(browser, url, settle):
    tab = browser.open(url)
    time.sleep(settle)
    tab.evaluate(_WATCH_TAB)
    if not (first := click(browser, settle)):
        return None
    pause = tab.evaluate("longestPause")
    sentence = browser.popup().texts(".passage")[0]
    browser.close_popup()
    again, _ = click(browser, settle)
    browser.close_popup()
    return (
        *first,
        again,
        pause,
        *tab.call(_TIME_IN_PAGE % page_scripts(*SCRIPTS, "locate"), sentence),
    )


def long_discussion(data, count):
    rows = read_rows(data / "discussions/dev", "haacked")
    posts = sorted(rows, key=lambda row: -len(row["comments"]))
    texts = [comment["text"] for post in posts for comment in post["comments"]][:count]
    assert len(texts) == count
    comments = [(f"reader_{number}", number % 23, text) for number, text in enumerate(texts)]
    return article(after=comment_section(comments))


def cold_starts(browser, home, site):
    for _ in range(5):
        kill_backends(home)
        browser.open(site.add(article()))
        time.sleep(0.5)
        yield click(browser, settle=2)[0]


def run(data):
    news = [row["html"] for row in read_rows(data / "pages/dev", "aeb")]
    cases = [
        (f"News and blog pages, median of {PAGES}", random.Random(1).sample(news, PAGES), 0.6),
        ("500 comments, median of 3", [long_discussion(data, 500)] * 3, 1),
        ("5,000 comments, median of 3", [long_discussion(data, 5000)] * 3, 3),
    ]
    with TemporaryDirectory() as folder, Site() as site:
        home = Path(folder)
        setup = [sys.executable, "-m", "gistlight", "setup"]
        subprocess.run(setup, env=environment_at(home), check=True, capture_output=True)
        with port_for_backends(home) as port, Chromium(home) as browser:
            browser.configure(port=port)
            cold = list(cold_starts(browser, home, site))
            rows = []
            for name, pages, settle in cases:
                results = filter(None, (measure(browser, site.add(page), settle) for page in pages))
                rows.append([name, *(f"{median(each):.0f}" for each in zip(*results, strict=True))])
    header = ["Warm, ms", "Click to sentences", "Of which, the browser opening a popup"]
    print_table([*header, "Reopening", "Tab's longest pause", "Capture", "Locate"], rows)
    print_table(
        ["Backend not running, ms", "Median of 5", "Slowest"],
        [["Click to sentences", f"{median(cold):.0f}", f"{max(cold):.0f}"]],
    )
