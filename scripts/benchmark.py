"""Measure gametree beside its peers, interleaved, in one run. Prints a Markdown table."""

import gc
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, permutations
from pathlib import Path
from random import Random

import benchmark_connect as connect
from benchmark_clicks import BIG_TREE_CLICKS, CLICKS, answer_time, chromium, click_times
from benchmark_studio import studio_rows
from benchmark_weight import FRONT_PAGE_LIMIT, STORY, STORY_LIMIT, heaviest
from open_spiel.python.algorithms.minimax_solver import MinimaxSolver

import gametree
from gametree.site.build import mkdocs_environment

BUILD = [sys.executable, str(Path(__file__).with_name("build.py"))]
PROGRAM = str(Path(sys.executable).with_name("gametree"))
FOUR_BY_FOUR = 'solve(load_game("mnk:4,4,4"))'
TWELVE_PLIES = 'search(load_game("connect4"), plies=12, order="best", remember=True)'
PLAYOUTS = 10_000
MEASURED = """import re, time
from gametree import load_game, search, solve
started = time.perf_counter()
{work}
print(time.perf_counter() - started)
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
ALPHA_BETA = """from math import inf
def search(game, position, alpha=-inf, beta=inf):
    if not game.moves(position):
        return game.outcome(position) * (1 if game.to_move(position) == 1 else -1)
    for move in game.moves(position):
        alpha = max(alpha, -search(game, game.play(position, move), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha
"""
# The first two leave the search right.
SLIPS = [("", ""), (">=", ">"), ("break", "pass"), ("-beta, -alpha", "-inf, -alpha")]

Work = Callable[[], object]
Row = tuple[str, str, str, bool]  # what, measured, target, met


def side_by_side(one: Work, other: Work, rounds: int) -> tuple[float, float]:
    """Median seconds of each, taking turns so that a busy spell hits both."""
    times: tuple[list[float], list[float]] = [], []
    for _ in range(rounds):
        for work, taken in zip((one, other), times, strict=True):
            gc.collect()  # neither pays for the other's garbage
            started = time.perf_counter()
            work()
            taken.append(time.perf_counter() - started)
    return statistics.median(times[0]), statistics.median(times[1])


def process(command: list[str], folder: Path | None = None) -> Callable[[], bytes]:
    return lambda: subprocess.check_output(
        command, cwd=folder, env=mkdocs_environment(), stderr=subprocess.DEVNULL
    )


def alone(work: str) -> tuple[float, float]:
    """Seconds and megabytes, in a process of its own so that its peak memory is its own."""
    printed = process([sys.executable, "-c", MEASURED.format(work=work)])()
    seconds, kibibytes = map(float, printed.split())
    return seconds, kibibytes * 1024 / 1e6


def peak_memory(work: Work) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def both(ours: float, theirs: float) -> str:
    return f"{ours * 1000:,.1f} ms against {theirs * 1000:,.1f} ms"


def faster(what: str, times: tuple[float, float], target: float, peer: str) -> Row:
    """The row for work that should be `target` times faster than its peer's."""
    ratio = times[1] / times[0]
    measured = f"{ratio:.1f}× faster: {both(*times)}"
    return what, measured, f"{target}× faster than {peer}", ratio >= target


def at_most(
    what: str, times: tuple[float, float], target: float, other: str, megabytes: float = 0
) -> Row:
    """The row for work that may take `target` times as long as some other, in 500 MB."""
    ratio, memory = times[0] / times[1], f", {megabytes:.0f} MB" if megabytes else ""
    met = ratio <= target and megabytes < 500
    return what, f"{ratio:.2f}×: {both(*times)}{memory}", f"{target}× {other}", met


def solving() -> Iterator[Row]:
    def race(name: str, peers_name: str, rounds: int) -> tuple[float, float]:
        return side_by_side(
            lambda: gametree.solve(gametree.load_game(name)),
            lambda: MinimaxSolver(peers_name).solve(),
            rounds,
        )

    yield faster("Rate all of tic-tac-toe", race("tictactoe", "tic_tac_toe", 31), 15, "OpenSpiel")
    times = race("mnk:4,3,3", "mnk(m=4,n=3,k=3)", 5)
    yield faster("Rate 4×3, three in a row", times, 14, "OpenSpiel")
    seconds, megabytes = alone(FOUR_BY_FOUR)
    yield at_most("Rate 4×4", (seconds, times[1]), 15, "OpenSpiel's time for 4×3", megabytes)


def looking_ahead() -> Iterator[Row]:
    def summed(search: Callable[[str, int], float], openings: list[str]) -> Work:
        return lambda: [search(moves, 8) for moves in openings]

    for name, peer, openings, rounds, target in [
        ("easyAI", connect.easy_ai, connect.EASY_AI_OPENINGS, 21, 17),
        ("OpenSpiel", connect.open_spiel, connect.OPEN_SPIEL_OPENINGS, 5, 80),
    ]:
        if summed(peer, openings)() != summed(connect.ours, openings)():
            sys.exit(f"{name} finds other values than ours, so the race would not be fair.")
        times = side_by_side(summed(connect.ours, openings), summed(peer, openings), rounds)
        yield faster("Connect Four, 8 plies", times, target, name)
    seconds, megabytes = alone(TWELVE_PLIES)
    theirs = side_by_side(lambda: None, lambda: connect.open_spiel("", 8), 3)[1]
    yield at_most("Connect Four, 12 plies", (seconds, theirs), 1, "OpenSpiel's 8 plies", megabytes)


def playing_out() -> Iterator[Row]:
    ours, python, compiled = (
        partial(search, PLAYOUTS)
        for search in (connect.our_playouts, connect.python_playouts, connect.compiled_playouts)
    )
    if min(ours(), python(), compiled()) < PLAYOUTS - 1:  # OpenSpiel's first is from the root
        sys.exit("A search made fewer playouts than asked, so the race would not be fair.")
    what = f"Connect Four, {PLAYOUTS:,} playouts"
    yield faster(what, side_by_side(ours, python, 5), 7, "OpenSpiel's Python `MCTSBot`")
    yield at_most(what, side_by_side(ours, compiled, 5), 2.5, "OpenSpiel's C++ one")


def processes(site: Path) -> Iterator[Row]:
    project = site.with_name("project")
    process([*BUILD, "--project", str(project)])()
    mkdocs = process([sys.executable, "-m", "mkdocs", "build"], project)
    times = side_by_side(process([*BUILD, "-o", str(site)]), mkdocs, 7)
    yield at_most("Whole build", times, 3.5, "`mkdocs build`")
    times = side_by_side(process([PROGRAM, "rate"]), process([sys.executable, "-c", "pass"]), 21)
    yield at_most("`gametree rate` as a process", times, 10, "`python -c pass`")


def rendering(folder: Path) -> Iterator[Row]:
    entries = {
        f"{x}{o}.svg": {"moves": f"{x} {o}", "plies": 1 + x % 2, "ratings": "all"}
        for x, o in islice(permutations(range(1, 10), 2), 50)
    }
    listing = folder / "figures.toml"
    listing.write_text(
        "".join(
            f'["{name}"]\n' + "".join(f"{key} = {value!r}\n" for key, value in keys.items())
            for name, keys in entries.items()
        )
    )

    def render() -> None:
        for name in entries:
            (folder / name).unlink(missing_ok=True)
        process([PROGRAM, "render", str(listing)])()

    def draw_each() -> None:
        for name, keys in entries.items():
            options = [f"--{key}={value}" for key, value in keys.items()]
            process([PROGRAM, "draw", *options, "-o", name], folder)()

    yield faster("`render` of 50 figures", side_by_side(render, draw_each, 3), 8, "50 of `draw`")


def a_class(folder: Path) -> Iterator[Row]:
    folder.mkdir()
    for number in range(100):
        old, new = SLIPS[number % len(SLIPS)]
        (folder / f"{number}.py").write_text(ALPHA_BETA.replace(old, new))

    def one_by_one() -> None:
        for file in folder.iterdir():  # those that differ exit with 1
            subprocess.run([PROGRAM, "compare", file, "--alpha-beta"], stdout=subprocess.DEVNULL)

    together = process([PROGRAM, "compare", str(folder), "--alpha-beta"])
    times = side_by_side(together, one_by_one, 1)
    yield at_most("`compare` on a folder of 100 files", times, 0.6, "100 separate runs")


def slides(folder: Path) -> Iterator[Row]:
    frames = """from gametree import draw
leaves = [n * 7 % 23 for n in range(81)]
frames = draw(leaves, shape="3,3,3,3", plies="all", alpha_beta=True, steps=True)
frames = type(frames)(frames.figures[:100])
assert len(frames) == 100
frames.save(r"{}")"""
    deck, megabytes = alone(frames.format(folder / "a.pptx"))
    pictures, _ = alone(frames.format(folder / "a.png"))
    yield at_most("A deck of 100 frames", (deck, pictures), 3, "their PNGs", megabytes)


def largest(folder: Path) -> Iterator[Row]:
    """The files that need the most memory, of all that the limits allow."""
    # 2,000 nodes, each a nearly full board of the largest size.
    crowded = f'draw("mnk:15,15,15", "{"XO" * 90}X{"." * 44}", plies=2)'
    binary = 'draw([n * 37 % 101 for n in range(256)], shape="2,2,2,2,2,2,2,2", alpha_beta=True'
    for what, figure, name in [
        ("A PNG of 1,937 boards of 15×15", crowded, "a.png"),
        ("A PDF of 125 playouts in steps", 'draw("connect4", playouts=125, steps=True)', "a.pdf"),
        ("A web page of steps on 511 nodes", f"{binary}, steps=True)", "a.html"),
    ]:
        path = folder / name
        seconds, megabytes = alone(f'from gametree import draw\n{figure}.save(r"{path}")')
        size = path.stat().st_size / 1e6
        measured = f"{megabytes:,.0f} MB of memory and {seconds:.0f} s, for {size:.1f} MB"
        if name == "a.html":
            yield what, measured, "a file of 10 MB", size < 10
        else:
            yield what, measured, "1,500 MB of memory", megabytes < 1500


def scaling() -> Iterator[Row]:
    sticks, numbers = gametree.load_game("sticks:2"), gametree.load_game("numbers")

    def drawing(heap: int, merge: bool = False) -> Callable[[], int]:
        def draw() -> int:
            figure = gametree.draw(sticks, str(heap), plies=heap, merge=merge, ratings="all")
            return figure.svg().count('class="node')

        return draw

    def searching(branches: int) -> Callable[[], int]:
        random = Random(1)
        # Each branch beats the one before, so that the nodes visited grow with the tree.
        tree = [
            [[100 * branch + random.randrange(100) for _ in range(10)] for _ in range(10)]
            for branch in range(branches)
        ]
        text = str(tree)
        return lambda: gametree.search(numbers, text).nodes_visited

    for what, usual, large, target in [
        ("`draw`", drawing(9), drawing(14), 15),
        ("`draw --merge`", drawing(10, merge=True), drawing(100, merge=True), 12),
        ("`draw --merge`", drawing(100, merge=True), drawing(1_000, merge=True), 12),
        ("`search`", searching(20), searching(200), 12),
    ]:
        sizes = f"{what}, {large():,} nodes against {usual():,}"
        long, short = side_by_side(large, usual, 11)
        memory = peak_memory(large) / peak_memory(usual)
        measured = f"{long / short:.1f}× the time, {memory:.1f}× the memory"
        met = long <= target * short and memory <= 15
        yield sizes, measured, f"{target}× the time, 15× the memory", met


def marking() -> Iterator[Row]:
    def drawing(*subject: str, **options: object) -> Work:
        return lambda: gametree.draw(*subject, **options).svg()  # type: ignore[call-overload]

    marks = {"highlight": "2,2.1", "circle": "3", "note": {"2": "a note", "2.1": "another"}}
    tree = str([[[n * 7 % 23, n * 5 % 17] for n in (m, m + 1)] for m in (1, 3, 6)])
    for what, plain, more in [
        ("82 boards", partial(drawing, "tictactoe"), {}),
        ("alpha-beta on 22 nodes", partial(drawing, tree, alpha_beta=True), {"arc": "1"}),
    ]:
        times = side_by_side(plain(**marks, **more), plain(), 101)
        yield at_most(f"Marks on {what}", times, 1.1, "the same drawing without")


def pages(site: Path) -> Iterator[Row]:
    with chromium() as browser:
        for what, names, limit in [
            ("the front page", ["index"], FRONT_PAGE_LIMIT),
            ("any other page of the story", STORY, STORY_LIMIT),
        ]:
            weight = heaviest(browser, site, names)
            yield f"First visit to {what}, at 390 px", str(weight), str(limit), weight.within(limit)
    clicks = click_times(site, CLICKS)
    milliseconds, control = max((each, control) for control, each in clicks.items())
    quick = f"{sum(each <= 100 for each in clicks.values())} of {len(clicks)} are within the target"
    measured = f"{milliseconds:.0f} ms, on the {re.split('[:?]', control)[0]} page; {quick}"
    yield "The slowest click, with the CPU slowed 4×", measured, "100 ms", milliseconds <= 100
    slowest = max(click_times(site, BIG_TREE_CLICKS).values())
    what = "Drawing a tree of 295 nodes, with the CPU slowed 4×"
    yield what, f"{slowest:.0f} ms", "300 ms", slowest <= 300
    clock = answer_time(site)
    what = "Connect Four's slowest answer at 8 plies, with the CPU slowed 4×"
    yield what, f"{clock:.0f} ms", "1,000 ms", clock <= 1000


def main() -> None:
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | Measured | Target | Result |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder) / "site"
        for rows in (
            solving(),
            looking_ahead(),
            playing_out(),
            processes(site),
            rendering(Path(folder)),
            a_class(Path(folder) / "class"),
            slides(Path(folder)),
            largest(Path(folder)),
            scaling(),
            marking(),
            pages(site),
            studio_rows(site),
        ):
            for what, measured, target, met in rows:
                result = "met" if met else "missed"
                print(f"| {what} | {measured} | {target} | {result} |", flush=True)


if __name__ == "__main__":
    main()
