import json
import os
import signal
import subprocess
import sys

import pytest

import gistlight
from gistlight.cli import main
from gistlight.request import SummarizeRequest
from tests.samples import HTML, PARAGRAPHS, TEXT, TITLE, texts

COMMAND = [sys.executable, "-m", "gistlight"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def run(*words, **settings):
    command = [*COMMAND, *map(str, words)]
    return subprocess.run(command, encoding="utf-8", timeout=120, **PIPES, **settings)


@pytest.fixture
def page(tmp_path):
    (path := tmp_path / "PAGE").write_text(HTML, "utf-8")
    return str(path)


@pytest.fixture
def folder(tmp_path):
    for number in range(150):
        (tmp_path / f"{number:03}.txt").write_text(f"Gate {number} is open.\n\n{TEXT}", "utf-8")
    return tmp_path


def test_piped_output_is_one_sentence_a_line_in_utf_8():
    done = run("summarize", "-n", 99, input=TEXT, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert done.stdout.splitlines() == texts(gistlight.summarize(text=TEXT, sentences=99).sentences)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("command", ["summarize", "extract"])
def test_json_is_the_apis_reply(client, page, capsys, command):
    assert main([command, "--json", page]) == 0
    reply = client.post(f"/v1/{command}", json={"html": HTML})
    assert json.loads(capsys.readouterr().out) == reply.json


def test_every_option_of_the_api_is_a_flag(capsys):
    with pytest.raises(SystemExit):
        main(["summarize", "--help"])
    options = set(SummarizeRequest.__annotations__) - {"html", "frames", "text", "comments"}
    shown = capsys.readouterr().out
    assert all(f"--{name.replace('_', '-')}" in shown for name in options)


def test_flags_reach_the_pipeline(page, capsys):
    main(["summarize", "--method", "tfidf", page, "--ratio", "0.2", "--title", "Gates", "--json"])
    reply = json.loads(capsys.readouterr().out)
    expected = gistlight.summarize(html=HTML, method="tfidf", ratio=0.2, title="Gates")
    assert reply["title"] == "Gates"
    assert [each["text"] for each in reply["sentences"]] == texts(expected.sentences)


@pytest.mark.parametrize("flags", [["-n", "0"], ["-n", "two"], ["-n", "2", "--ratio", "0.5"]])
def test_a_wrong_value_is_refused_before_any_source_is_read(capsys, flags):
    assert main(["summarize", "missing.html", *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "sentences" in line


def test_extract_prints_the_whole_article(page, capsys):
    main(["extract", page, "--markdown"])
    assert capsys.readouterr().out == f"# {TITLE}\n\n{TEXT}\n"


def test_explain_gives_each_blocks_class_and_score(page, capsys):
    main(["extract", page, "--explain"])
    labels = {x.partition(": ")[2]: x.split()[0] for x in capsys.readouterr().out.splitlines()}
    assert (labels[PARAGRAPHS[1]], labels["All rights reserved."]) == ("article", "boilerplate")


def test_a_folder_comes_back_in_order_and_a_bad_file_stops_nothing(folder):
    (folder / "070.txt").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (folder / ".hidden").write_text("Not asked for.")
    done = run("extract", folder, "--json", "--jobs", 2)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [reply["source"] for reply in replies] == list(map(str, sorted(folder.glob("*.txt"))))
    assert replies.pop(70)["error"]["code"] == "unsupported_file"
    assert [int(x["text"].split()[1]) for x in replies] == [n for n in range(150) if n != 70]
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "070.txt" in line


def test_a_missing_file_and_an_empty_folder_are_named(tmp_path, capsys):
    assert main(["summarize", str(tmp_path / "gone\x1b[2J"), str(tmp_path), "-j", "1"]) == 1
    printed = capsys.readouterr()
    missing, empty = printed.err.splitlines()
    assert "No such file" in missing
    assert "folder" in empty
    assert "\x1b" not in printed.out + printed.err


def test_an_item_that_kills_its_process_costs_no_other():
    script = (
        "import multiprocessing, os; multiprocessing.set_start_method('fork')\n"
        "from gistlight.cli.workers import map_in_order\n"
        "def work(n): return os._exit(1) if n == 3 else n\n"
        "print(*map_in_order(work, range(6), 2))"
    )
    done = subprocess.run([sys.executable, "-c", script], text=True, timeout=120, **PIPES)
    assert (done.stdout, done.stderr) == ("0 1 2 None 4 5\n", "")


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(("stop", "code"), [("pipe", 141), ("interrupt", 130)])
def test_a_closed_pipe_and_ctrl_c_end_it_quietly(folder, jobs, stop, code):
    command = [*COMMAND, "summarize", folder, "--json", "--jobs", jobs]
    default = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, process_group=0, preexec_fn=default, **PIPES) as process:
        process.stdout.readline()
        if stop == "pipe":
            process.stdout.close()
        else:
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        assert (process.stderr.read(), process.wait(60)) == (b"", code)


@pytest.mark.parametrize("stream", [0, 1])
def test_a_closed_stream_is_an_empty_one(stream):
    done = run("summarize", stdin=subprocess.DEVNULL, preexec_fn=lambda: os.close(stream))
    [line] = done.stderr.splitlines()
    assert "empty" in line


def test_importing_the_library_prints_nothing_and_loads_nothing_heavy():
    script = "import sys, gistlight; assert not {'numpy', 'flask', 'urllib3'} & set(sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], timeout=60, **PIPES)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
