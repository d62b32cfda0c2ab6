import re

from gametree.site.stylesheet import UNUSED, with_one_stylesheet


def test_the_parts_are_joined_in_order_without_their_comments():
    files = {
        "docs/assets/content.css": b'c {\n  content: "/* kept */";\n}\n',
        "docs/assets/explorer.css": b"/* one page's own */\n",
        "docs/assets/figures.css": b"a{}\n",
        "docs/assets/theme.css": b"/* It's on\n   two lines. */b {} /* it's gone */\n",
        "docs/assets/widgets.css": b"d\n  e {}\n",
    }
    assert with_one_stylesheet(files) == {
        "docs/assets/explorer.css": b"/* one page's own */\n",
        "docs/assets/site.css": b'a{}b{}c{content:"/* kept */"}d e{}',
    }


def test_no_page_has_a_feature_whose_styles_are_trimmed(site):
    for page in site.glob("*.html"):
        classes = " ".join(re.findall(r' class="([^"]*)"', page.read_text("utf-8")))
        assert [name for name in set(classes.split()) if UNUSED.search(f".{name}")] == [], page.name


def test_the_theme_keeps_what_it_defined_beside_unused_features(site):
    (sheet,) = (site / "assets/stylesheets").glob("main.*.css")
    text = sheet.read_text("utf-8")
    assert "--md-details-icon:url(" in text and "--md-tabbed-icon--next:url(" not in text
    assert ".md-search-result__link{" in text and ".md-tabs__link{" not in text


def test_no_rule_makes_a_change_to_one_element_restyle_all_inside_it(site):
    for sheet in site.glob("assets/**/*.css"):
        assert not re.findall(r"box-sizing: ?inherit|:not\(\[class]\)", sheet.read_text("utf-8"))
