"""Every figure of the site, in the order of the story. A page shows one by its name."""

from collections.abc import Iterator

from gametree.site.catalogue import (
    beyond,
    chance,
    estimates,
    growing,
    merging,
    payoffs,
    playouts,
    rating,
    trimming,
)
from gametree.site.exhibit import Exhibit


def exhibits() -> Iterator[Exhibit]:
    story = growing, trimming, rating
    for chapter in (*story, beyond, estimates, chance, payoffs, playouts, merging):
        yield from chapter.exhibits()
