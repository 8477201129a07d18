"""What tests do with a tab or a popup, the same in every browser."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

EXTENSION = Path(__file__).parents[2] / "extension"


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
