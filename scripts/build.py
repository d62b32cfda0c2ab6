"""Generate the figures and tables, then build the site strictly."""

import argparse
import sys
from pathlib import Path

from gametree.cli.reporting import reporting_errors
from gametree.site.build import build_site
from gametree.site.folders import synchronise
from gametree.site.preview import serve

CHECKOUT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("-o", "--output", type=Path, default=CHECKOUT / "site", metavar="DIR")
    job.add_argument("--project", type=Path, metavar="DIR", help="only write the MkDocs project")
    job.add_argument("--serve", nargs="?", const="127.0.0.1:8000", metavar="HOST:PORT")
    options = parser.parse_args()
    with reporting_errors():
        if options.serve:
            project = CHECKOUT / "build" / "preview"
            regenerate = [sys.executable, __file__, "--project", str(project)]
            sys.exit(serve(project, regenerate, options.serve))
        elif options.project:
            from gametree.site.generate import project_files

            synchronise(options.project, project_files())
        else:
            build_site(options.output)
            print(f"Built {options.output / 'index.html'}")


if __name__ == "__main__":
    main()
