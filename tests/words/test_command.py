import io
import json

import pytest

pytestmark = pytest.mark.kernels


def test_listing(jejak):
    words = json.loads(jejak("words", "katakana", "--language", "id", "--json", "--min-length", 4).out)[
        "words"
    ]
    assert (words[0], words[-1], "anak" in words) == ("katakana", "tank", True)
    assert jejak("words", "zzq").status == 1


def test_a_list_leaves_out_vulgar_words_and_says_so(jejak):
    assert "shit" not in jejak("words", "this").out
    assert "left out: 1" in jejak("words", "this").out
    assert "shit" in jejak("words", "this", "--uncensored").out


def test_judging(jejak):
    good, bad = (
        jejak("words", "katakana", "--guess", each, "--language", "id", "--json")
        for each in ("anak", "nanak")
    )
    assert (good.status, json.loads(good.out)["score"], json.loads(good.out)["depth"]) == (0, 10, 4)
    assert (bad.status, json.loads(bad.out)["reason"], json.loads(bad.out)["letter"]) == (
        1,
        "overused_letter",
        "n",
    )


def test_the_explanation_shows_the_queue_and_what_was_dropped(jejak, tmp_path):
    out = jejak(
        "words", "katakana", "--guess", "anak", "--no-dictionary", "--explain", "--out", tmp_path / "a.md"
    ).out
    assert "K1, T3, K5, N7 (not a prefix of the guess)" in out
    assert "Queue: A2, A4, A6, A8" in out
    assert "4, 4, 12, 24" in out
    assert "A2 N7" in (tmp_path / "a.md").read_text("utf-8")


def test_the_solution_space(jejak):
    assert json.loads(jejak("words", "katakana", "--space", 3, "--json").out)["levels"] == [8, 56, 336]


def test_a_round_in_the_terminal(jejak, monkeypatch, tmp_path):
    (tmp_path / "list.txt").write_text("planet\nplan\nnet\nplant\n")
    monkeypatch.setattr("sys.stdin", io.StringIO("plan\nplan\n?\nnet\n"))
    out = jejak("words", "--play", "--dictionary", tmp_path / "list.txt").out
    for line in ("P L A N E T", "guessed before", "Hint: n _ _", "Score: 14.", "Missed: plant"):
        assert line in out


def test_a_round_with_no_dictionary_asks_for_its_source(jejak, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("katakana\nntk\n\n"))
    assert "Score: 6." in jejak("words", "--play", "--no-dictionary").out


@pytest.mark.parametrize(
    "arguments",
    [
        "r2d2",
        "--no-dictionary",
        "cat --no-dictionary",
        "cat --explain",
        "cat --play --space 1",
        "cat --space -1",
        "cat --dictionary absent.txt",
        "at --play",
        "cat --min-length -2",
    ],
)
def test_bad_input_is_one_message(jejak, arguments):
    status, out, err = jejak("words", *arguments.split())
    assert (status, out, err.count("jejak: ")) == (2, "", 1)
