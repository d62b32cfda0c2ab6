"""What the studio's engine makes of a link, without waiting for a browser to start it."""

import json
from urllib.parse import parse_qsl, urlsplit

from gametree.studio.answers import answer


def ask(job, options, **more):
    return json.loads(answer(json.dumps({"job": job, "options": options, "width": 2000, **more})))


def options_in(link):
    assert urlsplit(link).path.endswith("studio.html")
    return dict(parse_qsl(urlsplit(link).fragment))


def studio_link_in(message):
    return message.get_by_role("link", name="Open it in the studio").get_attribute("href")


def handed_over(message):
    return ask("picture", options_in(studio_link_in(message)))
