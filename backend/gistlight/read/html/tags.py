"""What kinds of HTML element there are, as far as reading goes."""


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = _names("h1 h2 h3 h4 h5 h6")
CELLS = _names("td th")
# Each of these ends a block of text. Any other element, known or not, runs on in its line.
BLOCKS = (
    HEADINGS
    | CELLS
    | _names(
        "address article aside blockquote body caption center dd details dialog dir div dl dt"
        " fieldset figcaption figure footer form header hgroup hr legend li main menu nav noscript"
        " ol p pre section summary table tbody tfoot thead tr ul"
    )
)
MENUS = _names("footer nav ul")  # if they hold nothing but links
MEDIA = _names("audio canvas embed iframe img object picture video")
# No text in these is for reading.
UNREAD = MEDIA | _names(
    "annotation annotation-xml datalist head input link map meta noembed noframes rp rt script"
    " select style svg template textarea title"
)
# With no class or id, these say nothing about their text.
STYLING = _names("abbr big font ins mark nobr span u")
VOID = _names(
    "area base basefont bgsound br col embed frame hr img input keygen link meta param source"
    " track wbr"
)
