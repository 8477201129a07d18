"""What a method hands to the selector."""

from dataclasses import dataclass

from gistlight.arrays import Floats


@dataclass(frozen=True, slots=True)
class Scores:
    """The costs are in the unit of `values`. With none, sentences are picked by score alone."""

    values: Floats
    similarity_cost: float = 0  # times the highest cosine with an earlier pick
    crowding_cost: float = 0  # times the squared number of earlier picks nearby
    later_bonus: Floats | float = 0  # added once the first sentence is picked
