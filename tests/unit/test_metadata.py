import json

import pytest

from gistlight.read.html import read_html

TEXT = "<p>" + "The council voted on Monday to close the old bridge to cars for six months. " * 3
SITE = '<meta property="og:site_name" content="The Town Crier">'


def linked(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


@pytest.mark.parametrize(
    "markup",
    [
        "<title>Old bridge to close | The Town Crier</title>",
        f"<title>The Town Crier - Old bridge to close</title>{SITE}",
        "<title>crier.example » Old bridge to close</title>",
        "<title>Old bridge to close - Crier</title><h1><a href=/>Crier</a></h1>",
        "<title>Old bridge to close - The Big Book of the Town</title>"
        "<h1>The Big Book of the Town</h1><h2>Old bridge to close</h2>",
        "<title>Talk • Old bridge to close</title><h1>Talk</h1><h2>Old bridge to close</h2>",
        "<title>Old bridge to close - Traffic - Crier</title>",
        "<title>Bridge closure: what the old bridge vote means</title><h1>Old bridge to close</h1>",
        "<title>Old bridge to close</title><h1><b>Traffic</b> Old bridge to close</h1>",
        "<title>Old bridge to close</title><h1>Old bridge to close <i>Save for later</i></h1>",
        '<meta property="og:title" content="Old bridge to close"><title>News</title>',
        "<svg><title>Search</title></svg><h1>Old bridge to close</h1>",
    ],
)
def test_the_title_is_the_pages_own_without_the_sites_name(markup):
    assert read_html(markup + TEXT, "https://www.crier.example/a").title == "Old bridge to close"


def test_a_kicker_is_parted_from_the_headline_as_the_page_declares():
    html = f"<title>Traffic: Bridge to close</title><h1><b>Traffic</b>Bridge to close</h1>{TEXT}"
    assert read_html(html).title == "Traffic: Bridge to close"


def test_a_dash_within_a_headline_stays():
    html = (
        f"<title>Bridge to close - for now | Crier</title><h1>Bridge to close - for now</h1>{TEXT}"
    )
    assert read_html(html).title == "Bridge to close - for now"


@pytest.mark.parametrize(
    "markup",
    [
        '<meta name="author" content="City Desk">'
        '<meta property="article:published_time" content="2025-05-04T23:30:00-05:00">',
        linked(
            {
                "@type": "NewsArticle",
                "author": [{"name": "City Desk"}],
                "datePublished": "2025-05-04",
            }
        ),
        linked(
            {
                "@graph": [
                    {
                        "@type": "BlogPosting",
                        "author": {"@id": "#1"},
                        "datePublished": "2025-05-04",
                    },
                    {"@type": "Person", "@id": "#1", "name": "City Desk"},
                ]
            }
        ),
        "<p>By City Desk | May 4, 2025</p>",
        '<p><a rel="author" href="/desk">City Desk</a> <time datetime="2025-05-04">Sunday</time>',
        "<p>Von City Desk am 4. Mai 2025</p>",
        '<p class="byline">City Desk</p><p>2025年5月4日</p>',
    ],
)
def test_the_author_and_date_are_read_where_pages_put_them(markup):
    document = read_html(f"<h1>Old bridge to close</h1>{markup}{TEXT}")
    assert (document.author, document.date) == ("City Desk", "2025-05-04")


@pytest.mark.parametrize(
    "markup",
    [
        "<p>04/05/2025</p>",
        "<p>31 February 2025</p>",
        '<meta property="article:author" content="https://social.example/desk">',
        '<script type="application/ld+json">{"author": </script>',
        linked(
            [7, None, {"@type": ["Article"], "author": [[]], "datePublished": 3, "headline": {}}]
        ),
        '<script type="application/ld+json">' + "[" * 5000 + "</script>",
        f'{TEXT}<p class="comment-author">reader1<p class="comment-meta">May 4, 2025',
    ],
    ids=["ambiguous", "no such day", "address", "cut", "wrong types", "deep", "of a comment"],
)
def test_what_is_doubtful_is_unknown(markup):
    document = read_html(f"<h1>Old bridge to close</h1>{markup}{TEXT}")
    assert (document.title, document.author, document.date) == ("Old bridge to close", None, None)
