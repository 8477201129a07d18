import pytest

from tests.browser.capture import capturer
from tests.threads import FOLDERS, check_sample


@pytest.fixture(scope="module")
def capture():
    with capturer() as capture:
        yield capture


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_thread_reads_the_same_from_what_the_extension_sends(capture, folder):
    check_sample(folder, sent=capture)
