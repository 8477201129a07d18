"""Adapters for sites whose threads the general method misreads. They match by markup alone."""

from gistlight.read.html.sites import (
    discourse,
    disqus,
    giscus,
    github,
    hacker_news,
    reddit,
    stack_exchange,
    xenforo,
)

SITES = (
    discourse.CRAWLED,
    discourse.RENDERED,
    disqus.FRAME,
    giscus.FRAME,
    github.ISSUE,
    github.PULL_REQUEST,
    hacker_news.ITEM,
    reddit.NEW,
    reddit.OLD,
    stack_exchange.QUESTION,
    xenforo.THREAD,
)
