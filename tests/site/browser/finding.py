"""Finding the parts of a widget."""

from playwright.sync_api import expect


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def square(widget, number):
    return widget.locator(".squares button").nth(number - 1)


def node(widget, board):
    return widget.locator(f'.node[data-position="{board}"]')


def named(widget, name):
    return widget.locator(f'.node[aria-label^="{name},"]')


def says(widget, text):
    expect(widget.get_by_role("status")).to_contain_text(text)
