import json

import pytest

import gistlight
from gistlight.cli import main
from gistlight.rewriting import chat, config
from tests.llm.ollama import MODEL, running_ollama
from tests.samples import HTML, TEXT

pytestmark = pytest.mark.llm


@pytest.fixture(scope="module")
def url():
    with running_ollama() as address:
        yield address


@pytest.fixture(autouse=True)
def settings(url, tmp_path, monkeypatch):
    monkeypatch.setattr(config, "config_path", lambda: tmp_path / "config.toml")
    monkeypatch.setenv("GISTLIGHT_LLM_URL", url)
    monkeypatch.delenv("GISTLIGHT_LLM_MODEL", raising=False)


def test_the_model_is_listed(client):
    name = f"{MODEL}:latest"
    assert client.get("/v1/models").json == {"models": [name], "default": name}


def test_the_rewrite_is_tied_to_the_page(client):
    reply = client.post("/v1/rewrite", json={"html": HTML, "sentences": 3})
    *claims, last = [json.loads(line) for line in reply.data.splitlines() if line]
    assert last == {"done": True, "model": f"{MODEL}:latest"}
    supported = [claim for claim in claims if claim["supported"]]
    assert "barrier" in " ".join(claim["text"] for claim in supported)
    assert all(claim["sources"][0]["text"] in TEXT for claim in supported)


def test_the_command_prints_the_rewrite_after_the_extract(tmp_path, capsys):
    (tmp_path / "page.html").write_text(HTML, "utf-8")
    words = ["summarize", str(tmp_path / "page.html"), "-n1", "--rewrite", "--show-unsupported"]
    assert main(words) == 0
    extract, _, retold = capsys.readouterr().out.partition("In plain words")
    assert extract.strip() in TEXT
    assert len(retold.split()) > 4


def test_a_reply_cut_at_the_token_limit_is_named(monkeypatch):
    monkeypatch.setattr(chat, "REPLY_TOKENS", 3)
    with pytest.raises(gistlight.GistlightError, match="token limit"):
        list(gistlight.rewrite(html=HTML))


def test_ollamas_own_refusal_is_passed_on():
    messages = [{"role": "user", "content": "Hello."}]
    with pytest.raises(gistlight.GistlightError, match="'absent' not found"):
        list(chat.stream_chat(config.load_settings(), "absent", messages))
