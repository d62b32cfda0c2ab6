"""What a phone fetches, measured as the benchmark does it."""

import pytest
from PIL import Image, ImageChops, ImageStat

from scripts.benchmark_weight import FRONT_PAGE_LIMIT, STORY, STORY_LIMIT, fetched, weight
from tests.tools import chromium_path

WITH_RING_CHART = ["index", "rating"]


@pytest.fixture(scope="module")
def whole_chromium(chromium_only, launch):
    """As in the benchmark. The headless shell is not what a phone runs."""
    browser = launch(executable_path=chromium_path())
    yield browser
    browser.close()


@pytest.mark.parametrize(
    ("name", "scheme", "ratio"),
    [(name, "light", 3) for name in ["index", *STORY]]
    + [(name, "dark", 1) for name in WITH_RING_CHART],
)
def test_a_first_visit_is_light(whole_chromium, site, name, scheme, ratio):
    log = fetched(whole_chromium, site, name, scheme, ratio)
    assert weight(log).within(FRONT_PAGE_LIMIT if name == "index" else STORY_LIMIT), log
    charts = [path for path, _ in log if "whole-tree" in path]
    assert [scheme in path for path in charts] == ([True] if name in WITH_RING_CHART else [])
    assert [path for path, _ in log if "search" in path] == []


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("ending", ["-phone.avif", ".avif"])
def test_the_ring_chart_stays_sharp(site, theme, ending):
    """It has a pixel for each of a phone's, and is truer than a flawless one of half the width."""
    picture = Image.open(site / f"assets/whole-tree-{theme}{ending}").convert("L")
    assert picture.width >= 3 * 358
    original = Image.open(site / f"assets/whole-tree-{theme}.png").convert("L").resize(picture.size)
    inner = [round(picture.width * share) for share in (0.3, 0.3, 0.7, 0.7)]

    def error(copy):
        return ImageStat.Stat(ImageChops.difference(copy, original).crop(inner)).rms[0]

    assert error(picture) < error(original.reduce(2).resize(picture.size))
