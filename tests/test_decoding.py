"""Short texts, saved in every encoding that we read."""

import pytest

from gametree.common.decoding import decode

TEXTS = [
    "5",
    "21\r\n",
    "×··\n·O·\n···\n",
    "X••••O•••",
    "XO_|_X_|__O",
    "[€:1,£:2]\n",
    "X..\r.O.\x1a",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_comes_back_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)).text == text


def test_windows_1252_is_named_only_where_it_matters():
    assert decode("X·O".encode("cp1252")).encoding == "cp1252"
    assert decode("X.O".encode("cp1252")).encoding != "cp1252"


def test_a_picture_is_not_text(run, tmp_path):
    (tmp_path / "board.txt").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rI")
    assert "is not plain text" in run("rate", "@board.txt").refusal
