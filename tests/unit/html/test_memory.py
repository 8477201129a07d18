import gc

from selectolax.lexbor import LexborHTMLParser

import gistlight
from tests.samples import HTML, PARAGRAPHS


def parsed_pages():
    return sum(isinstance(each, LexborHTMLParser) for each in gc.get_objects())


def test_a_page_with_comments_is_freed_without_the_garbage_collector():
    thread = "".join(
        f'<div class="comment"><b class=author>reader{n}</b><time>3 May 2024</time><p>{text}</div>'
        for n, text in enumerate(PARAGRAPHS)
    )
    html = HTML.replace("</article>", f'</article><div id="comments">{thread}</div>')
    gc.collect()
    gc.disable()
    try:
        before = parsed_pages()
        assert gistlight.extract(html=html, frames=[html]).comments
        assert parsed_pages() == before
    finally:
        gc.enable()
