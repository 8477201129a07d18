"""Pages for the browser tests and the README's picture."""
# ruff: noqa: E501

from html import escape
from random import Random

from tests.samples import PARAGRAPHS, TITLE

STYLE = """<style>
body { max-width: 620px; margin: 0 0 0 64px; font: 18px/1.65 Georgia, "Noto Serif", serif; color: #26241f }
nav { padding: 22px 0; border-bottom: 1px solid #ddd; font: 14px sans-serif }
nav a { margin-right: 20px; color: #555; text-decoration: none }
h1 { font-size: 34px; line-height: 1.2 }
.comment-list { padding: 0; list-style: none; font-size: 16px }
</style>"""

COMMENTS = [
    ("quayside", 41, "Our shop has flooded twice, and no insurer will quote us at any price. The barrier cannot come soon enough for the market square."),
    ("trawler_7", 33, "Silt is the real danger for fishing boats, because the channel is already too shallow at low water. Dredging once a spring will not keep the harbour open."),
    ("civil_eng", 28, "Rising steel gates are a proven design, and the ones upriver have closed two hundred times without a failure."),
    ("ratepayer", 17, "A budget of 48 million pounds looks low when the last sea wall cost double its estimate."),
    ("netmender", 15, "Fishing crews were promised dredging after the marina was built, and the channel silted up within three years."),
    ("bakers_row", 12, "Insurance for shop owners on the square became impossible after the second flood, so I moved my business inland."),
    ("angler", 9, "The salmon survey should have come before the vote, since a barrier can block the autumn run."),
    ("harbourmaster", 8, "Boats will be trapped by silt unless the council pays for dredging all year round."),
    ("newcomer", 1, "Thanks for the write-up!"),
    ("old_town", 7, "Shop owners cannot buy flood insurance today, so four years of building is a long time to wait."),
    ("auditor", 5, "The national government has not confirmed its share of the cost, so the budget could still fall apart."),
    ("lockkeeper", 4, "Steel gates on a river bed need divers to inspect them, and that maintenance is missing from the cost."),
]  # fmt: skip


def paragraphs(texts):
    return "".join(f"<p>{escape(text)}</p>" for text in texts)


def article(body=None, after="", title=TITLE, head="", lang="en"):
    return (
        f'<!doctype html><html lang="{lang}"><head><title>{escape(title)}</title>{STYLE}{head}</head>'
        '<body><nav><a href="/">Home</a> <a href="/news">News</a> <a href="/sport">Sport</a></nav>'
        f"<article><h1>{escape(title)}</h1>{body or paragraphs(PARAGRAPHS)}</article>{after}"
    )


def comment_section(comments=COMMENTS):
    items = "".join(
        f'<li class="comment" id="comment-{number}"><div class="comment-meta">'
        f'<b class="comment-author">{escape(author)}</b> <time datetime="2026-03-04">4 March 2026'
        f'</time> <span class="comment-score">{votes} points</span></div>'
        f'<div class="comment-content"><p>{escape(text)}</p></div>'
        '<a class="comment-reply-link" href="#respond">Reply</a></li>'
        for number, (author, votes, text) in enumerate(comments)
    )
    return (
        f'<section id="comments"><h2>Comments</h2><ol class="comment-list">{items}</ol></section>'
    )


def many_comments(count=36):
    """Different comments on three subjects."""
    subjects = [
        "silt fishing boats harbour trapped channel dredging crews tide mud moorings shallow",
        "insurance shop owners impossible price premiums policy claims broker cover excess quotes",
        "steel gates engineers design hinges rust divers repainting hydraulics inspection welds seals",
    ]
    chance = Random(1)
    template = (
        "In my experience the {} and the {} matter more than the {}, because {} affects {} and {}."
    )
    frames = [template, "Nobody mentions {} or {}, yet {} with {} decides the {} and the {} here.",
              "We saw {} after {} last year, and then {} made {} worse for {} near {}."]  # fmt: skip
    return [
        (
            f"reader_{n}",
            n % 9,
            chance.choice(frames).format(*chance.sample(subjects[n % 3].split(), 6)),
        )
        for n in range(count)
    ]


def thread():
    """A question with its answers, marked up as Q&A sites do."""

    def post(kind, author, votes, text):
        return (
            f'<div class="post {kind.lower()}" itemscope itemtype="https://schema.org/{kind}">'
            f'<span class="vote-count" itemprop="upvoteCount">{votes}</span>'
            f'<div class="post-body" itemprop="text">{paragraphs([text])}</div>'
            f'<a class="username" itemprop="author" href="/users/{author}">{author}</a> '
            '<time datetime="2026-03-04">4 March 2026</time></div>'
        )

    title = "Is the tidal barrier worth building?"
    posts = post("Question", "resident", 3, PARAGRAPHS[0]) + "".join(
        post("Answer", *each) for each in COMMENTS
    )
    return (
        f'<!doctype html><title>{title}</title>{STYLE}<body itemscope itemtype="https://schema.org/QAPage">'
        f'<h1>{title}</h1><div class="thread">{posts}</div>'
    )
