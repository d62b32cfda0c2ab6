"""Generate the figures and tables, then build the site strictly."""

import argparse
import gc
from pathlib import Path

from gametree.cli.reporting import reporting_errors
from gametree.site.build import build_site
from gametree.site.generate import generate
from gametree.site.project import write_project

CHECKOUT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("-o", "--output", type=Path, default=CHECKOUT / "site", metavar="DIR")
    job.add_argument("--project", type=Path, metavar="DIR", help="only write the MkDocs project")
    options = parser.parse_args()
    gc.set_threshold(100_000)  # collect garbage rarely: we make millions of objects, but few cycles
    with reporting_errors():
        if options.project:
            for path, make in write_project(options.project, generate).items():
                (options.project / path).write_bytes(make())
        else:
            build_site(options.output)
            print(f"Built {options.output / 'index.html'}")


if __name__ == "__main__":
    main()
