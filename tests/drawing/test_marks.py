"""Marks say what they should: which nodes they are on, and what the engine marks by itself."""

import math
import re
from random import Random

import markdown
import pytest

import gametree
from gametree.errors import InputError
from tests.helpers import random_number_tree, texts_of, with_class
from tests.payoff_games import random_game

TEXTBOOK = "A[B[3,12,8], C[2,4,6], D[14,5,2]]"
ENTRY = "Entrant[In:Incumbent[Share:(2,1), Fight:(0,0)], Out:(1,2)]"
OUTSIDE = "1[out:(2,2), in:1[u:2#a[l:(3,1),r:(0,0)], d:2#a[l:(0,0),r:(1,3)]]]"
OFFERS = "Ann[0:(5,0), 1:(4,1), 2:(3,2)]"


def by_way(figure):
    return {".".join(node.way): node for node in figure.diagram.nodes.values()}


def highlighted(figure):
    diagram = figure.diagram
    return {".".join(diagram.nodes[e.child].way) for e in diagram.edges if e.highlighted}


def notes(figure):
    nodes = by_way(figure).items()
    return {node.name or way: node.marks.notes for way, node in nodes if node.marks.notes}


@pytest.mark.parametrize(
    ("tree", "nodes", "ways"),
    [
        (TEXTBOOK, "2.1", {"2.1"}),
        (TEXTBOOK, " B , d.3,", {"1", "3.3"}),
        (TEXTBOOK, ["A.C", 3], {"2", "3"}),
        (ENTRY, "In.Fight,Out", {"1.2", "2"}),
        (ENTRY, "fight", {"1.2"}),
        (ENTRY, ".In.1", {"1.1"}),
        ("[L:[L:1,R:2],R:[L':3,R:4]]", "L,R.L',R.R", {"1", "2.1", "2.2"}),
        ("['a.b':1,'c, d':2,'x=1':3]", "\"a.b\", “c, d”, 'x=1'", {"1", "2", "3"}),
        ("A[B[D,E],C]", "E,C", {"1.2", "2"}),
        (OFFERS, '0,"1",#3', {"1", "2", "3"}),
        ("hexapawn", "A1-A2.b3xa2", {"a1a2.b3a2"}),
        ("nim", "2–1", {"2-1"}),
    ],
)
def test_the_ways_to_name_a_node(tree, nodes, ways):
    figure = gametree.draw(tree, highlight=nodes)
    assert highlighted(figure) == ways
    assert len(with_class(figure.svg(), "highlighted")) == len(ways)


@pytest.mark.parametrize(
    ("tree", "options", "words"),
    [
        (OUTSIDE, {"circle": "l"}, "fits several nodes. Write in.u.l or in.d.l."),
        (OFFERS, {"highlight": "1"}, 'fits several nodes. Write 0 or "1".|Write 0 or #2'),
        ("[B:[1,2],[B[3,4],5]]", {"fold": "B"}, r"fits several nodes. Write .B or 2.1\."),
        (ENTRY, {"circle": "Incumbent"}, "no node 'Incumbent'.*In or Out"),
        (ENTRY, {"note": {"In.Flee": "?"}}, "'Flee' fits nothing.*In.Share or In.Fight"),
        (ENTRY, {"arc": "Out"}, "has none"),
        (ENTRY, {"open": "Out.1"}, "the game is over at Out"),
        ("tictactoe", {"highlight": "5.1.9"}, "stops at 5.1.*open"),
        ("tictactoe", {"highlight": "9", "symmetry": True}, "1 or 2 or 5"),
        (TEXTBOOK, {"highlight": 2.1}, "in quotes"),
        (TEXTBOOK, {"note": "B"}, "a node, = and the text"),
        (TEXTBOOK, {"note": {"B": "x" * 301}}, "at most 300"),
        (TEXTBOOK, {"note": {"B": "a\0b"}}, "can be printed"),
        (TEXTBOOK, {"strategy": "Ann"}, "MAX, MIN"),
        (ENTRY, {"equilibrium": 3}, "has 2 pure equilibria"),
        (ENTRY, {"show": "negamax"}, "payoff for each player"),
        ("[1,chance[2,3]]", {"show": "negamax"}, "has chance"),
        ("sticks:2", {"merge": True, "circle": "1"}, "one way to it"),
    ],
)
def test_refusals_say_what_would_do(tree, options, words):
    with pytest.raises(InputError, match=words):
        gametree.draw(tree, **options)


@pytest.mark.parametrize("seed", range(25))
def test_every_node_is_found_by_the_way_that_is_written_for_it(seed):
    random = Random(seed)
    words = ["1", "2", "3", "a", "A", "a.b", "c, d", "#1", "#2", "x=1", "L'", "B"]

    def node(depth):
        name = f"'{random.choice(['B', 'a', '2'])}'=" if random.random() < 0.2 else ""
        labels = [f'"{w}":' if random.random() < 0.7 else "" for w in random.choices(words, k=3)]
        return f"{name}[{','.join(each + node(depth - 1) for each in labels)}]" if depth else "0"

    tree = node(2)
    figure = gametree.draw(tree)
    texts = {".".join(n.way): figure.ways.naming(key) for key, n in figure.diagram.nodes.items()}
    marked = gametree.draw(tree, note={text: f"at {way}" for way, text in texts.items()})
    assert {way: n.marks.notes for way, n in by_way(marked).items()} == {
        way: (f"at {way}".strip(),) for way in texts
    }


def test_letters_that_the_figure_adds_are_names():
    assert highlighted(gametree.draw("[[1,2],[3,4]]", show="names", highlight="C")) == {"2"}


def test_the_command_line_a_list_and_python_agree(run, tmp_path):
    expected = gametree.draw(
        TEXTBOOK,
        highlight="B,2.1,.",
        circle="D",
        arc=".",
        fold="B",
        note={"2.1": "a=b, c", "D": "x"},
    )
    flags = ["--highlight", "B", "--highlight", "2.1,.", "--circle", "D", "--arc", ".", "--fold", 1]
    run("draw", TEXTBOOK, *flags, "--note", "2.1=a=b, c", "--note", "D = x", "-o", "a.svg")
    (tmp_path / "list.toml").write_text(
        f'["b.svg"]\nposition = "{TEXTBOOK}"\nhighlight = ["B", "2.1", "."]\ncircle = "D"\n'
        'arc = "."\nfold = 1\nnote = {2.1 = "a=b, c", D = "x"}\n'
    )
    run("render", "list.toml")
    for name in "ab":
        assert (tmp_path / f"{name}.svg").read_bytes() == expected.render("svg")


def test_a_note_stays_text_in_every_format():
    text = r"<b>&#~} 50% \x _^"
    figure = gametree.draw(TEXTBOOK, note={"B": text})
    assert [each.text for each in with_class(figure.svg(), "note")] == [text]
    assert "<b>" not in figure.render("html").decode()
    tex = figure.render("tex").decode()
    assert r"50\%" in tex and r"\x " not in tex
    assert r"\\x" in figure.dot


def test_a_note_takes_mathematics():
    figure = gametree.draw(ENTRY, note={"In": r"$1-\mu$"}, math=True)
    assert "1 − μ".replace(" ", "") in "".join(
        with_class(figure.svg(), "note")[0].itertext()
    ).replace(" ", "")
    assert r"1-\mu" in figure.render("tex").decode()


def test_the_text_alternative_tells_of_marks():
    alt = gametree.draw(
        TEXTBOOK, highlight=".,2.1", circle="C", arc="D", fold="B", note={"3.1": "first"}
    ).alt
    for words in ["Highlighted: A; C.1.", "below: C.", "of: D.", "Folded: B.", "D.1: first."]:
        assert words in alt


@pytest.mark.parametrize(
    "options",
    [
        {"ratings": "all"},
        {"alpha_beta": True},
        {"evaluate": "open-lines"},
        {"alpha_beta": True, "evaluate": "open-lines", "order": "best"},
        {"playouts": 60},
    ],
)
def test_folding_changes_no_value(options):
    whole = by_way(gametree.draw("tictactoe", "X...O....", plies=2, **options))
    folded = by_way(gametree.draw("tictactoe", "X...O....", plies=2, fold="2,9", **options))
    assert folded.keys() == {way for way in whole if not way.startswith(("2.", "9."))}
    assert all(node.badge == whole[way].badge for way, node in folded.items())
    assert folded["2"].goes_on and not whole["2"].goes_on


def test_steps_pass_over_what_is_folded():
    captions = [each.alt for each in gametree.draw(TEXTBOOK, alpha_beta=True, steps=True, fold="B")]
    assert not any("leaf 12" in each for each in captions)
    assert any(each.startswith("B is worth 3") for each in captions)


def test_a_question_gives_the_value_of_a_folded_node_and_no_other_answer():
    asked = by_way(gametree.draw(TEXTBOOK, ratings="blank", fold="B", show="order,intervals,cuts"))
    assert [asked[way].badge.text for way in ("", "1", "2")] == ["", "3", ""]
    assert not any(node.marks.notes or node.marks.number for node in asked.values())


def test_opening_a_line():
    nodes = by_way(gametree.draw("tictactoe", plies=1, open="5.1"))
    assert len(nodes) == 25
    assert {"5.9", "5.1.9"} < nodes.keys()
    assert len(by_way(gametree.draw(OUTSIDE, plies=0, open="d"))) == 7
    merged = gametree.draw("sticks:2", "6", merge=True, plies=1, open="2.2").diagram
    assert {node.position for node in merged.nodes.values()} >= {"2", "1:2"}


@pytest.mark.parametrize("line", ["5.1", "1.5.9", "2.1.5.8"])
def test_both_searches_estimate_where_an_opened_tree_stops(line):
    options = {"plies": 1, "open": line, "evaluate": "open-lines"}
    plain = by_way(gametree.draw("tictactoe", **options))
    pruned = by_way(gametree.draw("tictactoe", alpha_beta=True, **options))
    assert all(n.badge == plain[way].badge for way, n in pruned.items() if n.goes_on and n.badge)
    assert pruned[""].badge == plain[""].badge


def test_opening_what_monte_carlo_grew():
    nodes = by_way(gametree.draw("tictactoe", playouts=200, plies=1, open="5"))
    assert {way for way in nodes if "." in way} == {f"5.{n}" for n in range(1, 10) if n != 5}


@pytest.mark.parametrize(
    ("position", "player", "symmetry", "size", "leaves", "ties"),
    [
        ("XO.......", "x", False, 22, 9, 0),
        (".........", "X", True, 116, 46, 2),
        (".........", 2, True, 376, 123, 39),
    ],
)
def test_strategies_of_tic_tac_toe(position, player, symmetry, size, leaves, ties):
    figure = gametree.draw("tictactoe", position, strategy=player, symmetry=symmetry)
    ends = [figure.tree.game.outcome(n.position) for n in figure.diagram.nodes if not n.children]
    assert (len(figure.diagram.nodes), len(ends), ends.count(0)) == (size, leaves, ties)
    assert set(ends) - {0} == {-1 if player == 2 else 1}


@pytest.mark.parametrize("options", [{}, {"alpha_beta": True}, {"ratings": "all"}])
def test_strategies_of_typed_trees(options):
    assert [*by_way(gametree.draw(TEXTBOOK, strategy="max", **options))][1:] == [
        *["1", "1.1", "1.2", "1.3"]
    ]
    assert [*by_way(gametree.draw(TEXTBOOK, strategy="MIN", **options))][1:] == [
        *["1", "1.1", "2", "2.1", "3", "3.3"]
    ]
    assert [*by_way(gametree.draw(ENTRY, strategy="incumbent"))] == ["", "1", "1.1", "2"]


@pytest.mark.parametrize("seed", range(12))
def test_an_equilibrium_is_highlighted_on_and_off_the_path(seed):
    tree, players = random_game(Random(seed), hidden=0.5, chance=0.2)
    found = gametree.equilibria(tree, players=players).equilibria
    for number, equilibrium in enumerate(found[:4], 1):
        figure = gametree.draw(tree, players=players, equilibrium=number)
        diagram, game = figure.diagram, figure.tree.game
        shared = {key for keys in diagram.information_sets for key in keys[1:]}
        played = [[], []]
        for key in diagram.nodes:
            chosen = [edge.label for edge in diagram.edges_from[key] if edge.highlighted]
            player = game.to_move(key.position) if key.children else 0
            assert len(chosen) == bool(player)
            if player and key not in shared:
                played[player - 1] += chosen
        assert tuple(map(tuple, played)) == equilibrium.strategies


@pytest.mark.parametrize("plies", [None, 2])
def test_only_proper_subgames_are_circled(plies):
    figure = gametree.draw(OUTSIDE, show="subgames", plies=plies)
    assert [way for way, node in by_way(figure).items() if node.marks.loop] == ["2"]
    assert len(with_class(figure.svg(), "circled")) == 1


def test_intervals_after_each_leaf():
    frames = gametree.draw(TEXTBOOK, show="intervals", steps=True)
    after = [notes(each) for each in frames if each.alt.startswith("Read the leaf")]
    assert after[0] == {"A": ("[−∞, ∞]",), "B": ("[−∞, 3]",)}
    assert after[2] == {"A": ("[3, ∞]",), "B": ("[3, 3]",)}
    assert after[3]["C"] == ("[−∞, 2]",)
    assert (after[4]["A"], after[4]["D"]) == (("[3, 14]",), ("[−∞, 14]",))
    assert after[6] == {"A": ("[3, 3]",), "B": ("[3, 3]",), "C": ("[−∞, 2]",), "D": ("[2, 2]",)}


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("show", ["intervals", "intervals,negamax"])
def test_an_interval_is_minimax_with_the_worst_and_the_best_at_unread_leaves(seed, show):
    for frame in gametree.draw(random_number_tree(Random(seed), 3), show=show, steps=True):
        nodes = frame.diagram.nodes

        def worth(key, unread, nodes=nodes):
            if not key.children:
                is_read = nodes[key].look in ("", "flagged")
                return float(key.position.node.value) if is_read else unread
            return (min if key.ply % 2 else max)(worth(child, unread) for child in key.children)

        for key, node in nodes.items():
            assert bool(node.marks.notes) == bool(key.children and node.look in ("", "flagged"))
            for text in node.marks.notes:
                ends = [
                    *map(float, text.strip("[]").replace("−", "-").replace("∞", "inf").split(","))
                ]
                sign = -1 if "negamax" in show and key.ply % 2 else 1
                assert ends == sorted(sign * worth(key, each) for each in (-math.inf, math.inf))


def test_order_and_cuts():
    figure = gametree.draw("[[[3,5],[6,9]],[[1,2],[0,-1]]]", show="order,cuts")
    order = {way: node.marks.number for way, node in by_way(figure).items() if node.marks.number}
    assert [*order] == [
        "",
        "1",
        "1.1",
        "1.1.1",
        "1.1.2",
        "1.2",
        "1.2.1",
        "2",
        "2.1",
        "2.1.1",
        "2.1.2",
    ]
    assert [*order.values()] == [*map(str, range(1, 12))]
    assert notes(figure) == {"1.2": ("β-cut",), "2": ("α-cut",)}
    plain = by_way(gametree.draw("[[1,2],3]", show="order"))
    assert [node.marks.number for node in plain.values()] == [*"12345"]


def test_negamax():
    figure = gametree.draw("A[B[3,12], C[2,4]]", show="negamax")
    assert [node.value for node in by_way(figure).values()] == [3, -3, 3, 12, -2, 2, 4]
    deeper = texts_of(gametree.draw("[[[1/2,-4]]]", show="negamax").svg())
    assert {"−1/2", "4"} < set(deeper)
    cut = by_way(gametree.draw(TEXTBOOK, show="negamax,window"))["2"]
    assert (cut.badge.text, cut.window) == ("≥ −2", ("α = −∞ → −2", "β = −3"))
    board = by_way(gametree.draw("tictactoe", "XX.OO.X..", show="negamax", plies=1))
    assert (board[""].badge.text, board["6"].badge.text) == ("1", "−1")


def test_negamax_is_told_from_the_movers_side():
    for options in ({}, {"alpha_beta": True}):
        told = " ".join(
            f.alt for f in gametree.draw(TEXTBOOK, show="negamax", steps=True, **options)
        )
        assert "−3" in told
        assert not re.search("lowest|β drops", told)


@pytest.mark.parametrize("options", [{}, {"order": "best"}])
@pytest.mark.filterwarnings("ignore:The tree has no estimates")
def test_leaves_are_numbered_as_the_search_counts_them(options):
    figure = gametree.draw(TEXTBOOK, show="leaves", alpha_beta=True, **options)
    cut = [int(n.marks.notes[0]) for n in by_way(figure).values() if n.look == "unseen"]
    assert sorted(cut) == gametree.search(TEXTBOOK, **options).cut_leaves


@pytest.mark.parametrize(
    ("subject", "options", "advice"),
    [
        (ENTRY, {"highlight": "Incumbent"}, "'Incumbent' is a player, who moves at In\\."),
        (ENTRY, {"highlight": "In.Figth"}, "Did you mean In.Fight\\?"),
        (ENTRY, {"highlight": "figth"}, "Did you mean In.Fight\\?"),
        (ENTRY, {"highlight": "root"}, "The root is a dot alone"),
        ("A[B[3,12],C[2,4]]", {"circle": "B.12"}, "by its place, and not by its value"),
        ("tictactoe", {"highlight": "9", "symmetry": True}, "that move is drawn as 1\\."),
    ],
)
def test_a_refusal_says_what_was_likely_meant(subject, options, advice):
    with pytest.raises(gametree.GameTreeError, match=advice):
        gametree.draw(subject, **options)


def test_a_block_may_hold_its_notes_as_a_table():
    block = '```gametree\nposition = "A[B[3,5],C[2,9]]"\n[note]\nB = "a trap"\n```'
    assert ">a trap<" in markdown.markdown(block, extensions=["gametree.markdown"])
