"""The examples in the docs, run on the sample article."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gistlight.request import SummarizeRequest
from gistlight.rewriting import config
from tests.conftest import running_server
from tests.loopback import Handler, serving
from tests.model_server import model_server
from tests.pdfs import paper
from tests.samples import HTML, TEXT

DOCS = Path(__file__).resolve().parents[2] / "docs"


class Site(Handler):
    def do_GET(self):
        self.answer(HTML.encode())


def blocks(page, language):
    found = re.findall(rf"(?ms)^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"))
    assert found
    return "\n".join(found)


@pytest.fixture
def localized(tmp_path, monkeypatch):
    """Sets the scene, and gives a function that points an example's addresses at it."""
    (tmp_path / "saved-pages").mkdir()
    for name, text in {"page.html": HTML, "notes.txt": TEXT, "saved-pages/a.html": HTML}.items():
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "paper.pdf").write_bytes(paper())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("GISTLIGHT_LLM_MODEL", "small")
    with serving(Site) as site, model_server() as model:
        monkeypatch.setenv("GISTLIGHT_LLM_URL", model.url)
        with running_server() as server:
            yield lambda text: text.replace("https://example.com", site.address).replace(
                ":4478", f":{server.port}"
            )


@pytest.mark.parametrize("page", ["command.md", "api.md", "rewrite.md"])
def test_shell_examples_run(localized, page):
    script = localized(blocks(page, "sh"))
    if "curl" in script and not shutil.which("curl"):
        pytest.skip("needs curl")
    done = subprocess.run(["sh", "-ec", script], capture_output=True, encoding="utf-8", timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    assert "barrier" in done.stdout


def test_python_examples_give_what_they_show(localized):
    examples = localized(blocks("library.md", "pycon"))
    parsed = doctest.DocTestParser().get_doctest(examples, {}, "library.md", None, 0)
    assert doctest.DocTestRunner().run(parsed).failed == 0


def test_the_example_config_file_holds_the_defaults(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text(blocks("rewrite.md", "toml"))
    monkeypatch.setattr(config, "config_path", lambda: tmp_path / "config.toml")
    for name in "GISTLIGHT_LLM_URL", "GISTLIGHT_LLM_MODEL":
        monkeypatch.delenv(name, raising=False)
    assert config.load_settings() == config.Settings(model="gemma3:4b")


def test_every_field_of_a_request_is_documented():
    text = (DOCS / "api.md").read_text("utf-8")
    assert [name for name in SummarizeRequest.__annotations__ if f"`{name}`" not in text] == []
