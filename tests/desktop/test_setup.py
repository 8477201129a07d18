import json
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from gistlight.cli import main
from gistlight.desktop import builds
from gistlight.desktop.places import Places
from gistlight.version import VERSION
from tests.browser.site import Site
from tests.browser.view import free_port

STORE_ID = "abcdefghijklmnop" * 2
CHROME_HOST = ".config/google-chrome/NativeMessagingHosts/gistlight.json"
FIREFOX_HOST = ".mozilla/native-messaging-hosts/gistlight.json"


def make_folders(home, *folders):
    for folder in folders:
        (home / folder).mkdir(parents=True)


def tree(home):
    return {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}


def hosts_in(home):
    return {path.relative_to(home).as_posix() for path in home.rglob("gistlight.json")}


@pytest.fixture
def installed(home):
    make_folders(home, ".config/google-chrome", ".config/mozilla/firefox")
    assert main(["setup"]) == 0
    return home


def doctor(capsys, port=None):
    capsys.readouterr()
    status = main(["doctor", "--port", str(port or free_port())])
    problems = [line for line in capsys.readouterr().out.splitlines() if "PROBLEM" in line]
    assert status == bool(problems)
    return problems


def test_setup_registers_the_browsers_it_finds_and_says_what_is_left(capsys, installed):
    assert hosts_in(installed) == {CHROME_HOST, FIREFOX_HOST}
    output = capsys.readouterr().out
    assert "for Chrome and Firefox" in output
    assert str(Places().extension) in output
    assert "across restarts" in output
    assert (Places().extension / "manifest.json").is_file()


def test_an_unpacked_firefox_is_found_by_a_profile_in_its_older_place(home):
    make_folders(home, ".mozilla/firefox")
    assert main(["setup"]) == 0
    assert hosts_in(home) == {FIREFOX_HOST}


def test_remove_undoes_exactly_what_setup_did(home):
    make_folders(home, ".config/chromium/NativeMessagingHosts", ".config/mozilla/firefox")
    (home / ".config/chromium/NativeMessagingHosts/other.json").write_text("{}")
    before = tree(home)
    assert [main(["setup"]), main(["setup"]), main(["setup", "--remove"])] == [0, 0, 0]
    assert tree(home) == before
    assert main(["setup", "--remove"]) == 0


def test_remove_spares_the_user_s_files_in_our_folder(installed):
    (Places().folder / "config.toml").write_text("")
    main(["setup", "--remove"])
    assert [path.name for path in Places().folder.iterdir()] == ["config.toml"]


def test_store_ids_are_admitted_and_kept_by_a_later_setup(installed):
    main(["setup", "--extension-id", STORE_ID, "--extension-id", "mine@example.org"])
    main(["setup"])
    chrome = json.loads((installed / CHROME_HOST).read_text())["allowed_origins"]
    ids = (STORE_ID, builds.extension_id("chrome"))
    assert set(chrome) == {f"chrome-extension://{each}/" for each in ids}
    firefox = json.loads((installed / FIREFOX_HOST).read_text())["allowed_extensions"]
    assert firefox == ["extension@gistlight", "mine@example.org"]


def test_a_wrong_id_is_refused(home, capsys):
    with pytest.raises(SystemExit):
        main(["setup", "--extension-id", "*"])
    assert "32 letters" in capsys.readouterr().err


def test_with_no_browser_nothing_is_written(home, capsys):
    assert main(["setup"]) == 1
    assert "Found no Chrome" in capsys.readouterr().err
    assert tree(home) == {}


def test_a_record_of_format_1_opens_whole(home):
    make_folders(home, "hosts", Places().folder)
    (home / "hosts/gistlight.json").write_text("{}")
    record = {"format": 1, "extension_ids": [STORE_ID], "registry_keys": [], "later": True}
    record |= {"manifests": [f"{home}/hosts/gistlight.json"], "new_folders": [f"{home}/hosts"]}
    Places().record.write_text(json.dumps(record))
    assert main(["setup", "--remove"]) == 0
    assert not (home / "hosts").exists()


def test_macos_has_its_own_places(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    support = "Library/Application Support"
    make_folders(home / support, "Firefox", "Microsoft Edge", "BraveSoftware/Brave-Browser")
    main(["setup"])
    folders = ("Mozilla", "Microsoft Edge", "BraveSoftware/Brave-Browser", "Google/Chrome")
    assert hosts_in(home) == {
        f"{support}/{folder}/NativeMessagingHosts/gistlight.json" for folder in folders
    }


def test_windows_registers_in_the_registry(home, monkeypatch):
    keys = {}
    winreg = SimpleNamespace(
        HKEY_CURRENT_USER="HKCU",
        REG_SZ=1,
        SetValue=lambda root, key, kind, value: keys.update({rf"{root}\{key}": value}),
        DeleteKey=lambda root, key: keys.pop(rf"{root}\{key}"),
    )
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    monkeypatch.setattr("shutil.which", lambda _: None)
    monkeypatch.setattr(sys, "platform", "win32")
    make_folders(home / "AppData", "Local/Microsoft/Edge", "Roaming/Mozilla/Firefox")
    main(["setup"])
    assert keys == {
        rf"HKCU\Software\{vendor}\NativeMessagingHosts\gistlight": str(Places().folder / name)
        for vendor, name in [
            (r"Microsoft\Edge", "host-chrome.json"),
            ("Mozilla", "host-firefox.json"),
        ]
    }
    assert json.loads((Places().folder / "host-chrome.json").read_text())["path"].endswith(".bat")
    main(["setup", "--remove"])
    assert keys == {}


def test_doctor_finds_nothing_wrong_after_setup(installed, capsys):
    assert doctor(capsys) == []


def test_doctor_asks_for_setup(home, capsys):
    [problem] = doctor(capsys)
    assert "gistlight setup" in problem


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda home: (home / FIREFOX_HOST).unlink(), "Firefox    The host is not registered"),
        (lambda home: (home / CHROME_HOST).write_text("{"), "is not what setup wrote"),
        (lambda _: Places().launcher.write_text("#!/bin/sh\nexec /gone/python"), "does not run"),
        (lambda _: (Places().extension / "background.js").write_text(""), "is not that of version"),
    ],
)
def test_doctor_names_the_damage_and_setup_mends_it(installed, capsys, damage, words):
    damage(installed)
    [problem] = doctor(capsys)
    assert words in problem
    main(["setup"])
    assert doctor(capsys) == []


@pytest.mark.parametrize(
    ("health", "words"),
    [({"name": "gistlight", "version": "0.0.1"}, "'0.0.1' is running"), ([], "is not Gistlight")],
)
def test_doctor_says_what_holds_the_port(installed, capsys, health, words):
    with Site("127.0.0.1") as other:
        other.add_json(health, "/v1/health")
        [problem] = doctor(capsys, other.port)
    assert words in problem


@pytest.mark.parametrize(
    ("family", "foreign"),
    [("chrome", ["gecko", '"scripts"', "*://*/*"]), ("firefox", ["service_worker", "chrome"])],
)
def test_a_store_package_has_no_keys_of_the_other_browser(tmp_path, family, foreign):
    builds.write_package(family, tmp_path / "package.zip")
    with ZipFile(tmp_path / "package.zip") as package:
        manifest = package.read("manifest.json").decode()
        assert "popup/popup.html" in package.namelist()
    assert [word for word in [*foreign, '"key"'] if word in manifest] == []
    assert json.loads(manifest)["version"] == VERSION
