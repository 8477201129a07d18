import gzip
import time

import pytest

import gistlight
from gistlight import limits
from tests.loopback import Handler, serving
from tests.pdfs import paper
from tests.samples import HTML, TEXT, TITLE


class Site(Handler):
    def do_GET(self):
        self.server.asked.append(self.path)
        match self.path:
            case "/post" | "http://news.invalid/post":
                self.answer(HTML.encode("cp1252"))
            case "/zipped":
                self.answer(gzip.compress(HTML.encode()), Content_Encoding="gzip")
            case "/paper":
                self.answer(paper())
            case "/moved":
                self.answer(status=301, Location="post")
            case "/loop":
                self.answer(status=302, Location="/loop")
            case "/to-file":
                self.answer(status=302, Location=self.server.own_file.as_uri())
            case "/inflates":
                self.answer(gzip.compress(b" " * 2_000_000), Content_Encoding="gzip")
            case "/cut":
                self.answer(HTML.encode(), Content_Length="9000")
            case "/drips":
                self.answer()
                for _ in range(200):
                    self.wfile.write(b" ")
                    time.sleep(0.05)
            case _:
                self.answer(status=404)


@pytest.fixture
def site(tmp_path):
    with serving(Site) as server:
        server.asked = []
        server.own_file = tmp_path / "note.txt"
        server.own_file.write_text(TEXT, "utf-8")
        yield server


@pytest.mark.parametrize("path", ["/post", "/zipped", "/moved"])
def test_an_address_gives_the_same_summary_as_its_page(site, path):
    assert gistlight.summarize(site.address + path) == gistlight.summarize(html=HTML)


def test_a_url_with_no_other_source_is_fetched(site):
    assert gistlight.extract(url=f"{site.address}/paper").title == TITLE


def test_a_url_beside_a_page_is_not_fetched(site):
    gistlight.summarize(html=HTML, url=f"{site.address}/post")
    assert site.asked == []


def test_the_server_never_fetches(client, site):
    reply = client.post("/v1/summarize", json={"url": f"{site.address}/post"})
    assert (reply.status_code, site.asked) == (400, [])


def test_downloads_use_the_proxy_in_the_environment(site, monkeypatch):
    monkeypatch.setenv("http_proxy", site.address)
    assert gistlight.extract("http://news.invalid/post").title == TITLE


@pytest.mark.parametrize(
    ("path", "code", "named"),
    [
        ("/gone", "fetch_failed", "404"),
        ("/loop", "fetch_failed", "redirects"),
        ("/cut", "fetch_failed", "broke off"),
        ("/to-file", "bad_url", "http and https"),
        ("/inflates", "too_large", "limit"),
    ],
)
def test_a_failed_download_names_its_cause(site, monkeypatch, path, code, named):
    monkeypatch.setattr(limits, "REQUEST_BYTES", limits.Limit(1_000_000, "bytes"))
    with pytest.raises(gistlight.GistlightError, match=named) as caught:
        gistlight.summarize(site.address + path)
    assert caught.value.code == code


def test_the_time_out_covers_a_body_that_never_ends(site):
    with pytest.raises(gistlight.GistlightError, match=r"over 0\.3 seconds"):
        gistlight.summarize(f"{site.address}/drips", timeout=0.3)


@pytest.mark.parametrize("address", ["http://", "http://[", "http://127.0.0.1:99999/"])
def test_a_malformed_address_is_named(address):
    with pytest.raises(gistlight.GistlightError) as caught:
        gistlight.summarize(address)
    assert caught.value.code == "bad_url"
