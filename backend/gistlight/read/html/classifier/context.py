"""The second pass's features: what the first pass made of a block's surroundings."""

import numpy as np

from gistlight.arrays import Floats, Ints
from gistlight.read.html.classifier.features import (
    Features,
    by_level,
    last_where,
    neighbours,
    place_against,
)
from gistlight.read.html.classifier.outline import TAGS, Outline, running_total
from gistlight.read.html.classifier.wording import ENDINGS, KINDS


def context_features(outline: Outline, scores: Floats) -> Features:
    length = np.minimum(outline.text["length"], 1000)
    mass = scores * length  # letters that are expected to be the article's
    total = mass.sum() + 1e-3
    share = mass / total
    node_mass, node_length = outline.total(mass), outline.total(length)
    best = int((node_mass / (node_length + total)).argmax())  # by its expected F1
    boxes = outline.boxes
    heading = last_where(outline.text["kind"] == KINDS["heading"])

    def others(groups: Ints) -> Floats:
        """The mean score, by letter, of the other blocks in each block's group."""
        rest = np.bincount(groups, length)[groups] - length
        return (np.bincount(groups, mass)[groups] - mass + 0.3) / (rest + 1)

    return {
        "score": scores,
        "score_rank": scores / (scores.max() + 1e-6),  # against the page's highest
        "page_mass": np.full(len(scores), total),
        "mass_share": share,
        "mass_before": share.cumsum() - share,
        "mass_after": 1 - share.cumsum(),
        "heading_score": scores[heading],
        "section_score": others(heading),
        "tag_path_score": others(outline.paths[0]),
        "class_path_score": others(outline.paths[1]),
        "class_path_mass": np.bincount(outline.paths[1], share)[outline.paths[1]],
        **neighbours("score", scores, (-2, -1, 1, 2)),
        **by_level(
            {
                "score": (node_mass[boxes] - mass + 0.3) / (node_length[boxes] - length + 1),
                "mass": node_mass[boxes] / total,
            }
        ),
        **_flags(outline),
        **_windows(mass, length),
        **_anchors(outline, scores),
        **place_against("best", outline, best, share),
    }


def _flags(outline: Outline) -> Features:
    """Codes spelt out, since a network cannot split on them as a tree does."""
    kind, ending = outline.text["kind"], outline.text["ending"]
    tag = outline.tag[outline.holder]
    return {
        **{f"is_{name}": kind == code for name, code in KINDS.items()},
        **{f"ends_in_{name}": ending == code for name, code in ENDINGS.items()},
        **{f"is_{name}": tag == TAGS.index(name) for name in ("p", "h1")},
        "links_to_this_page": outline.text["first_link"] == 1,
    }


def _windows(mass: Floats, length: Floats) -> Features:
    """The mean score, by letter, of the five blocks on either side."""
    blocks = np.arange(len(mass))
    edges = np.clip(blocks + np.array([[-5], [0], [1], [6]]), 0, len(mass))
    masses, lengths = running_total(mass)[edges], running_total(length)[edges]
    before, after = (masses[1::2] - masses[::2]) / (lengths[1::2] - lengths[::2] + 1)
    return {"score_before": before, "score_after": after, "score_around": np.minimum(before, after)}


def _anchors(outline: Outline, scores: Floats) -> Features:
    """Against the nearest block on either side that is surely the article's."""
    count = len(scores)
    blocks = np.arange(count)
    sure = np.flatnonzero((scores >= 0.75 * scores.max()) & (outline.text["length"] > 60))
    marks = np.concatenate(([-count], sure, [2 * count]))
    earlier = marks[sure.searchsorted(blocks, "left")]
    later = marks[sure.searchsorted(blocks, "right") + 1]
    box, depth = outline.boxes[0], outline.depth[outline.holder]
    features: Features = {}
    for name, anchor in (("earlier", earlier), ("later", later)):
        exists = (anchor >= 0) & (anchor < count)
        features |= {
            f"{name}_anchor": np.where(exists, abs(anchor - blocks), 999),  # blocks away
            f"{name}_anchor_deeper": depth.take(anchor, mode="clip") - depth,
            f"{name}_anchor_beside": exists & (box.take(anchor, mode="clip") == box),
        }
    return features
