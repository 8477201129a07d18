"""Drives the system's Firefox, toolbar button included."""

import base64
import json
import subprocess
import warnings
from pathlib import Path

from tests.browser.view import (
    EXTENSION,
    STAND_INS,
    Browser,
    View,
    environment_at,
    free_port,
    require,
    until,
)

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of telnetlib
    from marionette_driver.addons import Addons
    from marionette_driver.marionette import Marionette

PREFERENCES = {
    "network.dns.disabled": True,
    "network.dns.localDomains": ",".join(STAND_INS),
    "network.dns.disableIPv6": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "extensions.update.enabled": False,
    "security.notification_enable_delay": 0,
}
_POPUP = 'document.querySelector(".webextension-popup-browser:not(.webextension-preload-browser)")'


class Frame(View):
    """A tab or popup, reached from the browser's own window through its <browser> element."""

    def __init__(self, firefox, element):
        self._firefox = firefox
        self._element = element

    def evaluate(self, expression):
        script = f"return (async () => JSON.stringify(await ({expression})) ?? 'null')()"
        return json.loads(
            self._firefox.privileged(
                f"""const page = {self._element}.browsingContext.currentWindowGlobal;
                return page.getActor("MarionetteCommands").executeScript(args[0], [], {{}});""",
                script,
            )
        )

    def _input(self, method, details):
        self._firefox.privileged(
            f"""const page = {self._element}.browsingContext.currentWindowGlobal;
            await page.getActor("MarionetteCommands").sendQuery(
                "MarionetteCommandsParent:_dispatchEvent",
                {{eventName: args[0], details: args[1]}});""",
            method,
            details,
        )

    def click_at(self, x, y):
        for kind in ("mousedown", "mouseup"):
            event = {"type": kind, "button": 0, "clickCount": 1}
            self._input("synthesizeMouseAtPoint", {"x": x, "y": y, "eventData": event})

    def press(self, key):
        for method in ("synthesizeKeyDown", "synthesizeKeyUp"):
            self._input(method, {"eventData": {"key": key, "code": key, "printable": False}})

    def screenshot(self, path):
        url = self._firefox.privileged(
            f"""const page = {self._element}.browsingContext.currentWindowGlobal;
            const picture = await page.drawSnapshot(null, 1, "white");
            const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
            Object.assign(canvas, {{width: picture.width, height: picture.height}});
            canvas.getContext("2d").drawImage(picture, 0, 0);
            return canvas.toDataURL();"""
        )
        Path(path).write_bytes(base64.b64decode(url.partition(",")[2]))


class Firefox(Browser):
    name = "firefox"

    def __init__(self, home, extension=EXTENSION):
        program, port, profile = require("firefox-esr"), free_port(), home / "profile"
        profile.mkdir(parents=True)
        preferences = {**PREFERENCES, "marionette.port": port}
        (profile / "user.js").write_text(
            "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items())
        )
        flags = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
        self._process = subprocess.Popen(
            [program, *flags, "--profile", profile],
            env=environment_at(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            self._connect(port, extension)
        except BaseException:
            self._process.kill()
            raise

    def _connect(self, port, extension):
        self.client = Marionette("127.0.0.1", port=port)
        self.client.raise_for_port(timeout=120)
        self.client.start_session({"acceptInsecureCerts": True, "pageLoadStrategy": "eager"})
        self.client.timeout.script = self.client.timeout.page_load = 60
        self.client.set_window_rect(width=1280, height=760)
        self.id = Addons(self.client).install(str(extension), temp=True)
        self._widget = self.id.replace("@", "_").replace(".", "_")
        url = self.privileged("return WebExtensionPolicy.getByID(args[0]).getURL()", self.id)
        self.extension_url = url.rstrip("/")
        self.tab = Frame(self, "gBrowser.selectedBrowser")

    def privileged(self, body, *args):
        """Run the body of an async function in the browser's own window."""
        with self.client.using_context("chrome"):
            script = f"return (async (args) => {{ {body} }})(arguments)"
            return self.client.execute_script(script, script_args=args)

    def _click(self, selector):
        with self.client.using_context("chrome"):
            self.client.find_element("css selector", selector).click()

    def open(self, url):
        self.close_popup()
        self.client.navigate(url)
        # A locked PDF never finishes loading: the viewer waits for its password.
        loaded = "document.readyState === 'complete' || document.contentType === 'application/pdf'"
        until(lambda: self.tab.evaluate(loaded), "the page to load")
        return self.tab

    def click_toolbar(self):
        self.close_popup()
        self._click(f"#{self._widget}-BAP")
        return self.popup()

    def press_shortcut(self):
        self.close_popup()
        key = f'#ext-keyset-id-{self._widget} key[modifiers="alt,shift"][key="G"]'
        self.privileged("document.querySelector(args[0]).doCommand()", key)
        return self.popup()

    def choose_menu_item(self, selection):
        """Right-click the page, in which that text is selected, and choose our item."""
        self.close_popup()
        x, y = self.tab.evaluate(
            "(({x, y}) => [x + 9, y + 9])(getSelection().getRangeAt(0).getClientRects()[0])"
        )
        event = {"type": "contextmenu", "button": 2}
        self.tab._input("synthesizeMouseAtPoint", {"x": x, "y": y, "eventData": event})
        script = """const item = document.getElementById(args[0]);
            if (item?.parentNode.state !== "open") return false;
            item.parentNode.activateItem(item);
            return true;"""
        until(lambda: self.privileged(script, f"{self._widget}-menuitem-_selection"), "the menu")
        return self.popup()

    def allow(self, selector):
        """Press the button that asks for a permission, then the prompt's. Gives the new popup."""
        self.popup().click(selector)
        prompt = f'return PopupNotifications.panel.state === "open" && !{_POPUP}'
        until(lambda: self.privileged(prompt), "the prompt, with no popup over it")
        self.privileged("PopupNotifications.panel.firstElementChild.button.click()")
        return self.popup()

    def pdf_page(self):
        return self.tab.evaluate("document.querySelector('#pageNumber').value")

    def zoom_popup(self, factor):
        self.privileged(f"{_POPUP}.fullZoom = args[0]", factor)

    def popup(self):
        script = f"""const popup = {_POPUP};
            return popup?.closest("panel").state === "open"
                && popup.currentURI?.spec.endsWith("popup.html");"""
        until(lambda: self.privileged(script), "the popup")
        return Frame(self, _POPUP)

    def close_popup(self):
        script = f'const popup = {_POPUP}; popup?.closest("panel").hidePopup(); return !popup;'
        until(lambda: self.privileged(script), "the popup to close")

    def quit(self):
        try:
            self.client.delete_session()
        finally:
            self._process.terminate()
            self._process.wait()
