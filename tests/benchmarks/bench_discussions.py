"""The digest against the first comments; comments as evidence; and the guards against spam."""

from dataclasses import replace
from itertools import cycle

import numpy as np

import gistlight
from gistlight.article import split_article
from gistlight.discuss.remarks import split_comments
from gistlight.model import Comment
from gistlight.read.source import read_text
from gistlight.text.language import load_language
from tests import spam
from tests.benchmarks import peers
from tests.benchmarks.report import print_table
from training.data import read_rows
from training.rouge import rouge, tokens

DIGEST_SETS = {"vsolscsum": 6, "techsumbench": 5, "opinosis": 2}
POST_SETS = {"usatoday_cnn": 3, "vsolscsum": 8, "reddit_tldr": 2, "ploeh": 1, "haacked": 1}


def summarize(row, added=(), **options):
    comments = [*row["comments"], *added]
    return gistlight.summarize(text=row["text"], title=row["title"], comments=comments, **options)


def score(texts, row, references):
    text = " ".join(texts)
    return rouge(text, row[references], row["lang"])[0], len(tokens(text, row["lang"]))


def first_comments(row, count):
    """The first sentence of each of the first comments, where that has five words or more."""
    firsts = (peers.sentences_of(each["text"], row["lang"])[:1] for each in row["comments"])
    return [first[0] for first in firsts if first and len(first[0].split()) >= 5][:count]


def digests(sets):
    means = {}
    for name, count in DIGEST_SETS.items():
        results = []
        for row in sets[name]:
            digest = summarize(row, discussion_sentences=count).discussion.sentences
            both = first_comments(row, count), [each.text for each in digest]
            results.append([score(texts, row, "discussion_references") for texts in both])
        means[f"{name} ({count})"] = np.mean(results, axis=0).ravel()
    means["Mean"] = np.mean(list(means.values()), axis=0)
    header = ["Digest", "First comments, ROUGE-1", "tokens", "Gistlight, ROUGE-1", "tokens"]
    print_table(header, [[name, *values.round(1)] for name, values in means.items()])


def evidence(sets):
    results = {}
    for name, count in POST_SETS.items():
        rows = [row for row in sets[name] if row.get("references")]
        results[f"{name} ({count})"] = np.array(
            [[post_score(row, count, on) for on in (False, True)] for row in rows]
        )
    results["Pooled"] = np.concatenate(list(results.values()))
    table = []
    for name, scores in results.items():
        gains = scores[:, 1, 0] - scores[:, 0, 0]
        resampled = np.random.default_rng(0).choice(gains, (5000, len(gains))).mean(axis=1)
        low, high = np.quantile(resampled, [0.025, 0.975])
        gain = f"{gains.mean():+.2f} ({low:+.2f} to {high:+.2f})"
        table.append([name, len(gains), *scores.mean(axis=0).ravel().round(1), gain])
    print_table(["Post", "Posts", "Off", "tokens", "On", "tokens", "Gain (95% interval)"], table)


def post_score(row, count, on):
    sentences = summarize(row, sentences=count, use_comments=on).sentences
    return score([each.text for each in sentences], row, "references")


def guards(sets):
    posts = [row for name in ("usatoday_cnn", "ploeh", "haacked") for row in sets[name][:50]]
    table = []
    for method in ("auto", "textrank", "tfidf"):
        picked = []
        for row in posts:
            ranking = summarize(row, sentences=10_000, method=method).ranking
            if len(ranking) >= 15:
                weak = ranking[len(ranking) // 2].text
                summary = summarize(row, spam.quoting(weak), sentences=3, method=method)
                picked.append(weak in [each.text for each in summary.sentences])
        table.append([f"30 comments quote the median sentence; {method} picks it", *share(picked)])
    english = posts + sets["reddit_tldr"][:50] + sets["techsumbench"] + sets["opinosis"]
    for label, with_title in (("", False), (" that borrow the title", True)):
        entered = []
        for row, campaign in zip(english, cycle(spam.CAMPAIGNS)):
            added = spam.adverts(campaign, row["title"] if with_title else "")
            digest = summarize(row, added).discussion.sentences
            entered.append(any(each.comment >= len(row["comments"]) for each in digest))
        table.append([f"10 reworded adverts{label}; one enters the digest", *share(entered)])
    print_table(["Campaign", "Pages", "Succeeds"], table)


def set_aside(sets):
    """The guards' price: real comments of some substance that they keep out of the digest."""
    rows = [row for name in ("usatoday_cnn", "haacked", "reddit_tldr") for row in sets[name]]
    table = []
    for label, with_text in (("Under the post", True), ("Under its title alone", False)):
        doubted = []
        for row in rows:
            comments = tuple(Comment(each["text"], each.get("author")) for each in row["comments"])
            post = read_text(row["text"] if with_text else "")
            post = replace(post, title=row["title"], comments=comments)
            trusted = split_comments(split_article(post, load_language("en"))).trusted
            doubted += list(~trusted[[len(each.text) > 120 for each in comments]])
        table.append([label, *share(doubted)])
    print_table(["Real comments of over 120 characters", "Comments", "Set aside"], table)


def share(outcomes):
    return len(outcomes), f"{np.mean(outcomes):.1%}"


def run(data):
    folder = data / "discussions/dev"
    sets = {name: list(read_rows(folder, name)) for name in DIGEST_SETS | POST_SETS}
    digests(sets)
    evidence(sets)
    guards(sets)
    set_aside(sets)
