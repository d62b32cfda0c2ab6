"""Our scripts and styles keep to the oldest browsers that docs/publishing.md names.

`deno check` refuses the built-ins of JavaScript after ES2022. These are what it cannot see. The
versions are those of MDN's browser-compat-data.
"""

import json
import re

import pytest

from tests.helpers import CHECKOUT

OLDEST = "Safari 16.2, Chrome and Edge 111, and Firefox 121"
# Each pattern comes with a use that it must find.
NEWER_SCRIPT = {
    r"\(\?<[=!]": "/(?<=a)b/",  # a syntax error before Safari 16.4, which stops the whole script
    r"\(\?[ims-]+:": "/(?i:a)/",
    r"[^\s/*]/[dgimsy]*v[dgimsy]*[.,;)]": "/[a--b]/v.test(a)",
    r"\bstatic\s*\{": "class A { static {} }",
    r"\busing \w+ =": "using a = b;",
    r"\.(checkVisibility|startViewTransition|(show|hide|toggle)Popover|setHTML\w*|moveBefore"
    r"|computedStyleMap|roundRect|requestFullscreen|canParse)\(": "a.requestFullscreen()",
    r"\b(requestIdleCallback|OffscreenCanvas|(Dec|C)ompressionStream|CSSStyleSheet)\(": (
        "new OffscreenCanvas(1, 1)"
    ),
    r"\b(scheduler|navigation|Temporal)\.\w+\(|AbortSignal\.any|Intl\.Segmenter": (
        "scheduler.yield()"
    ),
    r"""["'](scrollend|beforetoggle)["']""": 'addEventListener("scrollend", a)',
    r"([qQ]uery|[pP]arams)\.size\b": "query.size",
}
NEWER_STYLE = {
    r"&|@(scope|starting-style|property)\b": "a { & b {} }",
    r"@(media|container)[^{]*style\(|@media[^{]*([<>]|scripting)": "@media (width < 3em) {}",
    r"\b(light-dark|round|mod|anchor)\(|\(from ": "a { color: light-dark(red, blue) }",
    r"\d(r?lh|cap)\b": "a { height: 2lh }",
    r"[\s{;](field-sizing|text-wrap|content-visibility|anchor-name|zoom):": "a { zoom: 2 }",
    r":(user-valid|user-invalid|popover-open|dir\()": "a:user-invalid {}",
}
NEEDS_PREFIX = (
    "user-select|text-size-adjust|backdrop-filter|hyphens|box-decoration-break|line-clamp"
    "|print-color-adjust|initial-letter|mask(?:-[a-z]+)?"
)


def sources(*patterns):
    """By name, without comments."""
    paths = [path for pattern in patterns for path in sorted(CHECKOUT.glob(pattern))]
    assert paths
    comment = re.compile(r"(?<!\S)(/\*.*?\*/|// [^\n]*)", re.DOTALL)
    return [(path.name, comment.sub("", path.read_text(encoding="utf-8"))) for path in paths]


def uses(pattern, *files):
    return [(name, use[0]) for name, text in sources(*files) for use in re.finditer(pattern, text)]


def test_the_manual_names_these_browsers_and_deno_checks_for_their_javascript():
    assert OLDEST in (CHECKOUT / "docs/publishing.md").read_text(encoding="utf-8")
    settings = json.loads((CHECKOUT / "deno.json").read_text(encoding="utf-8"))
    assert [name for name in settings["compilerOptions"]["lib"] if name[:2] == "es"] == ["es2022"]


@pytest.mark.parametrize(("pattern", "example"), NEWER_SCRIPT.items())
def test_no_script_is_too_new(pattern, example):
    assert re.search(pattern, example)
    assert uses(pattern, "docs/assets/js/**/*.js", "overrides/**/*.html") == []


@pytest.mark.parametrize(("pattern", "example"), NEWER_STYLE.items())
def test_no_style_is_too_new(pattern, example):
    assert re.search(pattern, example)
    assert uses(pattern, "docs/assets/*.css") == []


def test_a_property_that_needs_a_prefix_has_it():
    rules = uses(r"\{[^{}]*\}", "docs/assets/*.css")
    found = [
        (name, each, f"-webkit-{each}:" in rule)
        for name, rule in rules
        for each in re.findall(rf"[\s{{;]({NEEDS_PREFIX}):", rule)
    ]
    assert found and [(name, each) for name, each, prefixed in found if not prefixed] == []


def test_nothing_on_paper_is_sized_by_the_window():
    """In WebKit, vh is a share of the window even while it prints."""
    blocks = uses(r"(?s)@media print.*?\n\}", "docs/assets/*.css")
    assert blocks and [name for name, block in blocks if re.search(r"\d[dsl]?v[hw]\b", block)] == []
