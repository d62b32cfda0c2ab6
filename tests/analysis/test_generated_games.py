"""The public functions against plain recursion, on users' games."""

from collections import Counter

import pytest

from gametree import count, draw, search, solve
from gametree.analysis import plain
from tests import reference
from tests.generated_games import GeneratedGame
from tests.reading import read_tree

GAMES = [GeneratedGame(seed) for seed in range(60)]
START = "0a"


def positions(game):
    return sorted({position for _, position in reference.walk(game, START)})


def test_the_games_have_extra_turns_transpositions_copies_and_every_result():
    features = Counter()
    for game in GAMES:
        nodes = dict(reference.walk(game, START))
        features["transposition"] += len(set(nodes.values())) < len(nodes)
        features["copy"] += len(list(reference.walk(game, START, symmetry=True))) < len(nodes)
        features["extra turn"] += any(
            game.outcome(position) is None
            and game.to_move(position) == game.to_move(nodes[route[:-1]])
            for route, position in nodes.items()
            if route
        )
        features[reference.minimax(game, START)] += 1
    assert len(features) == 6 and min(features.values()) >= 10


@pytest.mark.parametrize("equal", ["cut", "keep"])
def test_a_search_finds_the_value_and_visits_what_plain_alpha_beta_visits(equal):
    for seed, game in enumerate(GAMES):
        for position in positions(game):
            found = search(game, position, equal=equal)
            visits = list(reference.alpha_beta(game, position, equal).walk())
            assert found.value == reference.minimax(game, position), (seed, position)
            assert found.nodes_visited == len(visits), (seed, position)
            assert found.best_move == next(iter(reference.best_moves(game, position)), None)


@pytest.mark.parametrize("scored", [False, True])
def test_the_fast_searches_agree_with_the_plain_ones_that_the_site_prints(scored):
    class Counting(GeneratedGame):
        plays = 0

        def play(self, position, move):
            self.plays += 1
            return super().play(position, move)

    for seed in range(200):
        game = Counting(seed, scored=scored)
        value, visited = plain.alpha_beta(game, START), game.plays + 1
        found = search(game)
        assert (found.value, found.nodes_visited) == (value, visited), seed
        assert search(game, equal="keep").value == plain.minimax(game, START) == value
        assert scored or solve(game).rating(START) == plain.rate(game, START) == value


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("rating", reference.minimax),
        ("plies_to_end", reference.plies_to_end),
        ("safe_moves", reference.safe_moves),
        ("best_moves", reference.best_moves),
    ],
)
def test_a_solution_agrees_with_plain_minimax(method, expected):
    for seed, game in enumerate(GAMES):
        answer = getattr(solve(game), method)
        for position in positions(game):
            assert answer(position) == expected(game, position), (seed, position)


def test_a_solution_holds_one_position_of_each_class():
    for game in GAMES:
        assert len(solve(game)) == len({game.canonical(each) for each in positions(game)})


@pytest.mark.parametrize("symmetry", [False, True])
def test_counts_are_those_of_a_walk_over_every_node(symmetry):
    for game in GAMES:
        nodes = dict(reference.walk(game, START, symmetry=symmetry))
        leaves = [route for route in nodes if game.outcome(nodes[route]) is not None]
        results = Counter(game.outcome(nodes[route]) for route in leaves)
        plies = range(max(map(len, nodes)) + 1)
        found = count(game, symmetry=symmetry)
        assert (found.nodes, found.games) == (len(nodes), len(leaves))
        assert found.positions == len(set(map(game.canonical if symmetry else str, nodes.values())))
        assert found.nodes_by_ply == [[*map(len, nodes)].count(ply) for ply in plies]
        assert found.games_by_ply == [[*map(len, leaves)].count(ply) for ply in plies]
        assert [found.first_wins, found.ties, found.second_wins] == [results[r] for r in (1, 0, -1)]


@pytest.mark.parametrize("symmetry", [False, True])
@pytest.mark.parametrize("equal", [None, "cut", "keep"])
def test_a_figure_shows_the_ratings_or_the_search(equal, symmetry):
    shown = {"alpha_beta": True, "equal": equal} if equal else {"ratings": "all"}
    for seed, game in enumerate(GAMES[:15]):
        tree = read_tree(draw(game, plies=3, symmetry=symmetry, **shown).svg())
        expected = reference.rows_expected(game, START, 3, symmetry, "all", equal)
        assert reference.rows_read(tree) == expected, seed


def test_a_ply_names_a_player_only_if_all_of_its_choices_are_theirs():
    names = {(): "game over", (1,): "Player 1 to move", (2,): "Player 2 to move", (1, 2): ""}
    for game in GAMES[:15]:
        choosers = {}
        for route, position in reference.walk(game, START, 3):
            players = choosers.setdefault(len(route), set())
            players.update([game.to_move(position)] if game.outcome(position) is None else [])
        expected = [(f"ply {ply}", names[tuple(sorted(each))]) for ply, each in choosers.items()]
        assert read_tree(draw(game, plies=3).svg()).plies == expected


def test_a_position_shown_as_text_names_the_move_that_led_to_it():
    routes = [route for route, _ in reference.walk(GAMES[0], START, 2)]
    notes = [
        node.notes[:1] * bool(node.arrow) for node in read_tree(draw(GAMES[0], plies=2).svg()).nodes
    ]
    assert notes == [[f"move {route[-1]}"] if route else [] for route in routes]
