"""Every figure of the site, in the order of the story. A page shows one by its name."""

from collections.abc import Iterator

from gametree.site.catalogue import (
    beyond,
    chance,
    estimates,
    growing,
    merging,
    payoffs,
    rating,
    trimming,
)
from gametree.site.exhibit import Exhibit


def exhibits() -> Iterator[Exhibit]:
    for chapter in (growing, trimming, rating, beyond, estimates, chance, payoffs, merging):
        yield from chapter.exhibits()
