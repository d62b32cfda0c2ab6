"""How long each widget takes from a click to the next paint, on a slow phone."""

import os
import shutil
import statistics
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

ROUNDS = 5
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
        "button.node >> nth=1",
        "label >> text=Prune by symmetry",
    ],
    "alpha-beta": [
        "button:text-is('Next')",
        "button.node >> nth=3",
        "text=Show the answer",
        "text=Another tree",
    ],
}
# The browser's own measure, from input to paint. It leaves out what takes under 16 ms.
OBSERVE = """window.slowest = 0;
new PerformanceObserver((events) => {
  for (const event of events.getEntries()) {
    if (event.interactionId) window.slowest = Math.max(window.slowest, event.duration);
  }
}).observe({ type: "event", durationThreshold: 16 });"""


def click_times(site: Path) -> dict[str, float]:
    """Median milliseconds for each click, on freshly loaded pages."""
    times = defaultdict(list)
    with sync_playwright() as playwright:
        program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=program)
        for name, controls in [*CLICKS.items()] * ROUNDS:
            page = browser.new_page(viewport={"width": 390, "height": 844})
            page.add_init_script(OBSERVE)
            page.goto((site / f"{name}.html").as_uri())
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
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
