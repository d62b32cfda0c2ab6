"""Lets plain `mkdocs serve` and `mkdocs build` work in a checkout.

Before each build it writes the project that scripts/build.py would build, and points MkDocs at it.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority, get_plugin_logger

from gametree.common.addresses import site_url
from gametree.site.build import FIXED_DATE
from gametree.site.folders import claim
from gametree.site.links import broken_links
from gametree.site.sources import files_below

CHECKOUT = Path(__file__).resolve().parents[1]
PROJECT = CHECKOUT / "build/mkdocs"
WATCHED = [CHECKOUT / name for name in ("docs", "overrides", "gametree")]

log = get_plugin_logger("gametree")
started = time.time()
cleans_site = True


def on_startup(command: str, dirty: bool) -> None:
    global cleans_site
    cleans_site = not dirty
    os.environ.update(FIXED_DATE)


@event_priority(100)  # before the macros plugin reads the facts
def on_config(config: MkDocsConfig) -> None:
    _write_project()
    config.site_url = config.site_url or site_url()  # `serve` sets its own
    config.docs_dir = str(PROJECT / "docs")
    config.theme.dirs[0] = str(PROJECT / "overrides")
    for settings, key in [
        (config.plugins["macros"].config, "include_yaml"),
        (config.mdx_configs["pymdownx.snippets"], "base_path"),
    ]:
        settings[key] = [str(PROJECT / path) for path in settings[key]]


def _write_project() -> None:
    """Use a new process, because this one would not notice edits to code that it has imported."""
    script = CHECKOUT / "scripts/build.py"
    search_path = filter(None, [str(CHECKOUT), os.environ.get("PYTHONPATH")])
    done = subprocess.run(
        [sys.executable, script, "--project", PROJECT],
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join(search_path),
            "PYTHONDONTWRITEBYTECODE": "1",  # `serve` would take a new .pyc file for an edit
        },
    )
    if done.returncode:
        raise PluginError("The site's files could not be generated. The cause is above.")


def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    for fault in broken_links(site, config.site_url or ""):
        log.warning(fault)
    if cleans_site:
        claim(site)  # or scripts/build.py would refuse to replace it


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: Callable[[], None]) -> None:
    server.unwatch(config.docs_dir)  # each build writes there, which would start another
    for folder in WATCHED:
        server.watch(str(folder))
    # Watching starts only now, so build again if a file was edited during the first build.
    if any(path.stat().st_mtime > started for f in WATCHED for path in files_below(f).values()):
        builder()
