"""The studio in a browser. Its engine takes seconds to start, so most tests share one."""

import io
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from gametree.common.addresses import studio_link
from gametree.site.studio import EXAMPLES, own_game
from tests.comparing.searches import WRONG
from tests.site.browser.tabs import Tab
from tests.site.browser.test_pages import assert_accessible
from tests.site.studio_links import options_in, studio_link_in

STARTING = 90_000  # milliseconds, on a busy machine
TREE = "[[3,5],[2,9]]"
NIM = own_game()["code"]
SAFARIS_LIMIT = """{
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...given) => {
    if (window.isOverLimit) throw new DOMException("More than 100 times", "SecurityError");
    replaceState(...given);
  };
}"""
# Links that people may have kept, each with a text of its picture. Add to these; never change one.
OLD_LINKS = {
    "#position=[[3,5],[2,9]]&alpha_beta=true": "≤ 2",
    "#position=A%5B%0A++B%5B3,+12%5D,%0A++C%5B2%5D%0A%5D&alpha_beta=1&show=window,names": "β = ∞",
    "#game=nim&position=1,2&merge=true&ratings=grundy&title=Quiz": "1,2",
    "#position=..OXXOXO%2E&steps=true&step=3": "3 / ",
    "#game=payoffs&position=Ann%5Bout:(1,2),in:Bob%23a%5B(2,1),(0,0)%5D%5D&players=Ann,Bob": "Bob",
    "#position=": "ply 2",
}


@pytest.fixture(scope="module")
def tab(browser, base, chromium_only):
    tab = Tab(browser, base, permissions=["clipboard-read", "clipboard-write"])
    tab.page.goto(f"{base}studio.html")
    yield tab
    tab.context.close()


@pytest.fixture
def page(tab):
    tab.page.set_viewport_size({"width": 1280, "height": 844})
    tab.page.emulate_media(media="null", color_scheme="light")
    go(tab.page, position="[1,2]")
    tab.faults.clear()
    yield tab.page
    assert tab.faults == []


def answered(page, answer="picture"):
    page.wait_for_selector(f"[data-engine=ready][data-answer={answer}]", timeout=STARTING)


def follow(page, fragment):
    """As a link does on a page that is already open."""
    page.evaluate(
        """(fragment) => new Promise((resolve) => {
             history.replaceState(null, "", "#left");
             addEventListener("hashchange", resolve, { once: true });
             location.hash = fragment;
           }).then(() => {})""",
        fragment,
    )


def go(page, answer="picture", **options):
    follow(page, studio_link(**options).removeprefix("studio.html"))
    answered(page, answer)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, menu, name):
    group = page.get_by_role("group", name=menu, exact=True)
    if not group.is_visible():
        press(page, menu)
    group.get_by_role("button", name=name).click()


def downloaded(page, name):
    with page.expect_download() as download:
        choose(page, "Download", name)
    return Path(download.value.path()).read_bytes()


def copied(page, name):
    choose(page, "Share", name)
    expect(page.get_by_text(f"{name} copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def editor(page):
    return page.locator(".editor textarea")


def picture(page):
    return page.locator(".picture svg")


@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_is_the_command_lines_figure(page, run, tmp_path, title):
    page.get_by_label("Examples").select_option(title)
    answered(page)
    options = EXAMPLES[title]
    assert options_in(page.url) == options
    flags = [
        f"--{name.replace('_', '-')}" + ("" if text == "true" else f"={text}")
        for name, text in options.items()
        if name != "position"
    ]
    files = run("draw", options["position"], *flags, "-o", "tree.svg", "--json").json["files"]
    expected = (tmp_path / files[0]).read_bytes()
    assert downloaded(page, "SVG") == expected
    assert picture(page).locator(".node").count() == expected.count(b'class="node')


@pytest.mark.parametrize(("fragment", "text"), OLD_LINKS.items())
def test_an_old_link_still_works(page, fragment, text):
    follow(page, fragment)
    answered(page)
    expect(page.locator(".stage")).to_contain_text(text)
    expect(page.locator(".messages p")).to_have_count(0)


def test_languages_and_mathematics_are_the_command_lines_too(page, run, tmp_path):
    go(page, position=r"[$\alpha_1$:3, $b^2$:5]", ratings="all", math="true", language="fr")
    assert run(*shlex.split(copied(page, "Command"))[1:]).status == 0
    assert downloaded(page, "SVG") == (tmp_path / "tree.svg").read_bytes()


def test_it_offers_the_formats_that_can_be_made_there(page, run, tmp_path):
    go(page, position=TREE, steps="true")
    editor(page).focus()  # which closes any menu
    press(page, "Download")
    formats = page.get_by_role("group", name="Download").get_by_role("button")
    expect(formats).to_contain_text(["SVG", "PNG", "TikZ", "HTML", "DOT"])
    expect(formats).to_have_count(5)
    for name, file in [("TikZ", "steps.tex"), ("HTML", "steps.html")]:
        run("draw", TREE, "--steps", "-o", file)
        assert downloaded(page, name) == (tmp_path / file).read_bytes()
    png = Image.open(io.BytesIO(downloaded(page, "PNG")))
    assert png.width > 600 and len(png.getcolors(100_000)) > 50


def test_what_is_copied(page):
    go(page, position=TREE, alpha_beta="true")
    assert copied(page, "Link") == page.url
    assert copied(page, "Command") == f'gametree draw "{TREE}" --alpha-beta -o tree.svg'
    block = f'```gametree\nposition = "{TREE}"\nalpha_beta = true\n```\n'
    assert copied(page, "Markdown block") == block
    copied(page, "Picture")
    assert page.evaluate("navigator.clipboard.read().then(([it]) => it.types)") == ["image/png"]


def test_an_error_dims_the_last_picture_and_points_at_the_place(page):
    editor(page).fill("[[3,5],\n [2,,9]]")
    answered(page, "problem")
    expect(picture(page)).to_have_css("opacity", "0.3")
    expect(picture(page).locator(".node")).to_have_count(3)
    expect(page.locator(".behind .at-fault")).to_have_text(" [2,,9]]")
    press(page, "Go to line 2")
    page.keyboard.type("7,")
    expect(editor(page)).to_have_value("[[3,5],\n [2,7,9]]")
    expect(picture(page).locator(".node")).to_have_count(8)
    expect(picture(page)).to_have_css("opacity", "1")


def test_a_bad_link_is_explained_and_loses_nothing(page):
    follow(page, f"#position={TREE}&colour=red&direction=sideways&title=100%")
    answered(page, "problem")
    for words in ("“colour” in the address was ignored", "damaged", "“Direction” cannot be"):
        expect(page.locator(".messages")).to_contain_text(words)
    expect(editor(page)).to_have_value(TREE)
    page.get_by_label("Direction", exact=True).select_option("right")  # it has been unfolded
    answered(page)
    page.get_by_role("button", name="More options").click()


def test_notes_are_shown(page):
    go(page, position=TREE, equal="keep")
    expect(page.locator(".messages")).to_have_text(
        "“Equal” is not used without “Alpha-beta”.", use_inner_text=True
    )


def test_a_payoff_tree_is_drawn_over_any_example(page):
    page.get_by_label("Examples").select_option("Alpha-beta, step by step")
    answered(page)
    press(page, "Next")
    editor(page).fill("Ann[out: (0, 3), in: Bob[(2, 1), (0, 0)]]")
    expect(picture(page)).to_contain_text("Bob")
    expect(page.locator(".count")).to_contain_text("1 / ")
    expect(page.locator(".messages")).to_contain_text("“Alpha-beta” is set aside.")
    struck = page.locator(".in-view .set-aside > label")
    expect(struck).to_have_text("Alpha-beta")
    expect(struck).to_have_css("text-decoration-line", "line-through")
    editor(page).fill(TREE)  # which it suits again
    expect(struck).to_have_count(0)
    expect(page.locator(".step-caption")).to_contain_text("Start at A")

    page.get_by_label("Examples").select_option("Nim, each position once")
    editor(page).fill(TREE)
    expect(page.locator(".messages")).to_contain_text("does not fit “Game: nim”")
    press(page, "Make the game automatic")
    expect(page.get_by_label("Game", exact=True)).to_have_value("")
    editor(page).fill("[(2,1),(0,0)]")
    press(page, "Change the game to payoffs")
    expect(page.locator(".results")).to_contain_text("Payoffs")

    editor(page).fill(NIM)
    press(page, "Move it to the Python tab")
    expect(page.get_by_label("Python code")).to_have_value(NIM)
    expect(page.locator(".messages")).to_contain_text("This code has not run")


def test_tab_indents_and_undo_keeps_texts_apart(page):
    editor(page).fill("")
    assert "[[3, 5], [2, 9]]" in editor(page).get_attribute("placeholder")
    for key in ["A", "Enter", "Tab", "B", "Enter", "Tab", "3", "Enter", "Shift+Tab", "5"]:
        page.keyboard.press(key)
    outline = "A\n  B\n    3\n  5"
    expect(editor(page)).to_have_value(outline)
    for key, text in [
        ("Control+a", outline),
        ("Tab", "  A\n    B\n      3\n    5"),
        ("Shift+Tab", outline),
        ("Shift+Tab", "A\nB\n  3\n5"),
        ("Control+z", outline),
    ]:
        page.keyboard.press(key)
        expect(editor(page)).to_have_value(text)
    for key in ("Tab", "Shift+Tab"):
        editor(page).press("Escape")
        page.keyboard.press(key)
        expect(editor(page)).not_to_be_focused()
        expect(editor(page)).to_have_value(outline)

    page.get_by_label("Examples").select_option("Dice")
    editor(page).press("Control+a")
    page.keyboard.insert_text(TREE)
    page.get_by_label("Examples").select_option("An outline")
    for key in ("Control+z", "Control+z", "Control+Shift+z"):
        editor(page).press(key)
        expect(editor(page)).to_have_value(EXAMPLES["An outline"]["position"])


def test_a_link_on_a_phone_from_opening_to_reloading(visit, chromium_only):
    link = studio_link(position="[[[3,5],[1,4]],[[2,9],[0,7]]]", alpha_beta="true", steps="true")
    page = visit(link, width=390, script=SAFARIS_LIMIT)
    page.set_viewport_size({"width": 390, "height": 600})
    answered(page)
    for part in (page.get_by_role("button", name="Next"), picture(page)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.get_by_role("button", name="Next").bounding_box()["y"] >= 48  # below the header

    finger, middle = page.context.new_cdp_session(page), picture(page).bounding_box()["y"] + 60
    for way, step in [([300, 200, 100], 2), ([300, 200, 100], 3), ([100, 200, 300], 2)]:
        for kind, x in zip(["touchStart", "touchMove", "touchMove"], way, strict=True):
            points = [{"x": x, "y": middle}]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".count")).to_contain_text(f"{step} / ")

    editor(page).fill(TREE)
    expect(picture(page).locator(".node")).to_have_count(7)
    page.evaluate("window.isOverLimit = true")
    editor(page).press_sequentially(", [1")
    expect(editor(page)).to_have_value(f"{TREE}, [1")
    page.evaluate("window.isOverLimit = false")
    page.wait_for_function("location.hash.includes(',+%5B1')")
    page.evaluate("window.isOverLimit = true")
    editor(page).press_sequentially(",")
    page.reload()
    expect(editor(page)).to_have_value(f"{TREE}, [1,")
    expect(picture(page).locator(".node")).to_have_count(7)


def test_a_links_text_stays_text(page):
    markup = "<img src=x onerror=alert(1)>"
    go(page, position=f"'{markup}'['{markup}':1, 2]", title=markup, steps="true", step="2")
    expect(picture(page)).to_contain_text("<img")
    go(page, "problem", position=TREE, ratings=markup)
    expect(page.locator(".messages")).to_contain_text(markup)
    assert page.locator(".widget img").count() == 0


def test_an_old_answer_never_replaces_a_newer_one(page):
    """The first text takes the engine far longer than the second."""
    page.evaluate(
        """() => {
             window.seen = [];
             const frame = document.querySelector(".picture");
             new MutationObserver(() => seen.push(frame.querySelectorAll(".node").length))
               .observe(frame, { childList: true });
             const area = document.querySelector(".editor textarea");
             for (const text of [".........", "[1,2,3]", "[1,2,3,4]"]) {
               area.value = text;
               area.dispatchEvent(new Event("input"));
             }
           }"""
    )
    answered(page)
    assert page.evaluate("seen") == [5]


def test_back_brings_back_what_an_example_or_a_tab_replaced(page):
    editor(page).press_sequentially(" ")
    editor(page).fill("[7,8,9]")
    page.get_by_label("Examples").select_option("Dice")
    press(page, "Python")
    expect(editor(page)).to_have_value(NIM)
    page.go_back()
    expect(editor(page)).to_have_value(EXAMPLES["Dice"]["position"])
    page.go_back()
    expect(editor(page)).to_have_value("[7,8,9]")
    page.get_by_role("heading", name="In class").get_by_role("link").press("Enter")
    page.wait_for_function("location.hash === '#position=%5B7,8,9%5D'")


def test_stepping_and_presenting_by_keyboard(page):
    go(page, position=TREE, alpha_beta="true")
    editor(page).press("Escape")
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.get_by_label("Steps").evaluate("box => box === document.activeElement"):
            break
    page.keyboard.press("Space")
    expect(page.locator(".step-caption")).to_contain_text("Start at A")
    expect(page.locator(".results")).to_be_hidden()
    page.get_by_role("button", name="Present").press("Enter")
    for key in ("Space", "PageDown", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".count")).to_contain_text("3 / ")
    expect(editor(page)).to_be_hidden()
    for part in (picture(page), page.locator(".step-caption")):
        expect(part).to_be_in_viewport(ratio=1)
    assert picture(page).bounding_box()["width"] > 1100
    page.keyboard.press("End")
    expect(page.get_by_role("button", name="Next")).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("Escape")
    expect(editor(page)).to_be_visible()
    expect(page.locator(".results")).to_contain_text("Value3")


def test_an_opened_file_is_read_rightly_or_refused(page, tmp_path):
    def opened(text, encoding):
        (path := tmp_path / f"{encoding}.txt").write_bytes(text.encode(encoding))
        page.locator("input[type=file]").set_input_files(path)

    for number, encoding in enumerate(["utf-8", "utf-16-le", "utf-16-be"]):
        opened(f"\ufeffé[{number},\r\n2]", encoding)
        expect(editor(page)).to_have_value(f"é[{number},\n2]")
    for encoding in ["cp1252", "utf-32", "utf-16-le"]:
        opened("é[7,8]", encoding)
        expect(page.locator(".messages")).to_contain_text(f"{encoding}.txt is not plain text")
        expect(editor(page)).to_have_value("é[2,\n2]")


def test_a_file_is_opened_or_dropped(page, run, tmp_path):
    run("draw", EXAMPLES["An entry game"]["position"], "--game", "payoffs", "-o", "entry.efg")
    page.locator("input[type=file]").set_input_files(tmp_path / "entry.efg")
    expect(page.locator(".results")).to_contain_text("Entrant 2, Incumbent 1")
    files = page.evaluate_handle(
        """(code) => {
             const transfer = new DataTransfer();
             transfer.items.add(new File([code], "nim.py"));
             return transfer;
           }""",
        f"# dropped\n{NIM}",
    )
    editor(page).dispatch_event("drop", {"dataTransfer": files})
    expect(editor(page)).to_have_value(f"# dropped\n{NIM}")
    expect(page.locator(".messages")).to_contain_text("This code has not run")


@pytest.mark.parametrize(("tree", "is_wide"), [(TREE, False), (str([[*range(8)]] * 3), True)])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_question_and_its_answer_print_on_a_page_each(page, tree, is_wide, paper):
    go(page, position=tree, title="Period <3>", direction="down")
    page.evaluate("window.print = () => {}")
    choose(page, "Print", "Print the question")
    page.wait_for_selector(".sheets", state="attached")
    pages = PdfReader(io.BytesIO(page.pdf(format=paper, prefer_css_page_size=True))).pages
    question, answer = (each.extract_text() for each in pages)
    assert "Period <3>" in question and "Name" in question and "Best play" not in question
    assert "Answer key" in answer and "Best play" in answer
    assert [each.mediabox.width > each.mediabox.height for each in pages] == [is_wide] * 2


def test_the_engine_starts_from_bytecode(page):
    """If this fails, add the module that it names to runtime/precompile.py."""
    code = f"""import sys
names = list(sys.modules)
for name in names[: names.index("gametree.studio.answers")]:
    path = getattr(sys.modules[name], "__file__", None) or ""
    if ".zip/" in path and sys.modules[name].__spec__.origin != "frozen":
        print(name if path.endswith(".py") else ".", end="")
{NIM}"""
    go(page, "none", code=code)
    press(page, "Run")
    answered(page)
    assert re.fullmatch(r"\.{50,}", page.locator(".printed").text_content())


def test_code_in_a_link_waits_for_run_and_its_errors_have_lines(page):
    code = f"import sys\nsys.runs = getattr(sys, 'runs', 0) + 1\nprint(sys.runs)\n{NIM}"
    go(page, "none", code=code)
    page.get_by_label("Ratings", exact=True).select_option("all")
    choose(page, "Download", "SVG")
    expect(page.get_by_text("Press Run first.")).to_be_visible()
    press(page, "Run")
    expect(page.locator(".printed")).to_have_text("1")
    expect(picture(page)).to_contain_text("(2, 3, 1)")
    go(page, "problem", game="my_game.py")  # the file is still in the engine's folder
    go(page, "none", code=code.replace("position[2]", "position[3]"))
    editor(page).press("Control+Enter")
    expect(page.locator(".printed")).to_have_text("2")
    expect(page.locator(".messages")).to_contain_text("line 12: IndexError")
    expect(page.locator(".behind .at-fault")).to_contain_text("position[3]")


def test_a_students_search_is_compared(page):
    page.get_by_label("Examples").select_option("Check your own search")
    press(page, "Run")
    answered(page)
    expect(picture(page)).to_contain_text("You returned 20, but the value is 10")
    editor(page).fill(f"from math import inf{WRONG['never cutting'][0]}")
    press(page, "Run")
    expect(picture(page)).to_contain_text("finds the value of minimax", timeout=STARTING)
    page.get_by_label("Alpha-beta").check()
    expect(picture(page)).to_contain_text("had already cut it.", timeout=STARTING)


def test_a_fault_in_a_search_is_marked_at_its_line(page):
    go(page, "none", code="def search(game, position):\n    return game.moves()")
    press(page, "Run")
    expect(page.locator(".messages")).to_contain_text("line 2: TypeError: game.moves()")
    expect(page.locator(".behind .at-fault")).to_contain_text("game.moves()")


def test_a_first_visit_offers_every_format_and_a_reload_keeps_the_other_tab(visit):
    page = visit("studio.html")
    answered(page)
    press(page, "Download")
    expect(page.get_by_role("button", name="TikZ")).to_be_visible(timeout=STARTING)
    page.get_by_label("Alpha-beta").uncheck()
    expect(picture(page).locator(".snip")).to_have_count(0)
    press(page, "Python")
    editor(page).fill("# mine")
    press(page, "Tree")
    page.reload()
    press(page, "Python")
    expect(editor(page)).to_have_value("# mine")


def test_stop_ends_an_endless_loop_even_offline(page):
    go(page, "none", code="input()")
    press(page, "Run")
    expect(page.locator(".messages")).to_contain_text("line 1: input() cannot ask anything")
    editor(page).fill("while True: pass")
    press(page, "Run")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    try:
        press(page, "Stop")
        expect(page.locator(".messages")).to_contain_text("Stopped.")
        editor(page).fill(NIM)  # while the engine starts again
        press(page, "Run")
        answered(page)
    finally:
        page.context.set_offline(False)
    expect(picture(page)).to_contain_text("(2, 3, 1)")


def test_stop_leaves_the_caption_in_view(page):
    page.set_viewport_size({"width": 390, "height": 844})
    go(page, position=TREE, steps="true")
    follow(page, studio_link(code="while True: pass").removeprefix("studio.html"))
    press(page, "Run")
    stop = page.get_by_role("button", name="Stop").bounding_box()
    caption = page.locator(".step-caption").bounding_box()
    press(page, "Stop")
    assert stop["y"] >= caption["y"] + caption["height"]


@pytest.mark.parametrize(("width", "theme"), [(390, "dark"), (1280, "light")])
def test_it_is_accessible_in_use(page, width, theme):
    page.set_viewport_size({"width": width, "height": 844})
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    go(page, position=TREE, steps="true")
    editor(page).fill("[[3,5]")
    answered(page, "problem")
    page.locator(".options > [aria-expanded]").evaluate(
        "it => it.ariaExpanded === 'true' || it.click()"
    )
    press(page, "Share")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.get_by_role("button", name="More options").click()


def test_typing_goes_on_while_it_loads_and_survives_a_reload(visit):
    page, held = visit("blank.html"), []
    page.context.route("**/parts.json", lambda route: held.append(route))
    page.goto(page.url.replace("blank", "studio"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(picture(page)).to_contain_text("≤ 2")
    editor(page).fill("[7,8,9]")
    page.reload()
    expect(editor(page)).to_have_value("[7,8,9]")


def test_an_iframe_leaves_its_hosts_history_alone(page, visit):
    go(page, position=TREE, steps="true")
    code, host = copied(page, "Embed code"), visit("blank.html")
    entries = host.evaluate("history.length")
    host.evaluate("(code) => document.body.innerHTML = code", code)
    frame = host.frame_locator("iframe")
    frame.get_by_role("button", name="Next").click(timeout=STARTING)
    expect(frame.locator(".count")).to_contain_text("2 / ")
    expect(picture(frame)).to_be_in_viewport(ratio=1)
    expect(editor(frame)).to_be_hidden()
    edit = frame.get_by_role("link", name="Edit in the studio").get_attribute("href")
    assert options_in(edit) == {"position": TREE, "steps": "true", "step": "2"}
    assert host.evaluate("history.length") == entries


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ({"from_disk": True}, "only from a server"),
        ({"script": "delete window.DecompressionStream"}, "too old"),
    ],
)
def test_where_it_cannot_run_it_says_why(visit, how, words):
    page = visit("studio.html", **how)
    expect(page.locator(".engine")).to_contain_text(words)
    expect(picture(page)).to_contain_text("≤ 2")


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [("parts.json", "{}", "built without"), ("pyodide-asm-wasm-*", "cut", "did not load")],
)
def test_where_its_parts_are_missing_it_says_so(visit, path, body, words):
    page = visit("blank.html")
    page.context.route(f"**/{path}", lambda route: route.fulfill(body=body))
    page.goto(page.url.replace("blank", "studio"))
    expect(page.locator(".engine")).to_contain_text(words, timeout=STARTING)


def test_the_alpha_beta_page_hands_over_what_it_cannot_read(page, visit):
    message = visit("alpha-beta.html?tree=[[1/3,5],[0,9]]&equal=keep").get_by_role("alert")
    follow(page, studio_link_in(message).removeprefix("studio.html"))
    expect(page.locator(".results")).to_contain_text("Value1/3")
    expect(picture(page)).to_contain_text("Equal values are kept")


def test_the_explorer_hands_over_what_it_cannot_read(page, visit):
    message = visit("explore.html?game=misere&board=XO  X    &plies=2").get_by_role("alert")
    follow(page, studio_link_in(message).removeprefix("studio.html"))
    expect(picture(page).locator(".node").first).to_have_attribute("data-position", "XO..X....")
    expect(picture(page).locator(".node")).to_have_count(1 + 6 + 30)
