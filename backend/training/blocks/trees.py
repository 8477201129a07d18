"""Fit boosted trees with LightGBM, and lay them out for NumPy."""

from typing import Any

import lightgbm
import numpy as np

from gistlight.arrays import Floats
from gistlight.read.html.classifier.forest import LEAVES, Forest

SETTINGS: dict[str, Any] = {
    "objective": "cross_entropy",
    "num_leaves": LEAVES,
    "max_bin": 63,
    "feature_fraction": 0.4,
    "extra_trees": True,
    "min_data_in_leaf": 60,
    "min_sum_hessian_in_leaf": 3.0,
    "lambda_l2": 3.0,
    "use_missing": False,
    "force_col_wise": True,
    "deterministic": True,
    "num_threads": 1,
    "seed": 0,
    "verbose": -1,
}


def fit_forest(table: Floats, labels: Floats, weights: Floats, trees: int, rate: float) -> Forest:
    """`table` has a row for each feature."""
    rows = lightgbm.Dataset(table.T, labels, weight=weights)
    booster = lightgbm.train({**SETTINGS, "learning_rate": rate}, rows, trees)
    roots = [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]
    shape = (LEAVES - 1, len(roots))
    forest = Forest(
        np.zeros(shape, np.int16),
        np.zeros(shape, np.float32),
        np.zeros(shape, np.uint16),
        np.zeros((len(roots), LEAVES), np.float32),
    )
    for tree, root in enumerate(roots):
        _lay_out(forest, tree, root, 0)
    return forest


def _lay_out(forest: Forest, tree: int, node: dict[str, Any], first_leaf: int) -> int:
    """Number the leaves under a node from left to right, and return the next free number."""
    if "leaf_value" in node:
        forest.values[tree, first_leaf] = node["leaf_value"]
        return first_leaf + 1
    middle = _lay_out(forest, tree, node["left_child"], first_leaf)
    place = node["split_index"], tree
    forest.features[place] = node["split_feature"]
    forest.thresholds[place] = node["threshold"]
    forest.left_leaves[place] = (1 << middle) - (1 << first_leaf)
    return _lay_out(forest, tree, node["right_child"], middle)
