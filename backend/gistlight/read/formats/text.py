"""Plain text."""

from gistlight.model import Document
from gistlight.read.formats.file import File
from gistlight.read.source import read_text


def recognizes(file: File) -> bool:
    return True


def read(file: File) -> Document:
    return read_text(file.text)
