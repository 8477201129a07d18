"""The first pass's features. Training and serving both take them from here."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gistlight.arrays import Bools, Floats, Ints, sigmoid
from gistlight.read.html.classifier.outline import TAGS, Outline, running_total
from gistlight.read.html.classifier.wording import KINDS

Features = dict[str, NDArray[Any]]

_TELLING_TAGS = "article main aside nav header footer form figure table li noscript".split()  # noqa: SIM905
_IS_TELLING = np.eye(len(TAGS) + 1, dtype=np.float32)[:, [TAGS.index(t) for t in _TELLING_TAGS]]
_PAST_THE_END = np.full(2, -1, np.float32)
_LONGEST_PROSE = 800  # one huge block, such as terms of use, must not outweigh an article


@dataclass(frozen=True, slots=True)
class Hints:
    """What the linear models make of names and words, in log odds."""

    kept: Floats  # by element: it holds some of the article, given that its parent does
    inside: Floats  # by element: its text is the article's
    whole: Floats  # by element: it holds the article and little else
    wording: Floats  # by block: its words are an article's
    belongs: Floats  # by block: they are, given that it stands in or beside the article


def first_features(outline: Outline, hints: Hints, in_thread: Bools | None = None) -> Features:
    text = outline.text
    length = text["length"]
    prose = np.clip(length * (1 - text["linked"]) - 25, 0, _LONGEST_PROSE)
    if in_thread is not None:
        prose[in_thread] = 0
    names = _names(outline, hints)
    # Prose counts for less under a name such as "comments", and when it reads like a notice.
    likely = prose * sigmoid(names["worst_name"] + 1) * sigmoid(hints.wording)
    likely = likely / (likely.sum() + 1e-6)
    prose_share = prose / (prose.sum() + 1)
    return {
        **text,
        **names,
        "wording": hints.wording,
        "belongs": hints.belongs,
        **neighbours("belongs", hints.belongs, (-1, 1)),
        "tag": outline.tag[outline.holder],  # of its block-level element
        "inner_tag": outline.tag[outline.inner],  # of the innermost element around it
        "twins": outline.twins[outline.holder],  # siblings of the same shape
        "page_prose": np.full(len(length), prose.sum()),  # letters of prose on the page
        "likely_share": likely,  # of the page's likely prose
        "likely_before": likely.cumsum() - likely,  # the share of it that comes earlier
        **neighbours("length", length, (-1, 1, 2)),
        **neighbours("linked", text["linked"], (-1, 1)),
        **neighbours("wording", hints.wording, (-1, 1)),
        **neighbours("kind", text["kind"], (-1, 1)),
        **neighbours("ending", text["ending"], (-1,)),
        **_boxes(outline, hints, prose_share, likely),
        **_paths(outline, hints, likely),
        **_section(outline, hints, likely),
        **_headline(outline, likely),
        **place_against("densest", outline, _densest(outline, likely), likely),
    }


def as_table(features: Features) -> Floats:
    """A row for each feature and a column for each block."""
    return np.array(list(features.values()), np.float32)


def neighbours(name: str, values: Floats, offsets: tuple[int, ...]) -> Features:
    """The value of the block so many places later; -1 past either end."""
    padded = np.concatenate((_PAST_THE_END, values, _PAST_THE_END), dtype=np.float32)
    reach, size = len(_PAST_THE_END), len(values)
    return {f"{name}{step:+}": padded[reach + step : reach + step + size] for step in offsets}


def by_level(columns: Features) -> Features:
    """One feature for each row of each array that is by level and block."""
    return {f"box{n}_{name}": row for name, rows in columns.items() for n, row in enumerate(rows)}


def last_where(marked: Bools) -> Ints:
    """For each block, the latest marked one up to itself, or 0."""
    return np.maximum.accumulate(np.arange(len(marked)) * marked)


def place_against(name: str, outline: Outline, node: int, weights: Floats) -> Features:
    """Where each block stands in relation to one element."""
    first, stop = int(outline.first[node]), int(outline.stop[node])
    blocks = np.arange(len(weights))
    meeting = outline.meeting(first, stop)
    return {
        f"{name}_start": blocks - first,  # blocks since its start
        f"{name}_end": blocks - stop,  # blocks since its end
        f"{name}_up": outline.depth[node] - outline.depth[meeting],  # levels to a shared ancestor
        f"{name}_down": outline.depth[outline.holder] - outline.depth[meeting],  # and from there
        f"{name}_share": np.full(len(weights), weights[first:stop].sum()),  # its weight
    }


def _names(outline: Outline, hints: Hints) -> Features:
    is_body = outline.depth == 0  # whose classes describe the whole site
    doubt = np.where(is_body, -9, -hints.kept)
    small = outline.total(outline.text["length"]) < 0.3 * outline.text["length"].sum()
    columns = (doubt, np.where(small, doubt, -9), -hints.inside, hints.whole, outline.hidden)
    by_node = np.column_stack((*columns, outline.twins, _IS_TELLING[outline.tag])).astype(
        np.float32
    )
    worst, worst_small, outside, whole, hidden, twins, *tags = outline.highest_above(by_node)[
        outline.inner
    ].T
    return {
        "worst_name": -worst,  # the lowest `kept` of its ancestors
        "worst_small_name": -worst_small,  # of those with under 30% of the page's text
        "most_outside_name": -outside,  # the lowest `inside` of its ancestors
        "best_name": whole,  # the highest `whole` of its ancestors
        "best_name_gap": whole - hints.whole.max(),  # against the page's highest
        "kept": hints.kept[outline.holder],  # its own element's scores
        "inside": hints.inside[outline.holder],
        "inner_inside": hints.inside[outline.inner],
        "parent_kept": hints.kept[outline.parent[outline.holder]],
        "hidden": hidden,  # it or an ancestor is
        "most_twins": twins,  # the most that any ancestor has
        **{f"in_{name}": row for name, row in zip(_TELLING_TAGS, tags, strict=True)},
    }


def _boxes(outline: Outline, hints: Hints, prose_share: Floats, likely: Floats) -> Features:
    boxes, length = outline.boxes, outline.text["length"]
    near = boxes[:2]
    size = outline.total(length) + 1
    count = outline.stop - outline.first
    return by_level(
        {
            "likely": outline.total(likely)[boxes],  # its share of the page's likely prose
            "prose": outline.total(prose_share)[near],  # its share of all prose
            "linked": (outline.total(length * outline.text["linked"]) / size)[boxes[:3]],
            "wording": (outline.total(length * hints.wording) / size)[near],  # the mean by letter
            "blocks": count[near],
            "block_length": (size / np.maximum(count, 1))[near],
            "twins": outline.twins[boxes[:3]],
            "kept": hints.kept[boxes[:3]],
            "inside": hints.inside[near],
            "whole": hints.whole[near],
            "tag": outline.tag[near],
            "earlier": np.arange(len(length)) - outline.first[near],  # blocks before this one
            "later": outline.stop[near] - np.arange(len(length)),
            "opening": hints.wording.take(outline.first[near], mode="clip"),  # its first block's
        }
    )


def _paths(outline: Outline, hints: Hints, likely: Floats) -> Features:
    """Paragraphs of one article have the same ancestry, even when it is split across containers."""
    features: Features = {}
    for name, path in zip(("tag_path", "class_path"), outline.paths, strict=True):
        count = np.bincount(path)[path]
        share = np.bincount(path, likely)[path]
        features |= {
            f"{name}_blocks": count,
            f"{name}_likely": share,  # its share of the page's likely prose
            f"{name}_rank": share / (share.max() + 1e-6),  # against the best path's
            f"{name}_linked": np.bincount(path, outline.text["linked"])[path] / count,
            f"{name}_wording": np.bincount(path, hints.wording)[path] / count,
        }
    return features


def _section(outline: Outline, hints: Hints, likely: Floats) -> Features:
    """A heading such as "Related posts" speaks for the blocks under it."""
    heading = last_where(outline.text["kind"] == KINDS["heading"])
    return {
        "heading_wording": hints.wording[heading],
        "heading_belongs": hints.belongs[heading],
        "heading_linked": outline.text["linked"][heading],
        "heading_tag": outline.tag[outline.holder[heading]],
        "since_heading": np.arange(len(heading)) - heading,  # in blocks
        "section_likely": np.bincount(heading, likely)[heading],
    }


def _headline(outline: Outline, likely: Floats) -> Features:
    at = max(outline.headline, 0)
    running = running_total(likely)
    meeting = outline.meeting(at, at + 1)
    tops = (outline.tag[outline.holder] == TAGS.index("h1")).cumsum()
    return {
        "has_headline": np.full(len(likely), outline.headline >= 0),
        "since_headline": np.arange(len(likely)) - at,  # in blocks
        "likely_since_headline": running[:-1] - running[at],
        "headline_up": outline.depth[outline.holder[at]] - outline.depth[meeting],
        "likely_with_headline": outline.total(likely)[meeting],  # in the ancestor that they share
        "tops_since_headline": tops - tops[at],  # a further h1 starts another story
    }


def _densest(outline: Outline, likely: Floats) -> int:
    """The element with the most likely prose right within it."""
    size = len(outline.parent)
    first, second = (np.bincount(box, likely, size) for box in outline.boxes[:2])
    return int((first + 0.5 * second).argmax())
