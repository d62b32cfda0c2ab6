"""Every figure of the site, in the order of the story. A page shows one by its name."""

from collections.abc import Iterator
from dataclasses import replace

from gametree.common.addresses import studio_link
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
from gametree.site.catalogue.editing import OPTIONS_OF_FIGURE
from gametree.site.exhibit import Exhibit


def exhibits() -> Iterator[Exhibit]:
    story = growing, trimming, rating
    for chapter in (*story, beyond, estimates, chance, payoffs, playouts, merging):
        for exhibit in chapter.exhibits():
            options = OPTIONS_OF_FIGURE.get(exhibit.name)
            yield replace(exhibit, edit=studio_link(**options)) if options else exhibit
