"""Timing and tables, shared by the benchmarks."""

import time


def timed(function, *args, **kwargs):
    """The call's result and its milliseconds."""
    start = time.perf_counter()
    result = function(*args, **kwargs)
    return result, (time.perf_counter() - start) * 1000


def print_table(header, rows):
    """A Markdown table, as the docs hold them."""
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
