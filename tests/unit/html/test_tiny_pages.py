import textwrap

import pytest

import gistlight
from tests.samples import HTML, PARAGRAPHS, TEXT

STORIES = "".join(f'<li><a href="/{n}">Story {n} about the harbour</a></li>' for n in range(5))


@pytest.mark.parametrize(
    "html",
    [
        '<nav><a href="/">Home</a> <a href="/a">About</a> <a href="/c">Contact</a></nav>',
        f"<h1>News</h1><ul>{STORIES}</ul>",
        '<div id="root"></div><noscript>You need to enable JavaScript to run this app.</noscript>',
        "<pre>if (level > 3) {\n  gate.close();\n}</pre>",
    ],
    ids=["menu", "index", "empty app", "code"],
)
def test_a_page_with_nothing_to_read_is_refused(html):
    with pytest.raises(gistlight.GistlightError) as refusal:
        gistlight.summarize(html=html)
    assert refusal.value.code == "no_article"


@pytest.mark.parametrize(("hidden", "kept"), [("hidden", False), ("hidden=until-found", True)])
def test_a_hidden_paragraph_is_left_out_unless_it_can_be_found(hidden, kept):
    html = HTML.replace("</article>", f"<p {hidden}>The vote was close in the end.</p></article>")
    assert ("was close" in gistlight.extract(html=html).text) == kept


def test_prose_set_in_pre_is_prose():
    wrapped = "\n\n".join(map(textwrap.fill, PARAGRAPHS))
    assert gistlight.extract(html=f"<pre>{wrapped}</pre>").text == TEXT


def test_a_list_of_citations_goes_whole():
    assert gistlight.extract(html="<p>Both agree [1], [2].</p>").text == "Both agree."
