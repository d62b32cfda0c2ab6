"""What a notebook shows of results that are tables."""

import xml.etree.ElementTree as ET

import gametree


def rows_of(result):
    page = ET.fromstring(result._repr_html_())
    assert not {each.tag for each in page.iter()} & {"b", "i"}
    assert "mathjax_ignore" in page.get("class")
    return [[cell.text or "" for cell in row] for row in page.iter("tr")]


def test_equilibria_show_their_tables():
    tree = "'<b>A'['<i>&':B[s:(2,1),f:(0,0)],out:(1,2)]"
    rows = rows_of(gametree.equilibria(tree))
    assert rows[:3] == [["", "s", "f"], ["<i>&", "2, 1 **", "0, 0"], ["out", "1, 2", "1, 2 *"]]
    assert rows[3] == ["<b>A", "B", "Payoffs", "Subgame perfect"]


def test_a_trace_shows_its_table():
    rows = rows_of(gametree.search("'<b>'[B[3,5],C[2,9]]", trace=True))
    assert rows[1] == ["1", "<b>", "MAX", "−∞", "∞", "3", ""] and len(rows) == 7
    assert gametree.search("[[3,5],[2,9]]")._repr_html_() is None
    steps = gametree.search("payoffs", "A['<i>':(2,1),o:B[s:(1,2)]]", trace=True)
    assert rows_of(steps) == [] and "so chooses &lt;i&gt;." in steps._repr_html_()
