import subprocess

import pytest

from tests.browser.pages import COMMENTS, article, comment_section
from tests.browser.site import Site
from tests.browser.view import require, until

SERVICES = [
    ("Disqus", "disqus.com", "/embed/comments/"),
    ("Giscus", "giscus.app", "/en/widget"),
    ("Utterances", "utteranc.es", "/utterances.html"),
]


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    """Answers for all three services, over TLS."""
    pem = tmp_path_factory.mktemp("tls") / "stand-in.pem"
    options = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=stand-in"]
    command = [require("openssl"), "req", *options, "-keyout", pem, "-out", pem]
    subprocess.run(command, check=True, capture_output=True)
    with Site("127.0.0.1", certificate=pem) as served:
        yield served


@pytest.mark.parametrize(("name", "host", "path"), SERVICES)
def test_a_comment_frame_is_read_once_its_host_is_allowed(
    browser, site, stand_in, name, host, path
):
    stand_in.add(f"<!doctype html>{comment_section()}", path)
    frame = f'<iframe src="https://{host}:{stand_in.port}{path}?page=1" height="1600"></iframe>'
    url = site.add(article(after=f'<div style="height: 2000px"></div>{frame}'), policy=None)
    origin = f"https://{host}/*"
    if browser.name == "chromium":
        browser.accept_prompt_for(origin)

    popup = browser.summarize(url)
    assert popup.wait(".notice", f"has {name} comments")
    assert popup.texts(".discussion") == []
    popup = browser.allow(".allow")
    assert popup.wait(".discussion", f"Read the {len(COMMENTS)} comments")
    granted = popup.evaluate("chrome.permissions.getAll()")["origins"]
    assert set(granted) == {"http://127.0.0.1/*", origin}

    popup.click(".digest .passage")
    until(lambda: browser.tab.evaluate("scrollY") > 1500, "the page to scroll to the frame")
    popup.call("(origin) => chrome.permissions.remove({origins: [origin]})", origin)


def test_comments_that_have_yet_to_load_are_mentioned(browser, site):
    popup = browser.summarize(site.add(article(after='<div id="disqus_thread"></div>')))
    assert popup.wait(".notice", "The Disqus comments have not loaded")
