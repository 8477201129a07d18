"""What a caller may ask. This one schema checks requests and describes the API and the flags."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired, TypedDict, TypeVar, get_args

import msgspec
from msgspec import Meta

from gistlight.errors import GistlightError, bad_option
from gistlight.model import Method, Options
from gistlight.read.source import clean


def _about(description: str) -> Meta:
    return Meta(description=description)


_Count = Annotated[int, Meta(ge=1, le=1_000_000)]
_LanguageTag = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$", max_length=35)]


class CommentFields(TypedDict):
    text: Annotated[str, _about('Blank lines part paragraphs; a quoted one starts with "> ".')]
    author: NotRequired[str | None]
    parent: NotRequired[Annotated[int | None, _about("The index of the comment it answers.")]]
    votes: NotRequired[Annotated[int, Meta(ge=-(2**53), le=2**53)] | None]
    accepted: NotRequired[bool | None]
    by_post_author: NotRequired[bool | None]


class SourceFields(TypedDict, total=False):
    html: Annotated[str | None, _about("A whole page.")]
    frames: Annotated[Sequence[str] | None, _about("With html: the HTML of its comment frames.")]
    text: Annotated[str | None, _about("Plain text, in place of html.")]
    comments: Annotated[Sequence[CommentFields] | None, _about("With text: its discussion.")]


class ReadFields(TypedDict, total=False):
    url: Annotated[
        str | None,
        _about(
            "The page's address. With no other source, the command and the library fetch it; the "
            "server never does."
        ),
    ]
    title: Annotated[str | None, _about("The title, where the source has none or a wrong one.")]
    language: Annotated[_LanguageTag | None, _about("A tag such as de. Detected by default.")]


class OptionFields(TypedDict, total=False):
    method: Annotated[Method | None, _about("How sentences are ranked. The default is auto.")]
    sentences: Annotated[_Count | None, _about("The most sentences. By default 3 to 8.")]
    ratio: Annotated[
        Annotated[float, Meta(gt=0, le=1)] | None,
        _about("The length as a share of the article's sentences, in place of sentences."),
    ]
    discussion_sentences: Annotated[
        Annotated[int, Meta(ge=0, le=1_000_000)] | None,
        _about("The most sentences in the digest of the comments. By default 3 to 6."),
    ]
    use_comments: Annotated[
        bool | None, _about("Let what readers discuss lift those sentences. On by default.")
    ]
    query: Annotated[
        Annotated[str, Meta(max_length=2_000)] | None,
        _about("Give the sentences that answer this question or topic."),
    ]
    key_phrases: Annotated[bool | None, _about("Also give up to 8 key phrases.")]


class ExtractRequest(SourceFields, ReadFields, total=False):
    """Either html, or text and comments."""


class SummarizeRequest(ExtractRequest, OptionFields, total=False):
    """Either html, or text and comments; and any options."""


class RewriteRequest(SummarizeRequest, total=False):
    """What summarize takes, and a model. Only the config file can name the model server."""

    model: Annotated[
        Annotated[str, Meta(max_length=500)] | None,
        _about("The model that rewrites. By default the config file's, or the server's first."),
    ]


Request = TypeVar("Request", bound=Mapping[str, object])


def validate(given: object, schema: type[Request], *, from_strings: bool = False) -> Request:
    """Check `given` against a schema. `from_strings` reads numbers and flags out of strings."""
    if not isinstance(given, Mapping):
        raise GistlightError("bad_json", 'Send a JSON object, such as {"text": "..."}.', 400)
    for name in given:
        if name not in schema.__annotations__:
            raise bad_option(_unknown_field(str(name), list(schema.__annotations__)))
    try:
        return msgspec.convert(given, schema, strict=not from_strings)
    except UnicodeEncodeError:
        raise bad_option("An option holds half of a surrogate pair. Remove it.") from None
    except msgspec.ValidationError as error:
        problem, _, place = str(error).rpartition(" - at ")
        place = place.strip("`$.")
        if place == "method":
            problem = f"choose one of {', '.join(get_args(Method))}"
        elif place == "language":
            problem = "give a tag such as de or pt-BR"
        problem = problem.replace("`", "").replace(" | null", "")
        raise bad_option(f"Wrong value for {place}: {problem[:1].lower()}{problem[1:]}.") from None


def option_schemas(schema: type) -> dict[str, Any]:
    """The JSON Schema of each field that fits in a flag or a query string, in written order."""
    fields = msgspec.json.schema(schema)["$defs"][schema.__name__]["properties"]
    return {
        name: {**fields[name]["anyOf"][0], "description": fields[name]["description"]}
        for name in schema.__annotations__
        if name not in SourceFields.__annotations__
    }


def options_of(request: Mapping[str, Any]) -> Options:
    given = {name: request.get(name) for name in Options.__annotations__}
    given["query"] = clean(given["query"] or "").strip() or None
    options = Options(**{name: value for name, value in given.items() if value is not None})
    if options.sentences is not None and options.ratio is not None:
        raise bad_option("Give the length as sentences or as ratio, not both.")
    return options


def _unknown_field(name: str, known: list[str]) -> str:
    from difflib import get_close_matches  # Only a mistake needs it.

    close = get_close_matches(name[:40], known, 1)
    advice = f"Did you mean {close[0]}?" if close else f"The fields are {', '.join(known)}."
    return f"There is no field {name[:40]!a}. {advice}"
