import textwrap

import pytest

import gistlight
from tests.samples import PARAGRAPHS, TEXT, texts


def all_sentences(text, **options):
    return texts(gistlight.summarize(text=text, sentences=999, **options).sentences)


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", ["Dr. Watson paid $3.50 at 5 p.m. on Jan. 5.", "The U.S. team won, e.g. in golf."]),
        ("en", ["Call System.Console from ASP.NET today.", "See example.com for more."]),
        ("en", ['The mayor said: "We won. We really did."', "Nobody agreed."]),
        ("en", ["Call the panic! macro (why not?) and stop.", "Then look!", "Nothing runs."]),
        ("en", ["THE DAM BROKE ON MONDAY.", "NOBODY WAS HURT."]),
        ("de", ["Am 3. Oktober kamen ca. 2,5 Mio. Gäste, z. B. aus Köln.", "Es regnete."]),
        ("en", ["The bridge is approx. 40 metres long.", "It weighs 5 lbs. per foot."]),
        ("de", ["Im 19. Jahrhundert wuchs die Stadt.", "Der 1. FC gewann mit 3.", "Das war viel."]),
        ("es", ["Llegó a las 3 p. m. del lunes.", "Llovía."]),
        ("hi", ["डॉ. शर्मा आए।", "बारिश हुई।"]),
        ("fr", ["M. Hulot a payé 3,5 euros, cf. p. 12.", "Quelle journée !"]),
        ("es", ["El Sr. Quijote pagó 3.5 euros.", "¿Quién lo vio?"]),
        ("ru", ["В 1990 г. завод выпустил 3,5 тыс. машин.", "Потом он закрылся."]),
        ("hi", ["आज बारिश हुई।", "नदी में पानी बढ़ गया।"]),
        ("ar", ["هل هطل المطر اليوم؟", "ارتفع منسوب النهر."]),
        ("ko", ["오늘 비가 3.5mm 내렸다.", "강물이 불었다."]),
    ],
)
def test_abbreviations_decimals_and_ordinals_end_no_sentence(language, sentences):
    assert all_sentences(" ".join(sentences), language=language) == sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["The dam broke on Monday.", "Nobody was hurt.", "The village flooded."],
        ["今天下了大雨。", "他说：“河水上涨了。”", "最后一句没有标点"],
        ["今日は大雨が降った。", "川の水が増えた！"],
    ],
)
def test_a_stop_needs_no_space_after_it(sentences):
    assert all_sentences("".join(sentences)) == sentences


@pytest.mark.parametrize("width", [40, 60, 72, 100])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \n"])
@pytest.mark.parametrize("case", [str, str.upper])
def test_hard_wraps_change_nothing(width, line_end, case):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)
    saved = case(wrapped).replace("\n", line_end)
    assert gistlight.extract(text=saved).text == case(TEXT)


@pytest.mark.parametrize(
    "wrapped",
    [
        "Der Bundestag stimmt nach Angaben der Regierung am\n"
        "3. März über das neue Gesetz zum Ausbau der\nWindkraft ab.",
        "The committee met on Monday with\nTown Hall staff and the Harbour\nBoard in the old mill.",
        "\n\n".join(map(textwrap.fill, PARAGRAPHS, (40, 80, 999))),
    ],
    ids=["ordinal", "capitals", "mixed widths"],
)
def test_a_paragraph_shows_its_own_wrapping(wrapped):
    unwrapped = [paragraph.replace("\n", " ") for paragraph in wrapped.split("\n\n")]
    assert gistlight.extract(text=wrapped).text.split("\n\n") == unwrapped


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Results were clear.", "n = 120 patients took part in the trial."],
        ["return the books to the library"],
        ["The plan has three parts (see the appendix);"],
        ["Buy milk", "Walk the dog", "The shop closes at noon."],
        ["the server crashed last night", "we lost two hours of orders", "the backup worked"],
    ],
)
def test_short_notes_are_neither_code_nor_headings(paragraphs):
    assert all_sentences("\n\n".join(paragraphs)) == paragraphs


@pytest.mark.parametrize(
    ("broken", "whole"), [("well-\nknown", "well-known"), ("agree-\nment", "agreement")]
)
def test_a_hyphen_at_a_wrap_goes_only_if_the_text_spells_the_word_whole(broken, whole):
    sentence = "The agreement was signed under the {} terms."
    assert all_sentences(sentence.format(broken)) == [sentence.format(whole)]


def test_hard_wraps_in_chinese_add_no_spaces():
    text = "市议会周二投票决定在河口修建一座防潮闸，结束了长达十年的争论。" * 4
    assert gistlight.extract(text=textwrap.fill(text, 25)).text == text


def test_one_paragraph_to_a_line_is_no_hard_wrap():
    assert gistlight.extract(text="\n".join(PARAGRAPHS)).text == TEXT


@pytest.mark.parametrize("bullet", ["", "- ", "• ", "1. "])
def test_a_list_needs_no_full_stops(bullet):
    items = ["Check the gates every morning", "Dredge the channel in spring", "Count the salmon"]
    assert all_sentences("\n".join(bullet + item for item in items)) == items


def test_code_among_prose_is_kept_but_not_picked():
    code = "```\nPrint the total. Then stop.\n```\n\nif (level > 3) {\n  gate.close();\n}"
    text = f"{PARAGRAPHS[0]}\n\n{code}\n\n{PARAGRAPHS[1]}"
    assert " ".join(all_sentences(text)) == " ".join(PARAGRAPHS[:2])
    assert "gate.close();" in gistlight.extract(text=text).text


def test_a_stray_quote_does_not_merge_a_paragraph():
    paragraph = f'The 12" pipe leaked. {" ".join(PARAGRAPHS[:3])} A 9" pipe replaced it.'
    assert len(all_sentences(paragraph)) == 10


def test_text_without_any_stop_is_cut_into_readable_pieces():
    transcript = TEXT.lower().replace(".", "").replace("\n\n", " ")
    pieces = all_sentences(transcript)
    assert " ".join(pieces) == transcript
    assert max(map(len, pieces)) < 300


def test_terminal_colours_are_dropped():
    assert all_sentences("\x1b[1;32mThe tide rose.\x1b[0m") == ["The tide rose."]


def test_emoji_do_not_shift_offsets():
    for text in ("🌊🌊 The tide rose. 👩‍🔧 The gate held.", "🌊🌊潮水上涨了。👩‍🔧闸门挡住了。"):
        sentences = gistlight.summarize(text=text).sentences
        assert len(sentences) == 2
        assert [text[each.start : each.end] for each in sentences] == texts(sentences)
