"""The sample threads: a folder each, with the page, any comment frame and the expected result."""

import json
from pathlib import Path

from gistlight.model import Comment
from gistlight.read.html import read_html

FOLDERS = sorted((Path(__file__).parent / "pages" / "threads").iterdir())


def check_sample(folder, sent=lambda html: html):
    """`sent` turns a saved page into what reaches the backend."""
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    page = sent((folder / "page.html").read_text("utf-8"))
    frames = [sent(path.read_text("utf-8")) for path in folder.glob("frame*.html")]

    document = read_html(page, expected.pop("url"), frames)

    comments = [Comment(**fields) for fields in expected.pop("comments")]
    assert list(document.comments) == comments, document.comments
    found = {field: getattr(document, field) for field in expected}
    assert found == expected, found
