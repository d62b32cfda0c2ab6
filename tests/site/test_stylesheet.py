from gametree.site.stylesheet import with_one_stylesheet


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
