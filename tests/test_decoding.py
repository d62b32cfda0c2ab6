"""Short texts in many encodings. Each comes back as it was saved, or is refused."""

import io

import pytest

from gametree.common.files import read_stream
from gametree.errors import InputError

TEXTS = [
    "5",
    "21\r\n",
    "×··\n·O·\n···\n",
    "X••••O•••",
    "XO_|_X_|__O",
    "[€:1,£:2]\n",
    "X..\r.O.\x1a",
    "[À:1,sí:2]",
    "[1,2] así",
    "sí\n 1\n 2",
]


def read(data):
    return read_stream(io.BytesIO(data), "tree.txt", notes=False)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_is_followed_and_dropped(text, encoding):
    assert read(f"\ufeff{text}".encode(encoding)) == text


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_text_comes_back_as_it_was_saved(text, encoding):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"])
def test_what_could_be_misread_is_refused(encoding):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read("Zoé\r 1\r 2".encode(encoding))


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rI", b"\xff\xfeX"])
def test_a_picture_or_half_a_character_is_not_text(run, tmp_path, data):
    (tmp_path / "board.txt").write_bytes(data)
    assert "is not plain text" in run("rate", "@board.txt").refusal
