"""TOML that has been through a word processor or a web page."""

import pytest

from gametree.course.keys import BLOCK, checked_keys, read_toml
from gametree.errors import InputError


@pytest.mark.parametrize("blank", "\xa0\u202f\u2009\u3000\u200b\u2060\ufeff\xad\u200e\u202a")
def test_blanks_are_read_as_meant_and_text_keeps_its_own(blank):
    text = "~['a~b.svg']~\n~\n~plies~=~2~# Ann's\ncaption =~\"1~#'\\\"~\"\nposition = '''\n~'''"
    keys = {"plies": 2, "caption": f"1{blank}#'\"{blank}", "position": blank}
    assert read_toml(text.replace("~", blank)) == {f"a{blank}b.svg": keys}


@pytest.mark.parametrize("ending", "\u2028\u2029\x85\v\r")
def test_any_line_ending_ends_a_line(ending):
    assert read_toml(f"a = 1{ending}b = 2\r\n") == {"a": 1, "b": 2}


def test_blanks_round_a_choice_do_not_count():
    assert checked_keys({"ratings": "\u200ball\xa0"}, BLOCK) == {"ratings": "all"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ratings = “all”", "left double quotation mark"),
        ('caption = "Café”', "right double quotation mark"),
        ("[\u2018a.svg\u2019]", "left single quotation mark"),
        ("alpha\u2013beta = true", "en dash"),
        ("alpha\u2011beta = true", "non-breaking hyphen"),
        ("position = [3,\xa0\u22125]", "minus sign"),
        ("plies \uff1d 2", "fullwidth equals sign"),
        ("plies = \uff12", "fullwidth digit two"),
        ("r\u0430tings = 1", "cyrillic small letter a"),
        ("\ufb01rst = 1", "ligature fi"),
        ("caption = Échecs \u2013 Ann\u2019s", "Put text in quotes"),
        ('caption = "“A”" 1', "Write keys like"),
    ],
)
def test_a_look_alike_is_named(line, cause):
    with pytest.raises(InputError, match=cause):
        read_toml(f"symmetry = true\n{line}\nsteps = true")
