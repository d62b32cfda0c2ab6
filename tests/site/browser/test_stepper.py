"""Frames that the build made, with Back and Next."""

import io
from pathlib import Path

import pytest
from markdown import markdown
from PIL import Image, ImageChops
from playwright.sync_api import expect
from pypdf import PdfReader

from gametree import draw
from gametree.drawing.formats.svg import standalone_svg


def test_the_frames_come_one_at_a_time_and_nothing_jumps(visit):
    page = visit("payoffs.html", width=390)
    stepper = page.locator("#figure-shop-solved")
    shown, forward = (
        stepper.locator(".gt-frame:visible"),
        stepper.get_by_role("button", name="Next"),
    )
    expect(shown).to_contain_text("Start at the last decisions")
    forward.click()
    before = shown.locator("svg:visible").bounding_box()
    expect(shown).to_contain_text("Rival gets 2 by share and 0 by price war")
    page.keyboard.press("ArrowRight")
    expect(stepper.locator("[aria-live]")).to_contain_text("so chooses open")
    expect(forward).to_be_disabled()
    expect(forward).to_be_focused()
    assert shown.locator("svg:visible").bounding_box() == before
    stepper.get_by_role("button", name="Back").click()
    expect(stepper).to_contain_text("2 / 3")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_growing_tree_takes_only_the_room_that_it_fills(visit, width):
    for stepper in visit("monte-carlo.html", width).locator(".gt-stepper").all():
        tops = set()
        for _ in range(4):
            above, below = stepper.evaluate("""(stepper) => {
              const { top, bottom } = stepper.getBoundingClientRect();
              const boxes = [...stepper.querySelectorAll(".gt-shown .node")]
                .map((node) => node.getBoundingClientRect()).filter((box) => box.height);
              return [boxes[0].top - top, bottom - Math.max(...boxes.map((box) => box.bottom))];
            }""")
            assert -1 < below < 20
            tops.add(round(above))
            stepper.get_by_role("button", name="Next").press("ArrowRight")
        assert len(tops) == 1


@pytest.mark.parametrize(
    ("address", "counts"),
    [("payoffs.html", ["2 / 3", "3 / 7"]), ("monte-carlo.html", ["2 / 8", "3 / 4"])],
)
def test_each_stepper_keeps_its_step_on_back(visit, base, address, counts):
    page = visit(address)
    for presses, forward in enumerate(page.get_by_role("button", name="Next").all(), 1):
        forward.click(click_count=presses)
    page.goto(f"{base}blank.html")
    page.go_back()
    expect(page.locator(".gt-buttons > span:not([aria-live])")).to_have_text(counts)


def test_a_stepper_works_without_storage(visit, base):
    denied = 'Object.defineProperty(window, "sessionStorage", { get() { throw Error("denied") } })'
    page = visit("blank.html")
    page.add_init_script(denied)
    page.goto(f"{base}payoffs.html")
    stepper = page.locator("#figure-shop-solved")
    stepper.get_by_role("button", name="Next").click()
    expect(stepper).to_contain_text("2 / 3")


def test_the_centipede_waits_for_the_reader(visit):
    page = visit("payoffs.html")
    expect(page.locator("#figure-centipede .gt-frame:visible")).to_contain_text("Start at the last")
    expect(page.get_by_text("Ann takes at once")).to_be_hidden()


def test_without_scripts_every_frame_shows(visit):
    stepper = visit("payoffs.html", java_script_enabled=False).locator("#figure-shop-solved")
    expect(stepper.locator(".gt-frame:visible")).to_have_count(3)
    expect(stepper.locator("button:visible")).to_have_count(0)


@pytest.fixture
def opened(browser, tmp_path):
    """A file from the disk, which may ask for no other."""
    contexts, asked = [], []

    def opened(html, width=1280, **options):
        (path := tmp_path / "a.html").write_text(html, "utf-8")
        contexts.append(browser.new_context(viewport={"width": width, "height": 720}, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert [url for url in asked if not url.startswith("data:") and "a.html" not in url] == []


FRAMES = draw("A[B[3,12,8], C[2,4,6], D[14,5,2]]", alpha_beta=True, steps=True)
PAGE = FRAMES.files(Path("a.html"))[Path("a.html")].decode()


@pytest.mark.parametrize("width", [390, 1280])
def test_a_page_of_its_own_keeps_the_whole_step_in_view(opened, width):
    page = opened(PAGE, width)
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".gt-frame:visible p")).to_have_text(FRAMES[-2].alt)
    tree = page.locator("svg:visible").bounding_box()
    assert tree["x"] >= 0 and tree["x"] + tree["width"] <= width
    assert tree["y"] + tree["height"] <= 720


def test_a_page_of_its_own_shows_every_frame_without_scripts(opened):
    page = opened(PAGE, java_script_enabled=False)
    expect(page.locator("svg:visible")).to_have_count(len(FRAMES))


@pytest.mark.parametrize("scripts", ["run", "off", "forbidden"])
@pytest.mark.parametrize("options", [{"alpha_beta": True}, {"playouts": 3}])
def test_each_step_looks_like_its_own_figure(opened, scripts, options):
    frames = draw("tictactoe", "..OXXOXO.", steps=True, hide="footer", **options)
    policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'none'">"""
    html = FRAMES._repr_html_() + frames._repr_html_()  # the first must lend it no piece
    alone = "".join(standalone_svg(each.uncaptioned, "", "") for each in frames)
    html += f'<div class="gametree" id="alone">{alone}</div>'
    # Each picture is photographed at one place, so that all are rounded to pixels alike.
    html += "<style>.here{position:fixed;left:0;top:0;z-index:1}</style>"
    html = f'<meta charset="utf-8">{policy if scripts == "forbidden" else ""}{html}'
    page = opened(html, java_script_enabled=scripts != "off")

    def photograph(svg):
        svg.evaluate("svg => svg.classList.add('here')")
        picture = Image.open(io.BytesIO(svg.screenshot())).convert("RGB")
        svg.evaluate("svg => svg.classList.remove('here')")
        return picture

    stepper = page.locator(".gt-stepper").last
    for step in range(0, len(frames), 3):
        ours = photograph(stepper.locator(".gt-frame").nth(step).locator("svg").first)
        theirs = photograph(page.locator("#alone svg").nth(step))
        assert ImageChops.difference(ours, theirs).convert("L").getextrema()[1] < 40
        for _ in range(3 if scripts == "run" else 0):
            stepper.get_by_role("button", name="Next").press("ArrowRight")


def test_only_the_step_in_view_is_built_but_every_step_is_printed(opened):
    page = opened(PAGE)
    expect(page.locator(".gt-frame:has(.node)")).to_have_count(1)
    text = "".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
    assert text.count("14") >= len(FRAMES)  # a leaf
    expect(page.locator(".gt-frame:has(.node)")).to_have_count(1)


@pytest.mark.parametrize("width", [390, 1280])
def test_a_large_tree_stays_legible_with_the_steps_node_in_view(opened, width):
    frames = draw(list(range(64)), shape="2,2,2,2,2,2", plies="all", steps=True)
    page = opened(frames.files(Path("a.html"))[Path("a.html")].decode(), width)
    page.keyboard.press("End")
    for _ in range(6):
        page.keyboard.press("ArrowLeft")
    node = page.locator(".gt-flagged:visible")
    expect(node).to_be_in_viewport(ratio=0.99)
    assert node.bounding_box()["width"] > 15


def test_without_scripts_a_dark_page_does_not_hide_the_lines(opened):
    block = '```gametree\nposition = "[[3,5],2]"\nsteps = true\n```'
    html = markdown(block, extensions=["gametree.markdown"])
    page = opened(f'<body data-md-color-scheme="slate">{html}', java_script_enabled=False)
    picture = Image.open(io.BytesIO(page.locator("svg:visible").last.screenshot())).convert("L")
    words = picture.crop((10, 10, 70, picture.height - 10))  # the plies' labels
    darkest, lightest = words.getextrema()
    assert lightest - darkest > 150


def test_two_on_one_page_do_not_clash(opened):
    block = '```gametree\nposition = "[[3,5],2]"\nsteps = true\n```'
    page = opened(markdown(block, extensions=["gametree.markdown"]) + FRAMES._repr_html_() * 2)
    page.get_by_role("button", name="Next").nth(1).click()
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Next").first.click()
    counts = page.locator(".gt-buttons > span:not([aria-live])")
    expect(counts).to_have_text(["2 / 3", "3 / 16", "1 / 16"])
