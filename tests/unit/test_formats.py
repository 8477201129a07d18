import io
import quopri
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import gistlight
from tests.samples import HTML, PARAGRAPHS, TEXT, TITLE, texts

MARKDOWN = f"""---
title: "{TITLE}"
tags: [floods]
---
<p align="center"><img src="logo.png"></p>

## The *vote*

{PARAGRAPHS[0].replace("tidal barrier", "[tidal barrier](https://town.example/plan)")}

![The quay](quay.png)

- **Five** gates[^1]
- One `lock[0]`

```python
print("Gates up.")
```

| Year | Floods |
|---|---|
| 2019 | 1 |
"""
MHTML = (
    b"From: <Saved by Blink>\r\nSubject: A page\r\nMIME-Version: 1.0\r\n"
    b'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="--part"\r\n\r\n'
    b"----part\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n"
    b"Content-Location: https://town.example/barrier\r\n\r\n"
    + quopri.encodestring(HTML.encode())
    + b"\r\n----part\r\nContent-Type: text/html\r\nContent-Location: https://ads.example/\r\n\r\n"
    b"<p>Buy sandbags today, while stocks last.</p>\r\n----part--\r\n"
)


@pytest.mark.parametrize("text", [HTML, TEXT, MARKDOWN, MHTML.decode()], ids=range(4))
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \r\n"])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding, line_end):
    saved = text.replace("\r\n", "\n").replace("\n", line_end).encode(encoding)
    assert gistlight.extract(saved) == gistlight.extract(text.encode())


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Le conseil a voté mardi. Où sera bâtie la digue ? Près du marché, dès l’été."),
        ("cp1250", "Rada miasta zdecydowała, że zapora będzie gotowa w ciągu pięciu lat."),
        ("cp1251", "Городской совет во вторник решил построить дамбу в устье реки."),
        ("cp932", "町議会は火曜日、河口に防潮堤を建設することを決めた。工事は四年かかる。"),
        ("gbk", "镇议会星期二决定在河口修建一座防潮闸。工程预计需要四年时间。"),
        ("big5", "鎮議會星期二決定在河口修建一座防潮閘。工程預計需要四年時間。"),
        ("cp949", "시의회는 화요일에 강 하구에 방조제를 건설하기로 결정했다."),
    ],
)
def test_older_encodings_are_detected(encoding, text):
    assert gistlight.extract(text.encode(encoding)).text == text


def test_mhtml_gives_its_page_and_not_its_adverts():
    assert gistlight.extract(MHTML) == gistlight.extract(html=HTML)


def test_mhtml_may_have_old_mac_line_ends():
    saved = MHTML.replace(b"\r\n", b"\n").replace(b"\n", b"\r")
    assert gistlight.extract(saved) == gistlight.extract(MHTML)


def test_mhtml_may_hold_its_page_a_level_down():
    page = HTML.replace("</head>", "<style>:root {\n--b: 0; --b\n}</style></head>")
    archive = (
        "Content-Type: multipart/related; boundary=a\n\nA preamble.\n--a\n"
        "Content-Type: multipart/alternative; boundary=b\n\n--b\n\nRain.\n"
        f"--b \nContent-Type: text/html\n\n{page}\n--b--\n--a--"
    )
    assert gistlight.extract(archive.encode()) == gistlight.extract(html=HTML)


def test_markdown_gives_the_text_it_shows():
    extraction = gistlight.extract(MARKDOWN.encode())
    assert extraction.title == TITLE
    assert extraction.text.split("\n\n") == [
        *("The vote", PARAGRAPHS[0], "Five gates", "One lock[0]"),
        *('print("Gates up.")', "Year | Floods", "2019 | 1"),
    ]
    picked = texts(gistlight.summarize(MARKDOWN.encode(), sentences=20).sentences)
    assert not {"The vote", 'print("Gates up.")'} & set(picked)


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("- [x] Dredge\n  - Then *paint*\n- Open", "Dredge\n\nThen paint\n\nOpen"),
        ("Move ~/gates (~/locks) ~~now~~.", "Move ~/gates (~/locks) now."),
        ("> [!NOTE]\n> Use `{% tide %}`{% tide %}.<br>Wait.", "Use {% tide %}. Wait."),
        ("[![A *gate*](a.png)](b) Silt[^a] &amp; mud.\n\n[^a]: Sand.", "Silt & mud.\n\nSand."),
        ("High<BR>water.", "High water."),
        ("> " * 200 + "Deep water.", "Deep water."),
    ],
)
def test_markdown_marks_are_not_text(markdown, shown):
    assert gistlight.extract(f"# Tides\n\n{markdown}".encode()).text == f"Tides\n\n{shown}"


@pytest.mark.parametrize(
    ("fields", "title"),
    [
        (r'title: "The \"big\" tide" # a draft', 'The "big" tide'),
        ("title: 'The town''s gates'", "The town's gates"),
        ("# A draft\ntags:\n- silt\n\nTitle: Gates, C# and mud # a draft", "Gates, C# and mud"),
        ('title = "Gates"\n[extra]\ntags = [\n  "silt",\n]', "Gates"),
        ('title: ""', None),
    ],
)
def test_front_matter_gives_its_title(fields, title):
    extraction = gistlight.extract(f"---\n{fields}\n---\nRain fell.".encode())
    assert (extraction.title, extraction.text) == (title, "Rain fell.")


def test_toml_front_matter_may_hold_prose():
    text = '+++\ntitle = "Gates"\nabout = """\nA note.\n"""\n+++\nRain fell.'
    assert gistlight.extract(text.encode()).text == "Rain fell."


def test_prose_between_two_rules_is_no_front_matter():
    text = "---\nNote: the river rose.\n\nIt rained all day.\n\n---\n\nThen it **stopped**."
    assert "It rained all day." in gistlight.extract(text.encode()).text


@pytest.mark.parametrize("text", [">50% of the town agreed.", ">= 3 gates must be up."])
def test_a_greater_than_sign_is_no_quote_mark(text):
    assert gistlight.extract(text=text).text == text


def test_the_library_takes_any_bytes_and_names_other_sources():
    assert gistlight.extract(bytearray(b"Rain fell.")).text == "Rain fell."
    with pytest.raises(gistlight.GistlightError, match="a path, an address or bytes"):
        gistlight.extract(io.BytesIO(b"Rain fell."))


def test_a_no_break_space_after_a_markdown_mark_is_a_space():
    typed = MARKDOWN.replace("# ", "#\xa0")
    assert typed != MARKDOWN
    assert gistlight.extract(typed.encode()) == gistlight.extract(MARKDOWN.encode())


@pytest.mark.parametrize(
    "text",
    ["<gull> The gates are up.", "Every PDF starts with %PDF-1.7 or so.", "Write <p> before it."],
)
def test_text_that_mentions_a_format_stays_text(text):
    assert gistlight.extract(text.encode()).text == text


def test_a_piece_of_a_page_is_html():
    piece = "".join(f"<p>{text}</p>\n" for text in PARAGRAPHS)
    assert gistlight.extract(piece.encode()).text == TEXT


def picture():
    Image.new("RGB", (9, 9)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def archive():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as zipped:
        zipped.writestr(zipfile.ZipInfo("word/document.xml"), TEXT)
    return file.getvalue()


@pytest.mark.parametrize(
    "data", [picture(), archive(), rb"{\rtf1 Rain.}", b"<?xml version='1.0'?><svg/>"], ids=range(4)
)
def test_other_files_get_the_list_of_formats(data):
    with pytest.raises(gistlight.GistlightError, match="HTML, MHTML, plain text, Markdown or PDF"):
        gistlight.summarize(data)


@given(st.sampled_from([MHTML, MARKDOWN.encode(), b""]), st.integers(0, 900), st.binary())
def test_any_bytes_give_a_result_or_a_clear_error(start, place, junk):
    try:
        outcome = gistlight.extract(start[:place] + junk + start[place:]).kind
    except gistlight.GistlightError as error:
        outcome = error.status < 500
    assert outcome
