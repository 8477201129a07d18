"""What a user gets from pip. It needs the package index, so only `make test-install` runs it."""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.pdfs import paper
from tests.samples import HTML, TEXT

ROOT = Path(__file__).resolve().parents[2]


def output_of(*command, **settings):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def scripts(request, tmp_path_factory):
    """The bin folder of a new environment with only Gistlight in it."""
    folder = tmp_path_factory.mktemp("installed")
    if request.param == "wheel":
        output_of(sys.executable, "-m", "build", "--outdir", folder, ROOT)  # by way of the sdist
        [package] = folder.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    venv.create(folder / "env")
    pip = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python"]
    output_of(*pip, "install", "--no-compile", package)
    return folder / "env" / "bin"


@pytest.fixture
def elsewhere(tmp_path):
    """Outside the checkout, with a home folder of its own."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    return {"cwd": tmp_path, "env": {**kept, "HOME": str(tmp_path)}}


@pytest.mark.parametrize(
    "data", [HTML.encode(), f"# Gates\n\n{TEXT}".encode(), paper()], ids=range(3)
)
def test_each_format_gives_the_checkouts_summary(scripts, elsewhere, tmp_path, data):
    (tmp_path / "saved").write_bytes(data)
    words = ["summarize", "saved", "--json", "--key-phrases"]
    installed = json.loads(output_of(scripts / "gistlight", *words, **elsewhere))
    assert installed == json.loads(
        output_of(sys.executable, "-m", "gistlight", *words, **elsewhere)
    )
    assert installed["key_phrases"]


def test_the_library_is_typed(scripts, elsewhere):
    script = "import gistlight; print(gistlight.__path__[0])"
    package = Path(output_of(scripts / "python", "-c", script, **elsewhere).strip())
    assert package.is_relative_to(scripts.parent)
    assert (package / "py.typed").is_file()


def test_the_server_has_its_web_page(scripts, elsewhere):
    command = [scripts / "gistlight", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]

            def get(path):
                with build_opener(ProxyHandler({})).open(f"{address}/{path.lstrip('/')}") as reply:
                    return reply.read()

            assets = re.findall(r'(?:src|href)="([^"#:]+)"', get("/").decode())
            assert any(asset.endswith(".js") for asset in assets)
            assert all(map(get, [*assets, "/v1/openapi.json", "/_locales/en/messages.json"]))
        finally:
            server.terminate()


def test_setup_finds_the_extension_in_the_package(scripts, elsewhere, tmp_path):
    for profile in ".config/chromium", "Library/Application Support/Chromium":
        (tmp_path / profile).mkdir(parents=True)
    output_of(scripts / "gistlight", "setup", **elsewhere)
    assert list(tmp_path.rglob("manifest.json"))
    assert list(tmp_path.rglob("NativeMessagingHosts/*.json"))
