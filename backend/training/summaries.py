"""The summary sets, and how many sentences are picked in each."""

ENGLISH = {
    "cnndm": 3,
    "news_expert": 3,
    "xsum": 1,
    "blog": 2,
    "gum": 2,
    "scitldr": 1,
    "techdocs": 3,
    "wiki_en": 4,
    "papers": 5,
    "squality": 15,
}
OTHER = {
    "news_fr": 1,
    "wiki_de": 5,
    "wiki_ja": 4,
    "news_ko": 4,
    "docs_es": 1,
    "docs_ru": 1,
    "docs_zh": 1,
}
LENGTHS = ENGLISH | OTHER
