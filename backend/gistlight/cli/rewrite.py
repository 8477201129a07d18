"""`gistlight summarize --rewrite`: what follows the extract."""

from collections.abc import Callable, Iterator
from contextlib import closing

import msgspec

from gistlight.cli.outline import counted
from gistlight.cli.printing import Output
from gistlight.cli.views import Entry, Role, View
from gistlight.errors import GistlightError
from gistlight.model import Summary
from gistlight.rewriting.pipeline import Rewrite
from gistlight.rewriting.results import Claim


def streamed(start: Callable[[], Rewrite], view: View, unsupported: bool) -> Iterator[Output]:
    rewrite = start()
    yield view.show([Entry("part", "In plain words", f"written by {rewrite.model}")], after="item")
    last: Role = "part"
    held = 0
    with closing(rewrite.claims):
        for claim in filter(None, rewrite.claims):
            if claim.supported or unsupported:
                yield view.show(_entries(claim, with_source=view.style != "plain"), after=last)
                last = "item"
            else:
                held += 1
    if held:
        count = f"Held back {counted(held, 'sentence')} that the page does not bear out."
        yield view.show([Entry("note", f"{count} To see all, add --show-unsupported.")], after=last)


def _entries(claim: Claim, *, with_source: bool) -> Iterator[Entry]:
    yield Entry("item", claim.text, by="" if claim.supported else f"unsupported {claim.doubt}")
    if with_source and claim.sources:
        yield Entry("context", claim.sources[0].text)


def as_json(start: Callable[[], Rewrite], view: View, summary: Summary) -> Iterator[Output]:
    """One line, as for any source. A failure is a part of it, so that the extract stays."""
    claims: list[Claim] = []
    result: dict[str, object] = {"model": None, "sentences": claims}
    failure = None
    try:
        rewrite = start()
        result["model"] = rewrite.model
        claims.extend(filter(None, rewrite.claims))
    except GistlightError as error:
        failure = error
        result |= error.as_json()
    yield view.json({**msgspec.to_builtins(summary), "rewrite": result})
    if failure:
        yield failure
