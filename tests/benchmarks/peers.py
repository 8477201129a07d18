"""The summarizers that we measure against, called as their own docs show."""

import random
import re

from gistlight.text.language import load_language
from gistlight.text.scripts import ends_sentence
from gistlight.text.sentences import split_sentences

NAMES = {"en": "english", "fr": "french", "de": "german", "es": "spanish"}


def sentences_of(text, code):
    language = load_language(code)
    lines = filter(str.strip, text.splitlines())
    return [line[start:end] for line in lines for start, end in split_sentences(line, language)]


class _Tokenizer:
    """Stands in for sumy's, which needs a download. Ours is faster, to sumy's advantage."""

    def __init__(self, code):
        self.code, self.language = code, NAMES[code]

    def to_sentences(self, paragraph):
        return sentences_of(paragraph, self.code)

    def to_words(self, sentence):
        return re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", sentence)


def lead(text, code, count):
    return " ".join([each for each in sentences_of(text, code) if ends_sentence(each)][:count])


def at_random(text, code, count):
    sentences = [each for each in sentences_of(text, code) if ends_sentence(each)]
    return " ".join(random.Random(text).sample(sentences, min(count, len(sentences))))


def sumy_lexrank(text, code, count):
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    summarizer = LexRankSummarizer(Stemmer(NAMES[code]))
    summarizer.stop_words = get_stop_words(NAMES[code])
    document = PlaintextParser.from_string(text, _Tokenizer(code)).document
    return " ".join(map(str, summarizer(document, count)))


def summa_textrank(text, code, count):
    from summa.summarizer import summarize

    scored = summarize(text, ratio=1, language=NAMES[code], scores=True)
    best = sorted(range(len(scored)), key=lambda at: -scored[at][1])[:count]
    return " ".join(scored[at][0] for at in sorted(best))
