"""Texts that several tests summarize."""

TITLE = "Harbour town votes to build a tidal barrier"
PARAGRAPHS = [
    "The harbour town council voted on Tuesday to build a tidal barrier across the river mouth, "
    "ending ten years of argument about flood defences. The barrier will cost 48 million pounds "
    "and should be finished within four years.",
    "Floods have reached the old market square three times since 2019. Shop owners there say that "
    "insurance has become impossible to buy at any price. Two bakeries and a chemist closed after "
    "the last winter storm.",
    "Engineers chose a design with five steel gates that rest on the river bed in calm weather. "
    "The gates rise in twenty minutes when a storm surge is forecast. They need repainting every "
    "twelve years.",
    "Fishing crews fear that the tidal barrier will trap silt and keep their boats in the harbour "
    "at low water. The council has promised to dredge the channel every spring. A survey of salmon "
    "in the river will begin next month.",
    "The library café, which overlooks the quay, will stay open during the building work. "
    "Construction of the barrier starts in September, once the national government confirms its "
    "share of the flood defence budget.",
]
TEXT = "\n\n".join(PARAGRAPHS)
HTML = (
    f'<!doctype html><html lang="en"><head><title>{TITLE}</title></head><body>'
    '<nav><a href="/">Home</a> <a href="/news">News</a> <a href="/sport">Sport</a></nav>'
    f"<article><h1>{TITLE}</h1>{''.join(f'<p>{text}</p>' for text in PARAGRAPHS)}</article>"
    "<footer>All rights reserved.</footer></body></html>"
)
METHODS = ["auto", "textrank", "tfidf", "tfidf-classic"]


def texts(sentences):
    return [sentence.text for sentence in sentences]
