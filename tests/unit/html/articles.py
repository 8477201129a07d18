"""Parts of a news site, to put pages together from."""

from tests.samples import PARAGRAPHS, TITLE

SECTIONS = ("Home", "News", "Sport", "Business", "Culture", "Opinion", "Travel", "Weather")
MENU = "".join(f'<li><a href="/{name.lower()}">{name}</a></li>' for name in SECTIONS)
FOOTER = (
    '<footer><a href="/about">About us</a> <a href="/privacy">Privacy</a> '
    '<a href="/terms">Terms</a><p>© 2026 The Estuary Post. All rights reserved.</p></footer>'
)
HEADLINE = f"<h1>{TITLE}</h1>"
OTHER_STORIES = {
    "Orchard owners report the earliest apple harvest on record": (
        "Pickers arrived three weeks sooner than usual after a warm, dry spring. Growers say that "
        "the fruit is small but sweet, and cider makers are already asking for more."
    ),
    "Night trains return to the northern line after a decade": (
        "The first sleeper will leave at ten on Friday, with room for two hundred passengers. "
        "Tickets for the opening month sold out within an hour, the operator said."
    ),
    "School choir wins a place in the national final": (
        "Forty pupils will travel to the capital in June to sing a piece that they wrote together. "
        "Parents have raised most of the fare by selling cakes at the market."
    ),
    "Museum finds a lost map in its own attic": (
        "Roofers came across the rolled sheet behind a water tank last week. Curators believe that "
        "it is the oldest drawing of the estuary, and hope to show it next year."
    ),
    "Cycle lane on the ring road is to be made permanent": (
        "Counters recorded twice as many riders as planners had expected during the trial. The "
        "plastic posts will give way to a kerb over the summer, at night and at weekends."
    ),
}


def paragraphs(texts=PARAGRAPHS):
    return "".join(f"<p>{text}</p>" for text in texts)


def teasers():
    return "".join(
        f'<div class="card"><h2><a href="/story-{number}">{title}</a></h2><p>{text}</p></div>'
        for number, (title, text) in enumerate(OTHER_STORIES.items())
    )


def site(content, title=TITLE, language="en"):
    return (
        f'<!doctype html><html lang="{language}"><head><title>{title} | The Estuary Post</title>'
        f"</head><body><header><nav><ul>{MENU}</ul></nav></header>{content}{FOOTER}</body></html>"
    )


def story(inserted="", after=""):
    """The usual article, with something in the middle of it or after it."""
    body = paragraphs(PARAGRAPHS[:2]) + inserted + paragraphs(PARAGRAPHS[2:])
    return site(f'<main><article>{HEADLINE}<div class="body">{body}</div></article>{after}</main>')
