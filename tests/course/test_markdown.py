"""The fenced block, in Python-Markdown alone."""

import re
import subprocess
import sys
import textwrap
from html import escape

import pytest
from markdown import markdown

from gametree import GameTreeError, draw, load_game
from tests.helpers import CHECKOUT, nodes_of

BLOCK = '```gametree\ngame = "nim"\nposition = "1,1"\n\nratings = "all"\n```'
NIM = draw(load_game("nim"), "1,1", ratings="all")


@pytest.fixture(params=["fenced_code", "pymdownx.superfences", "superfences keeping tabs"])
def convert(request):
    fences = request.param if " " not in request.param else "pymdownx.superfences"
    settings = {fences: {"preserve_tabs": True}} if " " in request.param else {}
    others = ["admonition", "md_in_html", "smarty", "tables", "toc"]
    return lambda text: markdown(
        text, extensions=[fences, *others, "gametree.markdown"], extension_configs=settings
    )


def svgs(html):
    return re.findall(r"<svg.*?</svg>", html, re.DOTALL)


@pytest.mark.parametrize(
    ("page", "around"),
    [
        (f"Before\n{BLOCK}\nAfter", "<p>Before</p>\n@\n<p>After</p>"),
        (f"Before\n\n{BLOCK}\n".replace("\n", "\r\n"), "<p>Before</p>\n@"),
        (BLOCK.replace("```gametree", "```{ .gametree }"), "@"),
        (BLOCK.replace("```", "~~~~"), "@"),
        (f"Write ```gametree``` so:\n\n{BLOCK}", "<p>Write <code>gametree</code> so:</p>\n@"),
        (f"```\nA\n```\n{BLOCK}\n```\nB\n```", None),
        (textwrap.indent(BLOCK, "> ", bool), "<blockquote>\n@\n</blockquote>"),
        ("1. One\n\n" + textwrap.indent(BLOCK, "    "), "<ol>\n<li>\n<p>One</p>\n@\n</li>\n</ol>"),
        ("!!! note\n" + textwrap.indent(BLOCK, "    "), None),
        (f"<details><summary>A</summary>\n\n{BLOCK}\n</details>", None),
        (f'<figure markdown="span">\n{BLOCK}\n</figure>', None),
        (f"{BLOCK}\n---", "@\n<hr />"),
        (f"A | B\n--|--\n1 | 2\n{BLOCK}", None),
        (f"<!-- {BLOCK} -->\n\n{BLOCK}", None),
        (textwrap.indent(BLOCK, "> ", bool).removesuffix(" ```") + "```", None),
        (f'<div markdown="1">\n{BLOCK}\n</div>', "<div>\n@\n</div>"),
    ],
)
def test_a_block_becomes_the_figure_where_it_stands(convert, page, around):
    html = convert(page)
    (svg,) = svgs(html)
    assert nodes_of(svg) == nodes_of(NIM.svg()) and f'aria-label="{escape(NIM.alt)}"' in svg
    rest = re.sub(r'<figure class="gametree".*?</figure>', "@", html)
    assert rest == around if around else not re.search(r"<(p|td)>@|```", rest.split("-->")[-1])


@pytest.mark.parametrize(
    "page",
    [
        f"````markdown\n{BLOCK}\n````",
        f"~~~\n{BLOCK}\n~~~",
        "```markdown\n" + textwrap.indent(BLOCK, "    ") + "\n```",
        "Code:\n\n" + textwrap.indent(BLOCK, "    "),
        f"````\n{BLOCK.replace('nim', 'no such game')}\n````",
        BLOCK.replace("gametree", "gametree-output"),
        f"<pre>\n{BLOCK}\n</pre>",
    ],
)
def test_a_quoted_block_stays_text(convert, page):
    html = convert(page)
    text = re.sub(r"<[^>]*>", "", html).replace("&quot;", '"')
    assert svgs(html) == [] and 'position = "1,1"' in text and not re.search(r"gametree\w", text)


def listed(marker, indentation, block=BLOCK):
    return marker + block.replace("\n", f"\n{indentation}")


@pytest.mark.parametrize(
    ("before", "marker", "indentation"),
    [
        *[("", marker, " " * len(marker)) for marker in ["- ", "* ", "+   ", "1. ", "10. "]],
        ("", "- ", "    "),
        ("", "- ", ""),
        ("", "-\t", "\t"),
        ("", "- 1. ", "     "),
        ("- One\n", "- ", "  "),
        ("- One\n\n", "- ", "  "),
        ("- One\n", "    - ", "      "),
        ("", "> - ", ">   "),
        ("", "- > ", "  > "),
        ("!!! note\n", "    1. ", "       "),
    ],
)
def test_a_block_on_a_markers_line_stands_in_its_item(convert, before, marker, indentation):
    html = convert(f"{before}{listed(marker, indentation)}\n\nAfter")
    assert [*map(nodes_of, svgs(html))] == [nodes_of(NIM.svg())]
    rest = re.sub(r'<figure class="gametree".*?</figure>', "Figure", html)
    usual = convert(f"{before}{marker}Figure\n\nAfter")
    assert re.sub(r"\s|</?p>", "", rest) == re.sub(r"\s|</?p>", "", usual)


def test_a_block_may_open_a_definition_or_a_footnote():
    page = f"Term[^1]\n{listed(':   ', '    ')}\n\n{listed('[^1]: ', '    ')}"
    assert len(svgs(markdown(page, extensions=["extra", "gametree.markdown"]))) == 2


def test_another_fence_on_a_markers_line_hides_no_block(convert):
    assert len(svgs(convert(f"- ```python\n  x\n  ```\n{listed('- ', '  ')}"))) == 1


def test_a_listed_block_in_code_stays_as_typed(convert):
    typed = listed("- ", "  ", BLOCK.replace("\n\n", "\n"))
    html = convert("Code:\n\n" + textwrap.indent(typed, "    "))
    assert typed in re.sub(r"<[^>]*>", "", html).replace("&quot;", '"')


@pytest.mark.parametrize(
    "tree",
    [
        "[[3,5],[2,9]]",
        "[3]",
        "[[3]]",
        "A = [3, 5]",
        "root = [3, 5]",
        "Game[B[3,12], C=2]",
        "((3 5) (2 9))",
        "{'A': ['B', 'C'],\n 'B': [3, 12],\n 'C': 2}",
        "[\n  first: [3, 5],\n  moves = 2\n]",
        "XO.\n.X.\n..O",
    ],
)
def test_a_block_may_hold_only_a_tree(convert, tree):
    with_key = convert(f'```gametree\nposition = """{tree}"""\n```')
    assert svgs(convert(f"```gametree\n{tree}\n```")) == svgs(with_key) != []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("[[3,5],[2,9]", "position: "),
        ("postion = [[3,5],[2,9]]", "Did you mean position?"),
        ("position: [[3,5],[2,9]]", "is not TOML"),
        ("position = A[B=3, C=2]", "is not TOML"),
        ('ratings = ["all"]', "ratings cannot be"),
        ('tree = "[3,5]"', "no key 'tree'"),
        ("symmetry", "is not TOML"),
        ("[[3,5],[2,9]]\nalpha_beta = true", 'position = "'),
        ("alpha_beta = true\nA[3,5]", 'position = "'),
        ("[3]\nalpha_beta = true", 'position = "'),
    ],
)
def test_a_slip_in_the_keys_is_not_taken_for_a_tree(convert, body, cause):
    with pytest.raises(GameTreeError, match=re.escape(cause)):
        convert(f"```gametree\n{body}\n```")


def test_captions_and_names_stay_text(convert):
    keys = 'game = "numbers"\nposition = "[\'<i>*a*\'=1, 2]"\ncaption = "<b>1 & *2*</b> -- \\\\1"'
    html = convert(f"```gametree\n{keys}\n```")
    assert "<figcaption>&lt;b&gt;1 &amp; *2*&lt;/b&gt; -- \\1</figcaption>" in html
    assert "&lt;i&gt;*a*" in html and not re.search("<(i|b|em)>| id=", html)


def test_steps_are_all_in_the_page(convert):
    frames = draw(load_game("nim"), "1,1", ratings="all", steps=True)
    store, *named = svgs(convert(BLOCK.replace("\n\n", "\nsteps = true\n")))
    pieces = dict(re.findall('<g id="(\\w+)">(.*?)</g>(?=<g id|</svg>)', store))

    def filled(svg):
        return re.sub('<use href="#(\\w+)"/>', lambda use: filled(pieces[use[1]]), svg)

    shown = map(filled, named)
    assert [*map(nodes_of, shown)] == [nodes_of(frame.svg()) for frame in frames]


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        (BLOCK.replace("ratings", "rating"), "Did you mean ratings?"),
        (BLOCK.replace("1,1", "1,x"), "position: 'x' is not a number"),
        (BLOCK.replace('"all"', "all"), "Put text in quotes"),
        (BLOCK.replace('"1,1"', "[[3,5]\n[2,9]]"), "Check the commas"),
        (BLOCK.replace("\n\n", '\ncaption = "$\\beta$"\n'), "single quotes"),
        (BLOCK.replace("\n\n", '\ncaption = "$\\alpha$"\n'), "single quotes"),
        (BLOCK.replace("gametree", 'gametree title="A"'), "Put keys inside"),
        ('```gametree\nworksheet = "rate"\n```', "It is for worksheets"),
        ("```gametree", "never closed"),
    ],
)
def test_a_bad_block_fails_and_quotes_itself(convert, block, cause):
    with pytest.raises(GameTreeError) as raised:
        convert(f"Text\n\n{block}\n\nMore")
    assert cause in str(raised.value) and textwrap.indent(block, "    ") in str(raised.value)


def test_a_doubt_is_logged_with_its_block(convert, caplog):
    convert(BLOCK.replace("\n\n", '\nequal = "keep"\n'))
    (record,) = caplog.records
    assert record.levelname == "WARNING" and 'position = "1,1"' in record.getMessage()


def test_a_doubt_is_an_error_if_the_extension_is_strict():
    settings = {"gametree.markdown": {"strict": True}}
    assert svgs(markdown(BLOCK, extensions=[*settings], extension_configs=settings))
    doubtful = BLOCK.replace("\n\n", '\nequal = "keep"\n')
    with pytest.raises(GameTreeError, match="equal is not used"):
        markdown(doubtful, extensions=[*settings], extension_configs=settings)


def build_with_mkdocs(folder, page):
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text(f"# Trees\n\n{page}")
    (folder / "mkdocs.yml").write_text("site_name: A\nmarkdown_extensions: [gametree.markdown]")
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.slow
def test_mkdocs_tells_of_a_bad_block_once_with_its_page(tmp_path):
    result = build_with_mkdocs(tmp_path, BLOCK.replace("ratings", "rating"))
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert result.stderr.count("Did you mean ratings?") == 1 and "index.md" in result.stderr


@pytest.mark.slow
def test_the_default_themes_search_holds_the_caption_and_no_styles(tmp_path):
    build_with_mkdocs(tmp_path, BLOCK.replace("\n\n", '\ncaption = "Two piles."\n'))
    index = (tmp_path / "site/search/search_index.json").read_text()
    assert "Two piles." in index and "display" not in index


def test_files_count_from_the_base_path():
    settings = {"gametree.markdown": {"base_path": str(CHECKOUT / "docs/downloads")}}
    page = '```gametree\ngame = "my_nim.py"\nplies = 0\n```'
    assert svgs(markdown(page, extensions=[*settings], extension_configs=settings))


def test_neither_the_library_nor_the_extension_imports_mkdocs():
    code = (
        "import sys, markdown; from gametree import *\n"
        f"assert '<svg' in markdown.markdown({BLOCK!r}, extensions=['gametree.markdown'])\n"
        "assert not {'mkdocs', 'material', 'pymdownx'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
