"""Generate the figures and tables, then build the site strictly."""

import argparse
import gc
from pathlib import Path

from gametree.cli.reporting import reporting_errors
from gametree.site.build import build_site
from gametree.site.cache import generated_files
from gametree.site.folders import synchronise
from gametree.site.project import outline_of, project_files
from gametree.site.sources import source_files
from gametree.site.studio_parts import studio_files

CHECKOUT = Path(__file__).resolve().parents[1]
CACHE = CHECKOUT / "build/generated.zip"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("-o", "--output", type=Path, default=CHECKOUT / "site", metavar="DIR")
    job.add_argument("--project", type=Path, metavar="DIR", help="only write the MkDocs project")
    job.add_argument("--serve", nargs="?", const="127.0.0.1:8000", metavar="HOST:PORT")
    parser.add_argument("--cache", type=Path, default=CACHE, metavar="FILE", help="for --project")
    options = parser.parse_args()
    gc.set_threshold(100_000)  # collect garbage rarely: we make millions of objects, but few cycles
    with reporting_errors():
        if options.serve:
            from mkdocs.__main__ import cli

            cli(["serve", "-f", str(CHECKOUT / "mkdocs.yml"), "--dev-addr", options.serve])
        elif options.project:
            sources = source_files()
            generated = generated_files(outline_of(sources), options.cache)
            synchronise(options.project, {**project_files(sources, generated), **studio_files()})
        else:
            build_site(options.output)
            print(f"Built {options.output / 'index.html'}")


if __name__ == "__main__":
    main()
