"""The studio's rows of the benchmark. Run alone, it measures site/, or the folder that is given."""

import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmark_clicks import chromium
from benchmark_weight import host, weight
from playwright.sync_api import Browser, Page

from gametree.common.addresses import studio_link
from gametree.site.studio_parts import fetched_parts

MOST_BYTES = 8_000_000
_ROUNDS, _REDRAWS = 5, 21
_LINK = studio_link(position="[[3,5],[2,9]]", alpha_beta="true")
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("0");
postMessage("started");"""
_BARE_PAGE = """<!doctype html><script>
window.started = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
# Gives the time of the first frame that has the picture of the text.
_WHEN_DRAWN = """() => new Promise((resolve) => {
  const look = () => document.querySelector("[data-answer=picture]")
    ? requestAnimationFrame(() => resolve(performance.now()))
    : setTimeout(look);
  look();
})"""
_REDRAW = f"""async (text) => {{
  const area = document.querySelector(".editor textarea"), start = performance.now();
  area.value = text;
  area.dispatchEvent(new Event("input"));
  return await ({_WHEN_DRAWN})() - start;
}}"""


def studio_rows(site: Path) -> Iterator[tuple[str, str, str, bool]]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        bare = Path(folder)
        _write_bare_pyodide(bare, site)
        bare_starts, first_redraws = [], []
        for _ in range(_ROUNDS):
            with host(bare) as (address, _log), _new_page(browser) as page:
                page.goto(f"{address}/index.html")
                bare_starts.append(page.evaluate("started"))
            with host(site) as (address, log), _new_page(browser) as page:
                page.goto(f"{address}/{_LINK}")
                first_redraws.append(page.evaluate(_WHEN_DRAWN))
                page.wait_for_timeout(1500)  # for the details, which a reader would wait for too
                redraws = [page.evaluate(_REDRAW, _tree(seed)) for seed in range(_REDRAWS)]
    size = weight(log).size
    yield "First visit to the studio", f"{size / 1e6:.1f} MB", "8 MB", size <= MOST_BYTES
    first, least = map(statistics.median, (first_redraws, bare_starts))
    measured = f"{first / 1000:.1f} s: {first / least:.2f}× the start of bare Pyodide"
    yield "The studio's first redraw", measured, "1.2×", first <= 1.2 * least
    usual = statistics.median(redraws)
    measured = f"{usual:.0f} ms; the slowest of {_REDRAWS}, {max(redraws):.0f} ms"
    yield "Redrawing a tree of 31 nodes in the studio", measured, "100 ms", usual <= 100


def _new_page(browser: Browser) -> Page:
    """In a context of its own, so with an empty cache."""
    return browser.new_page(viewport={"width": 1280, "height": 800})


def _write_bare_pyodide(folder: Path, site: Path) -> None:
    for name, data in fetched_parts()[0].items():
        (folder / name).write_bytes(data)
    (folder / "worker.js").write_text(_BARE_WORKER)
    (folder / "index.html").write_text(_BARE_PAGE)
    shutil.copy(site / "404.html", folder)


def _tree(seed: int) -> str:
    random = Random(seed)

    def grown(depth: int) -> object:
        return [grown(depth - 1), grown(depth - 1)] if depth else random.randrange(100)

    return str(grown(4))


if __name__ == "__main__":
    built = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1] / "site"
    for what, measured, target, met in studio_rows(built):
        print(f"| {what} | {measured} | {target} | {'met' if met else 'missed'} |")
