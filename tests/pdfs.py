"""PDFs laid out as papers are, made from the sample article."""

import textwrap

from fpdf import FPDF
from PIL import Image

from tests.samples import PARAGRAPHS, TITLE

RUNNING_HEAD = "Journal of Coastal Works"


def new_pdf():
    pdf = FPDF(unit="pt")
    pdf.set_auto_page_break(False)
    return pdf


def write(pdf, lines, x=72, y=100, size=10, style="", family="Times"):
    """Draw lines downwards, and give the place for the next paragraph."""
    pdf.set_font(family, style, size)
    for line in lines:
        pdf.text(x, y, line)
        y += 1.2 * size
    return y + size


def wrapped(text, width=90):
    return textwrap.wrap(text, width)


def paper(password=None):
    """Three pages with heads and numbers. The third paragraph runs from page 1 to page 2."""
    pdf = new_pdf()
    if password:
        pdf.set_encryption(owner_password="owner", user_password=password)
    for number in (1, 2, 3):
        pdf.add_page()
        write(pdf, [RUNNING_HEAD], y=50, style="I")
        if number == 1:
            y = write(pdf, [TITLE], size=18, style="B")
            y = write(pdf, ["1 The decision"], y=y, style="B")
            for text in PARAGRAPHS[:2]:
                y = write(pdf, wrapped(text), y=y)
            write(pdf, wrapped(PARAGRAPHS[2], 80)[:1], y=y)
            write(pdf, ["1 The minutes of the meeting are kept at the town hall."], y=740, size=8)
        elif number == 2:
            y = write(pdf, ["Figure 1: The gates, seen from the quay at low water."], size=9)
            y = write(pdf, wrapped(PARAGRAPHS[2], 80)[1:], y=y)
            y = write(pdf, ["2 Objections"], y=y, style="B")
            y = write(pdf, wrapped(PARAGRAPHS[3]), y=y)
            y = write(pdf, ["References"], y=y, style="B")
            write(pdf, ["River Authority (2019). A survey of silt. Coastal Works, 4, 1-20."], y=y)
        else:
            y = write(pdf, ["Harbour Board (2021). Tide tables. Coastal Works, 6, 33-41."])
            y = write(pdf, ["Appendix"], y=y, style="B")
            write(pdf, wrapped(PARAGRAPHS[4]), y=y)
        write(pdf, [str(number)], x=295, y=800)
    return bytes(pdf.output())


def scan():
    pdf = new_pdf()
    pdf.add_page()
    pdf.image(Image.new("L", (60, 80), 240), 0, 0, 595, 842)
    write(pdf, ["1"], x=295, y=800)
    return bytes(pdf.output())
