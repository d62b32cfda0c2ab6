"""Generate the figures and tables, then build the site strictly."""

import argparse
import gc
import os
from functools import partial
from pathlib import Path

from gametree.cli.reporting import reporting_errors
from gametree.site.build import build_site, mkdocs_environment
from gametree.site.cache import cached_engine
from gametree.site.folders import synchronise
from gametree.site.project import project_files, run_engine

CHECKOUT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("-o", "--output", type=Path, default=CHECKOUT / "site", metavar="DIR")
    job.add_argument("--project", type=Path, metavar="DIR", help="only write the MkDocs project")
    job.add_argument("--serve", nargs="?", const="127.0.0.1:8000", metavar="HOST:PORT")
    parser.add_argument(
        "--cache", type=Path, metavar="FILE", help="with --project: keep the engine's files here"
    )
    options = parser.parse_args()
    if options.cache and not options.project:
        parser.error("--cache needs --project")
    gc.set_threshold(100_000)  # the engine makes millions of objects, and few cycles
    with reporting_errors():
        if options.serve:
            from mkdocs.__main__ import cli

            os.environ.update(mkdocs_environment())
            cli(["serve", "-f", str(CHECKOUT / "mkdocs.yml"), "--dev-addr", options.serve])
        elif options.project:
            engine = partial(cached_engine, options.cache) if options.cache else run_engine
            synchronise(options.project, project_files(engine))
        else:
            build_site(options.output)
            print(f"Built {options.output / 'index.html'}")


if __name__ == "__main__":
    main()
