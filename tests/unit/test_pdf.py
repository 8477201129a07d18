from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gistlight
from gistlight.read.pdf import read_pdf
from tests.pdfs import RUNNING_HEAD, new_pdf, paper, scan, wrapped, write
from tests.samples import PARAGRAPHS, TITLE

PAPER = paper()


def of_kind(document, kind):
    return [block.text for block in document.blocks if block.kind == kind]


def one_page(draw):
    pdf = new_pdf()
    pdf.add_page()
    draw(pdf)
    return read_pdf(bytes(pdf.output()))


def test_prose_headings_and_small_print_are_told_apart():
    document = read_pdf(PAPER)
    assert document.title == TITLE
    assert " ".join(of_kind(document, "paragraph")) == " ".join(PARAGRAPHS)
    assert of_kind(document, "heading") == [TITLE, "1 The decision", "2 Objections", "Appendix"]
    assert [text[:9] for text in of_kind(document, "caption")] == ["1 The min", "Figure 1:"]


def test_running_heads_page_numbers_and_references_are_left_out():
    text = read_pdf(PAPER).text
    assert RUNNING_HEAD not in text
    assert "Coastal Works" not in text
    assert not {"1", "2", "3"} & set(text.split("\n\n"))


def test_a_sentence_cut_by_a_page_is_whole_and_has_the_page_it_starts_on():
    pages = {s.text: s.page for s in gistlight.summarize(PAPER, sentences=50).sentences}
    cut, following, _ = PARAGRAPHS[2].split(". ")
    assert (pages[f"{cut}."], pages[f"{following}."]) == (1, 2)


@pytest.mark.parametrize("row_by_row", [False, True])
def test_two_columns_are_read_one_after_the_other(row_by_row):
    lines = wrapped(" ".join(PARAGRAPHS), 48)
    left = [(72, row, line) for row, line in enumerate(lines[:12])]
    right = [(320, row, line) for row, line in enumerate(lines[12:])]
    across = [each for pair in zip_longest(left, right) for each in pair if each]

    def draw(pdf):
        for x, row, line in across if row_by_row else left + right:
            write(pdf, [line], x=x, y=100 + 12 * row)

    assert " ".join(of_kind(one_page(draw), "paragraph")) == " ".join(PARAGRAPHS)


def test_only_the_hyphens_that_line_breaks_added_are_removed():
    lines = [
        "The long-term plan is to renew all of the town's ageing infra-",
        "structure, and the council says that it must find a long-",
        "term source of money before it builds the planned Anglo-",
        "Dutch gates.",
    ]
    assert one_page(lambda pdf: write(pdf, lines)).text == (
        "The long-term plan is to renew all of the town's ageing infrastructure, and the council "
        "says that it must find a long-term source of money before it builds the planned "
        "Anglo-Dutch gates."
    )


def test_a_stamp_in_the_margin_and_line_numbers_are_left_out():
    lines = wrapped(" ".join(PARAGRAPHS))

    def draw(pdf):
        for row, line in enumerate(lines):
            write(pdf, [str(row + 10)], x=40, y=100 + 12 * row, size=7)
            write(pdf, [line], y=100 + 12 * row)
        with pdf.rotation(90, 20, 500):
            write(pdf, ["Preprint, not yet reviewed"], x=20, y=500, size=20)

    assert one_page(draw).text.split() == " ".join(PARAGRAPHS).split()


def test_a_chapter_about_references_is_not_a_reference_list():
    def draw(pdf):
        write(pdf, wrapped(PARAGRAPHS[2]), y=write(pdf, ["References"], size=14, style="B"))

    assert of_kind(one_page(draw), "paragraph") == [PARAGRAPHS[2]]


def many_pages(lines_of):
    pdf = new_pdf()
    for number, text in enumerate(PARAGRAPHS, 1):
        pdf.add_page()
        write(pdf, lines_of(number, text))
        write(pdf, [f"Page {number} of 5"], y=800)
    return read_pdf(bytes(pdf.output()))


def test_a_running_head_may_stand_close_to_the_text():
    document = many_pages(lambda number, text: [f"{RUNNING_HEAD} {number}", *wrapped(text, 50)])
    assert document.text.split() == " ".join(PARAGRAPHS).split()


def test_pages_that_are_all_alike_keep_their_text():
    document = many_pages(lambda number, _: wrapped(f"Gate {number} is up. {PARAGRAPHS[0]}"))
    assert of_kind(document, "paragraph") == [
        f"Gate {n} is up. {PARAGRAPHS[0]}" for n in range(1, 6)
    ]


def too_many_pages():
    pdf = new_pdf()
    for _ in range(2001):
        pdf.add_page()
    return bytes(pdf.output())


@pytest.mark.parametrize(
    ("make", "status", "code"),
    [
        (scan, 422, "pdf_scanned"),
        (lambda: paper(password="secret"), 422, "pdf_locked"),
        (lambda: PAPER[:300], 422, "pdf_damaged"),
        (too_many_pages, 413, "too_large"),
    ],
)
def test_an_unreadable_pdf_names_its_cause(client, make, status, code):
    reply = client.post("/v1/summarize", data=make(), content_type="application/pdf")
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


@given(st.integers(8, len(PAPER)), st.binary(max_size=40), st.booleans())
def test_a_corrupted_pdf_gives_text_or_a_clear_error(place, junk, cut):
    try:
        outcome = read_pdf(PAPER[:place] + junk + (b"" if cut else PAPER[place + len(junk) :])).text
    except gistlight.GistlightError as error:
        outcome = error.code.startswith("pdf_")
    assert outcome


def test_many_threads_read_the_same_text():
    with ThreadPoolExecutor(16) as pool:
        assert set(pool.map(read_pdf, [PAPER] * 64)) == {read_pdf(PAPER)}
