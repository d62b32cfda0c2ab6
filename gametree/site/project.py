"""Every file of a complete MkDocs project: the hand-written ones, and what is made of them."""

import re
from collections.abc import Callable, Iterable, Mapping

from gametree.addresses import site_url
from gametree.analysis.limits import Progress, no_progress
from gametree.errors import BuildError
from gametree.site.scripts import ENGINE_MODULE, page_scripts
from gametree.site.sources import included_by, source_files
from gametree.site.stylesheet import with_one_stylesheet

Files = Mapping[str, bytes]

_HOOKS = re.compile(r"^hooks:.*", re.MULTILINE)
_UP_TO_TITLE = re.compile(r"(---\s.*?\n---\s)?(.*?^# [^\n]*)?", re.MULTILINE | re.DOTALL)


def run_engine(outline: Files, progress: Progress = no_progress) -> Files:
    from gametree.site.generate import engine_files  # solves the game as it loads

    return _joined({}, engine_files(outline, progress))


def project_files(engine: Callable[[Files], Files] = run_engine) -> dict[str, bytes]:
    """By path. `docs/` is published; `generated/` holds what the pages include."""
    sources = source_files()
    made = engine(outline_of(sources))
    files = _joined(sources, made.items())
    files = _joined(files, page_scripts(made[ENGINE_MODULE].decode()).items())
    files["mkdocs.yml"] = _without_hook(sources["mkdocs.yml"])
    _require_includes(sources, files)
    return with_one_stylesheet(files)


def outline_of(sources: Files) -> Files:
    """All that the engine uses of the hand-written files. It has no prose, styles or scripts."""
    outline = {}
    for path, data in sources.items():
        if path.endswith(".md"):
            head = _UP_TO_TITLE.match(data.decode("utf-8-sig")) if site_url() else None  # for cards
            figures = [f'--8<-- "{n}"' for n in included_by(data) if n.startswith("figures/")]
            outline[path] = "\n".join([head[0] if head else "", *figures]).encode()
        elif path == "docs/assets/icon.svg" or path.startswith("docs/downloads/bots/"):
            outline[path] = data  # the icon is on the cards, and the bots play for a figure
    return outline


def _joined(files: Files, more: Iterable[tuple[str, bytes | str]]) -> dict[str, bytes]:
    joined = dict(files)
    for path, data in more:
        if path in joined:
            raise BuildError(f"{path} would be written twice. Give one of the two another name.")
        joined[path] = data.encode() if isinstance(data, str) else data
    return joined


def _without_hook(settings: bytes) -> bytes:
    """The project holds all that the hook would add, but for the site's address."""
    return _HOOKS.sub(f'site_url: "{site_url()}"', settings.decode()).encode()


def _require_includes(sources: Files, files: Files) -> None:
    for page in (path for path in sources if path.endswith(".md")):
        for name in included_by(sources[page]):
            if f"generated/{name}" not in files and f"docs/{name}" not in files:
                raise BuildError(
                    f"{page} includes {name}, which is not in the catalogue. "
                    "Correct the name, or add the entry in gametree/site/."
                )
