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


def solving() -> Iterator[Row]:
    def race(name: str, peers_name: str, rounds: int) -> tuple[float, float]:
        return side_by_side(
            lambda: gametree.solve(gametree.load_game(name)),
            lambda: MinimaxSolver(peers_name).solve(),
            rounds,
        )

    for what, (ours, peer), target in [
        ("Rate all of tic-tac-toe", race("tictactoe", "tic_tac_toe", 31), 15),
        ("Rate 4×3, three in a row", race("mnk:4,3,3", "mnk(m=4,n=3,k=3)", 5), 14),
    ]:
        measured = f"{peer / ours:.1f}× faster: {both(ours, peer)}"
        yield what, measured, f"{target}× faster than OpenSpiel", peer / ours >= target
    seconds, megabytes = alone(FOUR_BY_FOUR)
    measured = f"{seconds / peer:.1f}× ({seconds:.1f} s), {megabytes:.0f} MB"
    target_words = "15× OpenSpiel's time for 4×3, and 500 MB"
    yield (
        "Rate 4×4, four in a row",
        measured,
        target_words,
        seconds <= 15 * peer and megabytes < 500,
    )


def looking_ahead() -> Iterator[Row]:
    def summed(search: Callable[[str, int], float], openings: list[str]) -> Work:
        return lambda: [search(moves, 8) for moves in openings]

    for name, peer, openings, rounds, target in [
        ("easyAI", connect.easy_ai, connect.OPENINGS, 9, 15),
        ("easyAI with bit masks", connect.easy_ai_with_masks, connect.MORE_OPENINGS, 21, 17),
        ("OpenSpiel", connect.open_spiel, connect.OPENINGS, 5, 80),
    ]:
        if summed(peer, openings)() != summed(connect.ours, openings)():
            sys.exit(f"{name} finds other values than ours, so the race would not be fair.")
        ours, theirs = side_by_side(summed(connect.ours, openings), summed(peer, openings), rounds)
        measured = f"{theirs / ours:.1f}× faster: {both(ours, theirs)}"
        yield (
            "Connect Four, 8 plies",
            measured,
            f"{target}× faster than {name}",
            theirs >= target * ours,
        )
    seconds, megabytes = alone(TWELVE_PLIES)
    theirs = side_by_side(lambda: None, lambda: connect.open_spiel("", 8), 3)[1]
    yield (
        "Connect Four, 12 plies from the empty board",
        f"{seconds / theirs:.2f}× ({seconds:.1f} s), {megabytes:.0f} MB",
        "OpenSpiel's time for 8 plies there, and 500 MB",
        seconds <= theirs and megabytes < 500,
    )


def playing_out() -> Iterator[Row]:
    ours, python, compiled = (
        partial(search, PLAYOUTS)
        for search in (connect.our_playouts, connect.python_playouts, connect.compiled_playouts)
    )
    if min(ours(), python(), compiled()) < PLAYOUTS - 1:  # OpenSpiel's first is from the root
        sys.exit("A search made fewer playouts than asked, so the race would not be fair.")
    own, theirs = side_by_side(ours, python, 5)
    own_again, in_c = side_by_side(ours, compiled, 5)
    yield (
        f"Connect Four, {PLAYOUTS:,} playouts",
        f"{theirs / own:.1f}× faster: {both(own, theirs)}; "
        f"{own_again / in_c:.1f}× the time of its C++ one ({in_c * 1000:,.1f} ms)",
        "7× faster than OpenSpiel's Python `MCTSBot`",
        theirs >= 7 * own,
    )


def processes(site: Path) -> Iterator[Row]:
    project = site.with_name("project")
    process([*BUILD, "--project", str(project)])()
    mkdocs = process([sys.executable, "-m", "mkdocs", "build"], project)
    ours, bare = side_by_side(process([*BUILD, "-o", str(site)]), mkdocs, 7)
    yield (
        "Whole build",
        f"{ours / bare:.1f}×: {both(ours, bare)}",
        "3.5× `mkdocs build`",
        ours <= 3.5 * bare,
    )
    rate = process([str(Path(sys.executable).with_name("gametree")), "rate"])
    ours, bare = side_by_side(rate, process([sys.executable, "-c", "pass"]), 21)
    measured = f"{ours / bare:.1f}×: {both(ours, bare)}"
    yield "`gametree rate` as a process", measured, "10× `python -c pass`", ours <= 10 * bare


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
    program = str(Path(sys.executable).with_name("gametree"))

    def render() -> None:
        for name in entries:
            (folder / name).unlink(missing_ok=True)
        process([program, "render", str(listing)])()

    def draw_each() -> None:
        for name, keys in entries.items():
            options = [f"--{key}={value}" for key, value in keys.items()]
            process([program, "draw", *options, "-o", name], folder)()

    ours, theirs = side_by_side(render, draw_each, 3)
    measured = f"{theirs / ours:.1f}× faster: {both(ours, theirs)}"
    yield "`render` of 50 figures", measured, "8× faster than 50 runs of `draw`", theirs >= 8 * ours


def slides(folder: Path) -> Iterator[Row]:
    frames = """from gametree import draw
leaves = [n * 7 % 23 for n in range(81)]
frames = draw(leaves, shape="3,3,3,3", plies="all", alpha_beta=True, steps=True)
frames = type(frames)(frames.figures[:100])
assert len(frames) == 100
frames.save(r"{}")"""
    (deck, megabytes), (pictures, _) = (
        alone(frames.format(folder / n)) for n in ("a.pptx", "a.png")
    )
    measured = f"{deck / pictures:.1f}×: {both(deck, pictures)}, {megabytes:.0f} MB"
    met = deck <= 3 * pictures and megabytes < 1_500
    yield "A deck of 100 frames", measured, "3× their PNGs, and 1.5 GB", met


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


def pages(site: Path) -> Iterator[Row]:
    with chromium() as browser:
        weights = [
            ("First visit to the front page", heaviest(browser, site, ["index"]), FRONT_PAGE_LIMIT),
            (
                "First visit to any other page of the story",
                heaviest(browser, site, STORY),
                STORY_LIMIT,
            ),
        ]
    for what, weight, limit in weights:
        yield f"{what}, at 390 px", str(weight), str(limit), weight.within(limit)
    clicks = click_times(site, CLICKS)
    milliseconds, control = max((each, control) for control, each in clicks.items())
    quick = f"{sum(each <= 100 for each in clicks.values())} of {len(clicks)} are within the target"
    measured = f"{milliseconds:.0f} ms, on the {re.split('[:?]', control)[0]} page; {quick}"
    yield "The slowest click, with the CPU slowed 4×", measured, "100 ms", milliseconds <= 100
    slowest = max(click_times(site, BIG_TREE_CLICKS).values())
    what = "Drawing a tree of 295 nodes, with the CPU slowed 4×"
    yield what, f"{slowest:.0f} ms", "300 ms", slowest <= 300
    clock, cpu = answer_time(site)
    what = "Connect Four's slowest answer at 8 plies, with the CPU slowed 4×"
    yield what, f"{clock:.0f} ms; {cpu:.0f} ms by CPU time", "1,000 ms", clock <= 1000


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
            slides(Path(folder)),
            scaling(),
            pages(site),
            studio_rows(site),
        ):
            for what, measured, target, met in rows:
                print(
                    f"| {what} | {measured} | {target} | {'met' if met else 'missed'} |", flush=True
                )


if __name__ == "__main__":
    main()
