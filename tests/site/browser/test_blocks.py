"""The Markdown block, as readers of another MkDocs site see it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

PAGE = """# Trees

```gametree
symmetry = true
ratings = "all"
```
/// caption
The theme shrinks this figure to fit what it holds.
///

```gametree
game = "nim"
position = "1,2"
steps = true
```
"""
THEMES = {
    "material": "{name: material, font: false, palette: {scheme: slate}}",
    "mkdocs": "{name: mkdocs, color_mode: dark, highlightjs: false}",
}
GO_LIGHT = """() => {
  document.body.dataset.mdColorScheme = "default";
  document.documentElement.dataset.bsTheme = "light";
}"""


@pytest.mark.parametrize("theme", THEMES)
def test_a_block_follows_the_theme_and_stays_legible_on_a_phone(browser, tmp_path, theme):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text(PAGE)
    settings = f"site_name: A\ntheme: {THEMES[theme]}\nplugins: []\n"
    extensions = "markdown_extensions: [gametree.markdown, pymdownx.blocks.caption]\n"
    (tmp_path / "mkdocs.yml").write_text(settings + extensions)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=tmp_path, check=True)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "site/index.html").as_uri())
        figure = page.locator(".gametree").first
        for width, least in [(1280, 40), (390, 28)]:
            page.set_viewport_size({"width": width, "height": 800})
            expect(figure.locator(".node:visible")).to_have_count(16)
            assert figure.locator(".gt-card:visible").first.bounding_box()["width"] >= least
            assert figure.locator(".gt-art").evaluate(
                "each => each.scrollWidth <= each.clientWidth"
            )
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        cross = figure.locator(".gt-mark-x:visible").first
        expect(cross).to_have_css("stroke", "rgb(86, 180, 233)")
        page.evaluate(GO_LIGHT)
        expect(cross).to_have_css("stroke", "rgb(0, 90, 156)")
