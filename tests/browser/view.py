"""What tests do with a tab or a popup, the same in every browser."""

import json
import os
import shutil
import socket
import time
from pathlib import Path

import pytest

EXTENSION = Path(__file__).parents[2] / "extension"
# Comment services, whose names the test browsers resolve to our own server on loopback.
STAND_INS = ("disqus.com", "giscus.app", "utteranc.es")


def require(program):
    """The program's path. Without it a test skips, or under CI fails."""
    if path := shutil.which(program):
        return path
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{program} is not installed")


def until(probe, what="a condition", seconds=30):
    """The first true value that the probe gives."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.03)
    return value


class Browser:
    """One window with one tab, and the extension. Its `home` stands in for the user's."""

    def open_options(self):
        options = self.open(f"{self.extension_url}/options/options.html")
        options.wait("#shortcut", "Shift")
        return options

    def configure(self, **settings):
        """Replace the stored settings."""
        self.open_options().call("(settings) => chrome.storage.local.set({settings})", settings)

    def summarize(self, url):
        """Open a page and click the button. Gives the popup once it has finished loading."""
        self.open(url)
        popup = self.click_toolbar()
        popup.wait(".reader, .problem")
        return popup

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment_at(home, **more):
    """The environment of a user whose home folder this is."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {**inherited, "HOME": str(home), **more}


class View:
    """A document. Each browser adds evaluate(expression), press(key), click_at and screenshot."""

    def call(self, function, *arguments):
        return self.evaluate(f"({function})(...{json.dumps(arguments)})")

    def texts(self, selector):
        """The text of each matching element that is shown."""
        return self.call(
            """(selector) => [...document.querySelectorAll(selector)]
                .filter((element) => element.checkVisibility())
                .map((element) => element.innerText.trim())""",
            selector,
        )

    def wait(self, selector, containing=""):
        """The texts of the matching elements, once one of them holds the given words."""

        def probe():
            texts = self.texts(selector)
            return any(containing in text for text in texts) and texts

        try:
            return until(probe, f"{selector} with {containing!r}")
        except TimeoutError as error:
            raise TimeoutError(f"{error}. Shown: {self.texts('body')}") from None

    def click(self, selector, containing=""):
        """Click with the mouse, so that the page sees a user's gesture."""
        self.wait(selector, containing)
        self.click_at(
            *self.call(
                """async (selector, words) => {
                    const element = [...document.querySelectorAll(selector)]
                        .find((each) => each.checkVisibility() && each.innerText.includes(words));
                    element.scrollIntoView({block: "center"});
                    await new Promise((done) => setTimeout(done, 100));
                    const box = element.getBoundingClientRect();
                    return [box.x + box.width / 2, box.y + box.height / 2];
                }""",
                selector,
                containing,
            )
        )

    def highlighted(self, name):
        """The text of each range in the "summary" or the "current" highlight."""
        return self.call(
            """(name) => {
                const texts = [];
                CSS.highlights.get(`gistlight-${name}`)?.forEach((range) => texts.push(`${range}`));
                return texts;
            }""",
            name,
        )

    def copy_with(self, selector):
        """Click a Copy button, and give what the clipboard accepted."""
        self.evaluate(
            """(() => {
                const write = Clipboard.prototype.writeText.bind(navigator.clipboard);
                window.copied = null;
                navigator.clipboard.writeText = (text) =>
                    write(text).then(() => (window.copied = text));
            })()"""
        )
        self.click(selector)
        return until(lambda: self.evaluate("window.copied"), "the clipboard")

    def fill(self, selector, value):
        self.call(
            """(selector, value) => {
                const control = document.querySelector(selector);
                control.focus();
                control[control.type === "checkbox" ? "checked" : "value"] = value;
                for (const type of ["input", "change"])
                    control.dispatchEvent(new Event(type, {bubbles: true}));
            }""",
            selector,
            value,
        )
