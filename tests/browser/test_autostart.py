import subprocess
import sys
from zipfile import ZipFile

import pytest

from gistlight.desktop.builds import write_package
from tests.browser.conftest import BROWSERS
from tests.browser.pages import article
from tests.browser.view import environment_at, until
from tests.desktop.backends import backends_of, kill_backends, port_for_backends
from tests.samples import TITLE


def set_up(home, *arguments):
    command = [sys.executable, "-m", "gistlight", "setup", *arguments]
    subprocess.run(command, env=environment_at(home), check=True, capture_output=True)


@pytest.mark.parametrize("name", BROWSERS)
def test_a_click_starts_the_backend_and_starts_it_again_after_a_kill(name, tmp_path, site):
    copy = tmp_path / ".local/share/gistlight/extension"
    (tmp_path / ".config/chromium").mkdir(parents=True)
    set_up(tmp_path)
    with port_for_backends(tmp_path) as port, BROWSERS[name](tmp_path, copy) as browser:
        browser.configure(port=port)
        assert browser.summarize(site.add(article())).texts("h1") == [TITLE]
        kill_backends(tmp_path)
        assert browser.summarize(site.add(article())).texts("h1") == [TITLE]
        kill_backends(tmp_path)
        browser.click_toolbar()  # This result is remembered, but the next question needs it.
        until(lambda: backends_of(tmp_path), "a backend")


@pytest.mark.parametrize(("name", "family"), [("chromium", "chrome"), ("firefox", "firefox")])
def test_a_store_package_works_once_its_id_is_admitted(name, family, tmp_path, site):
    write_package(family, tmp_path / "package.zip")
    with ZipFile(tmp_path / "package.zip") as package:
        package.extractall(tmp_path / "package")
    with (
        port_for_backends(tmp_path) as port,
        BROWSERS[name](tmp_path, tmp_path / "package") as browser,
    ):
        set_up(tmp_path, "--extension-id", browser.id)
        browser.configure(port=port)
        assert browser.summarize(site.add(article())).texts("h1") == [TITLE]
