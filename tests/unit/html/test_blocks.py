"""How markup turns into blocks of text."""

import pytest

from gistlight.model import Block
from gistlight.read.html import read_html
from gistlight.read.html.layout import to_blocks
from gistlight.read.html.page import parse_page
from tests.unit.html.articles import story


def blocks(html):
    return list(to_blocks(parse_page(html).blocks))


def texts(html):
    return [block.text for block in blocks(html)]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<div>one</div><div>two</div>", ["one", "two"]),
        ("<div>one<p>two</p>three</div>", ["one", "two", "three"]),
        ("<p><b>one</b> <i>two</i></p>", ["one two"]),
        ("<p><span>Tides</span><span>Gates</span></p>", ["Tides Gates"]),
        ('<p><span class="initial">T</span>ides un<em>seen</em></p>', ["Tides unseen"]),
        ("<p>one<span><svg></svg></span><div></div>two</p>", ["one", "two"]),
        ("<p>a line that is<br>wrapped by hand</p>", ["a line that is wrapped by hand"]),
        ('<h2><a href="#gates">§</a>Gates <a href="#gates">#</a></h2>', ["Gates"]),
        ("<code><i>net.</i><i>Dial</i></code> <i>x</i><sup>2</sup>", ["net.Dial x2"]),
        ('<math><mi>x</mi></math><span class="katex-html">x</span> is small', ["x is small"]),
        ("<h2>Two<br>Lines</h2>", ["Two Lines"]),
        ("<p>bar&shy;rier\n\t gates&nbsp;rise</p>", ["barrier gates rise"]),
        ("<p><ruby>堤<rp>(</rp><rt>つつみ</rt><rp>)</rp></ruby>を築く</p>", ["堤を築く"]),
        ('<p>Gates<span style="display: none">(pop-up)</span> rise</p>', ["Gates rise"]),
        ("<p>one<script>two</script><style>three</style><!-- four --></p>", ["one"]),
        ('<iframe src="x"/><textarea/><p>saved as XML</p>', ["saved as XML"]),
    ],
)
def test_words_are_neither_glued_nor_torn(html, expected):
    assert texts(html) == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('It rose.<sup class="reference"><a href="#n">[3]</a></sup> It fell.', "It rose. It fell."),
        ('It rose<a href="#n"><sup>12</sup></a> twice.', "It rose twice."),
        ("It rose.<sup>[<i>citation needed</i>]</sup>", "It rose."),
        ("It rose.[3][4] It fell.", "It rose. It fell."),
        ("It rose [3], as is shown in [4].", "It rose, as is shown in [4]."),
        ("Ten m<sup>2</sup> of items[3].", "Ten m2 of items[3]."),
        ("Write <code>rows = f(x, [3] )</code> here.", "Write rows = f(x, [3] ) here."),
    ],
)
def test_citation_marks_are_dropped_but_not_an_index(html, expected):
    assert texts(f"<p>{html}</p>") == [expected]


@pytest.mark.parametrize(
    "html",
    [
        "<pre>if x:\n    y = <span>a</span>, [3]</pre>",
        "<pre><code>if x:<br>    y = a, [3]</code></pre>",
        "<pre><div>if x:</div><div>    y = a, [3]</div></pre>",
        '<pre><span class="line">if x:</span><span class="line">    y = a, [3]</span></pre>',
    ],
)
def test_code_keeps_its_lines(html):
    assert blocks(html) == [Block("if x:\n    y = a, [3]", "code")]


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        ("<h3>The gates</h3>", "heading"),
        ("<p><strong>The gates</strong></p>", "heading"),
        ("<p><strong>The gates rise.</strong></p>", "paragraph"),
        ("<ul><li><p>The gates rise.</p></li></ul>", "list_item"),
        ("<blockquote><p>The gates rise.</p></blockquote>", "quote"),
        ("<figure><img><figcaption>The gates rise.</figcaption></figure>", "caption"),
        ('<div class="wp-caption"><img><p>The gates rise.</p></div>', "caption"),
        ("<p>The gates rise. (Photo: town archive)</p>", "caption"),
        ('<p class="byline">By the news desk</p>', "caption"),
        ("<table><tr><td>The gates rise.</td></tr></table>", "paragraph"),
    ],
)
def test_each_block_has_its_kind(html, kind):
    assert [block.kind for block in blocks(html)] == [kind]


def test_headings_lists_tables_and_code_are_part_of_the_article():
    inserted = (
        "<h2>What it costs</h2><table><tr><th>Part</th><th>Cost</th></tr>"
        "<tr><td>Steel gates</td><td>30 million</td></tr></table>"
        "<ul><li>The county pays a third.</li><li>The state pays the rest.</li></ul>"
        "<pre>total = gates + walls</pre>"
    )
    assert read_html(story(inserted)).blocks[2:8] == (
        Block("What it costs", "heading"),
        Block("Part | Cost", "table"),
        Block("Steel gates | 30 million", "table"),
        Block("The county pays a third.", "list_item"),
        Block("The state pays the rest.", "list_item"),
        Block("total = gates + walls", "code"),
    )


def test_the_soup_can_be_searched_as_any_other():
    soup = parse_page('<p class="a b">one <a href="/2">two</a></p><div></div><p>three</p>').soup
    link = soup.select_one("p.b > a")
    assert link["href"] == "/2"
    assert link.find_next("p").get_text(strip=True) == "three"
    assert link.find_previous(string=True) == "one "
    assert link.find_parent("p").next_sibling.previous_sibling.get_text() == "one two"
