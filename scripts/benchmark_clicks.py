"""How long each widget takes from a click to the next paint, on a slow phone.

Run alone, it lists every click in site/, or in the folder that is given.
"""

import os
import shutil
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROUNDS = 5
BIG_TREE = "game=nim&position=1,1,3,3&plies=3"  # 295 nodes
CLICKS = {
    "index": [".squares button >> nth=0", ".squares button >> nth=3", "text=New game"],
    "counting": ["text=Keep my guess"],
    "symmetry": [".squares button >> nth=4", "button:text-is('Turn')"],
    "two-ply": [
        "text=Just open it",
        "text=Open all",
        "text=Prune by symmetry",
        ".scene .node >> nth=2",
        "label >> text=Prune by symmetry",
    ],
    "rating": [
        "button:text-is('Next')",
        "button.node >> nth=1",
        "button:text-is('Check')",
        "text=New tree",
    ],
    "playing": [".squares button >> nth=0", "text=Show ratings", "text=Undo"],
    "explore": [
        ".squares button >> nth=0",
        ".node >> nth=3",
        "label >> text=Prune by symmetry",
        "text=Present",
        "button:text-is('Leave')",
        "text=Print a sheet",
    ],
    "explore?game=nim&position=7,7,7,7": [".node >> nth=3", ".rating-target >> nth=3"],
    f"explore?{BIG_TREE}": [".node >> nth=0", "text=Save as SVG"],
    f"explore?{BIG_TREE}&ratings=0&present=1": ["button:has-text('Next')"],
    "alpha-beta": [
        "button:text-is('Next')",
        "button.node >> nth=3",
        "text=Show the answer",
        "text=Another tree",
    ],
    "estimates": [".columns button >> nth=3", ".columns button >> nth=2", "text=Undo"],
    "other-games": [
        "text=Take 2",
        ".piles button >> nth=7",
        "text=Show ratings >> nth=1",
        ".pawn-board button >> nth=6",
        ".pawn-board button >> nth=3",
        ".squares button >> nth=9",  # misère tic-tac-toe, after hexapawn's nine squares
    ],
}
# This draws a tree of nearly 300 nodes.
BIG_TREE_CLICKS = {
    f"explore?{BIG_TREE}&symmetry=1": ["label >> text=Prune by symmetry"],
}
# The reader's columns. Of 60 random games against 8 plies, these took the most nodes.
CONNECT_FOUR_GAMES = ["33462", "6614", "373"]
# The browser's own measure, from input to paint. It leaves out what takes under 16 ms.
OBSERVE = """window.slowest = 0;
new PerformanceObserver((events) => {
  for (const event of events.getEntries()) {
    if (event.interactionId) window.slowest = Math.max(window.slowest, event.duration);
  }
}).observe({ type: "event", durationThreshold: 16 });"""
# Plays a column, and waits until the reply is painted.
ANSWER = """async (column) => {
  const started = performance.now(), status = document.querySelector(".widget .status");
  column.click();
  while (status.textContent.includes("thinking")) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - started;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        yield playwright.chromium.launch(executable_path=program)


def _slow_phone(browser: Browser, site: Path, name: str) -> Page:
    """Open a page, whose name may end in a query, at 390 px and with the CPU slowed 4×."""
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.add_init_script(OBSERVE)
    stem, _, query = name.partition("?")
    page.goto(f"{(site / stem).as_uri()}.html?{query}")
    page.evaluate("document.querySelector('details:has(.widget)')?.toggleAttribute('open', true)")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def click_times(site: Path, clicks: dict[str, list[str]]) -> dict[str, float]:
    """Median milliseconds for each click, on freshly loaded pages."""
    times = defaultdict(list)
    with chromium() as browser:
        for name, controls in [*clicks.items()] * ROUNDS:
            page = _slow_phone(browser, site, name)
            for control in controls:
                target = page.locator(".widget").locator(control).first
                target.scroll_into_view_if_needed()
                page.wait_for_timeout(400)
                page.evaluate("window.slowest = 0")
                target.click()
                page.wait_for_timeout(800)  # past the end of any animation
                times[f"{name}: {control}"].append(page.evaluate("window.slowest"))
            page.close()
    return {control: statistics.median(each) for control, each in times.items()}


def answer_time(site: Path) -> float:
    """Milliseconds for Connect Four's slowest answer at 8 plies, with the CPU slowed 4×."""
    times = defaultdict(list)
    with chromium() as browser:
        for columns in CONNECT_FOUR_GAMES * ROUNDS:
            page = _slow_phone(browser, site, "estimates")
            page.get_by_label("Look ahead", exact=True).select_option("8")
            page.locator(".columns").scroll_into_view_if_needed()
            for turn, column in enumerate(columns):
                button = page.locator(".columns button").nth(int(column) - 1)
                times[columns, turn].append(button.evaluate(ANSWER))
            page.close()
    return float(max(map(statistics.median, times.values())))


if __name__ == "__main__":
    built = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "site"
    for click, milliseconds in click_times(built.resolve(), CLICKS).items():
        print(f"{milliseconds:4.0f} ms  {click}")
