"""Finding the parts of a widget."""

from playwright.sync_api import expect


def unfolded(widget):
    """The widget, with the fold open that it may be in."""
    widget.evaluate("widget => widget.closest('details')?.toggleAttribute('open', true)")
    return widget


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def square(widget, number):
    return widget.locator(".squares button").nth(number - 1)


def node(widget, board):
    return widget.locator(f'.node[data-position="{board}"]:visible')


def named(widget, name):
    return widget.locator(f'.node[aria-label^="{name},"]')


def says(widget, text):
    expect(widget.get_by_role("status")).to_contain_text(text)


def shows(scope, position):
    """The explorer's tree starts from this position."""
    expect(scope.locator(".node[data-current]")).to_have_attribute("data-position", position)


def ratings_on(scope):
    """Each node's position and the numeral that it shows, if any."""
    expect(scope.locator("[aria-busy]")).to_have_count(0)
    return scope.locator(".node:visible").evaluate_all(
        """(nodes) => nodes.map((node) => [
             node.dataset.position,
             node.querySelector("[class^=badge] + text")?.textContent ?? null,
           ])"""
    )
