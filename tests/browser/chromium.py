"""Drives the system's Chromium, toolbar button included."""

import atexit
import base64
import json
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright

from tests.browser.view import EXTENSION, STAND_INS, Browser, View, environment_at, require, until

_RULES = ", ".join(f"MAP {host} 127.0.0.1" for host in STAND_INS)
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules={_RULES}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
]
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27, "ArrowRight": 39, "ArrowLeft": 37}


@cache
def playwright():
    """A thread can run only one."""
    started = sync_playwright().start()
    atexit.register(started.stop)
    return started


class Target(View):
    """A tab or popup, by the DevTools protocol: Playwright does not see popups."""

    def __init__(self, cdp, target_id):
        self._cdp = cdp
        self._id = target_id
        self._numbers = count(1)
        self._replies = {}
        attached = cdp.send("Target.attachToTarget", {"targetId": target_id, "flatten": False})
        self._session = attached["sessionId"]
        cdp.on("Target.receivedMessageFromTarget", self._receive)

    def _receive(self, event):
        if event["sessionId"] == self._session:
            message = json.loads(event["message"])
            self._replies[message.get("id")] = message

    def send(self, method, **params):
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": params})
        self._cdp.send(
            "Target.sendMessageToTarget", {"sessionId": self._session, "message": message}
        )

        def reply():
            self._cdp.send("Browser.getVersion")  # events arrive only during a call
            return self._replies.pop(number, None)

        message = until(reply, method, seconds=90)
        if "error" in message:
            raise RuntimeError(message["error"])
        return message["result"]

    def evaluate(self, expression):
        reply = self.send(
            "Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["exceptionDetails"])
        return reply["result"].get("value")

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key):
        fields = {"key": key, "code": key, "windowsVirtualKeyCode": KEY_CODES[key]}
        self.send("Input.dispatchKeyEvent", type="keyDown", text="\r" * (key == "Enter"), **fields)
        self.send("Input.dispatchKeyEvent", type="keyUp", **fields)

    def set_scheme(self, scheme):
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.send("Emulation.setEmulatedMedia", features=[feature])

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))

    def close(self):
        self._cdp.remove_listener("Target.receivedMessageFromTarget", self._receive)
        self._cdp.send("Target.closeTarget", {"targetId": self._id})


class Chromium(Browser):
    name = "chromium"

    def __init__(self, home, extension=EXTENSION, flags=()):
        self.context = playwright().chromium.launch_persistent_context(
            home / ".config/chromium",
            executable_path=require("chromium"),
            ignore_default_args=["--disable-extensions", "--hide-scrollbars"],
            args=[*FLAGS, "--window-size=1280,900", "--screen-info={2800x2000}", *flags],
            env=environment_at(home),
            no_viewport=True,
            color_scheme="null",
            ignore_https_errors=True,
        )
        self._cdp = self.context.browser.new_browser_cdp_session()
        unpacked = {"path": str(extension), "enableInIncognito": True}
        self.id = self._cdp.send("Extensions.loadUnpacked", unpacked)["id"]
        self.extension_url = f"chrome-extension://{self.id}"
        self.page = self.context.pages[0]
        self.tab = Target(self._cdp, self._targets("page")[0]["targetId"])
        self._tab_id = self._targets("tab")[0]["targetId"]
        self._popup = None
        # Unpinned, the button first slides out of the extensions menu, for a quarter of a second.
        self.open("chrome://extensions").call(
            "(settings) => chrome.developerPrivate.updateExtensionConfiguration(settings)",
            {"extensionId": self.id, "pinnedToToolbar": True},
        )

    def _targets(self, kind=None, path=""):
        found = self._cdp.send("Target.getTargets", {"filter": [{"type": kind} if kind else {}]})
        return [target for target in found["targetInfos"] if target["url"].endswith(path)]

    def _popups(self):
        return [each for each in self._targets(path="/popup.html") if each["type"] != "tab"]

    def open(self, url):
        self.close_popup()
        self.page.goto(url)
        return self.tab

    def open_privately(self, url):
        """Open a private window. From now on the button is clicked there."""
        self.open_options().call("(url) => chrome.windows.create({url, incognito: true})", url)
        self._tab_id = until(lambda: self._targets("tab", url), "the private tab")[0]["targetId"]

    def trigger(self):
        self._cdp.send("Extensions.triggerAction", {"id": self.id, "targetId": self._tab_id})

    def click_toolbar(self):
        self.close_popup()
        self.trigger()
        return self.popup()

    def popup(self):
        self._popup = Target(self._cdp, until(self._popups, "the popup")[0]["targetId"])
        until(lambda: self._popup.evaluate("!!document.querySelector('main')"), "the popup's page")
        return self._popup

    def close_popup(self):
        if self._popup and self._popups():
            self._popup.close()
            until(lambda: not self._popups(), "the popup to close")
        self._popup = None

    def choose_menu_item(self, selection):
        """Headless Chromium has no context menu to click, so this raises the item's event."""
        self.close_popup()
        worker = Target(self._cdp, until(self._wake_worker, "the worker")[0]["targetId"])
        worker.call(
            "(selectionText) => chrome.contextMenus.onClicked.dispatch({selectionText})", selection
        )
        return self.popup()

    def _wake_worker(self):
        self.context.new_page().close()  # It listens for closing tabs.
        return self._targets("service_worker")

    def accept_prompt_for(self, origin):
        """Say yes in advance: the permission prompt is out of the protocol's reach."""
        self.open("chrome://extensions").call(
            "(id, origin) => chrome.developerPrivate.addHostPermission(id, origin)", self.id, origin
        )

    def allow(self, selector):
        self._popup.click(selector)
        return self._popup

    def pdf_page(self):
        """The page number in the viewer's toolbar, or None while it loads."""
        for frame in self.page.frames:
            with suppress(PlaywrightError):
                return frame.locator("#pageSelector").input_value(timeout=300)
        return None

    def quit(self):
        self.context.close()
