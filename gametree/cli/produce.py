"""The commands that write files: draw, table, worksheet and site. Each loads its own libraries."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gametree.cli.arguments import working
from gametree.cli.output import json_fields, json_text, progress_bar
from gametree.common.files import expanded, output_path, write_files
from gametree.drawing.formats import ENDINGS
from gametree.errors import InputError


def _wrote(json: bool, *paths: Path) -> str:
    if json:
        return json_text({"files": [str(path) for path in paths]})
    first, *rest = paths
    return f"Wrote {first}" + (f" {'to' if len(rest) > 1 else 'and'} {rest[-1]}" if rest else "")


def draw(output: Path, json: bool, **given: Any) -> Iterator[str | bytes]:
    """Draw a tree as SVG, PNG, PDF, TikZ, PowerPoint, HTML or DOT, or as Gambit's .efg.

    \b
    Examples:
      gametree draw --symmetry --ratings all -o two-ply.svg
      gametree draw ..OXXOXO. --ratings leaves -o ending.png
      gametree draw "[[3,5],[2,9]]" --alpha-beta -o cuts.pdf
      gametree draw "[[3,5],[2,9]]" --alpha-beta --steps -o slides.pdf
      gametree draw 7 --game sticks:3 --merge --ratings all --show moves -o sticks.svg
      gametree draw --symmetry --evaluate open-lines -o estimates.svg
      gametree draw --moves "5 1" --playouts 200 -o playouts.svg
    """
    from gametree.figures import tree_figure

    to_screen = output == Path("-")
    in_the_way = [f"--{name}" for name in ("steps", "deepen") if name in given]
    if to_screen and (json or in_the_way):
        rest = " and ".join(["--json", *in_the_way] if json else in_the_way)
        raise InputError(f"-o - prints one SVG and nothing else. Name a file, or leave out {rest}.")
    output = output if to_screen else output_path(output, *ENDINGS)
    with working("draw", given, "Drawing", "positions") as task:
        drawn: Any = tree_figure.draw(task)
        written = None if to_screen else drawn.save(output)
    yield drawn.render("svg") if to_screen else _wrote(json, *written or [output])


def table(output: Path, json: bool, **given: Any) -> Iterator[str]:
    """Write every position below one, rated, as CSV.

    \b
    Examples:
      gametree table -o positions.csv
      gametree table 3,4,5 --game nim -o nim.csv
    """
    from gametree.analysis.table import table_csv

    output = output_path(output, "csv", "txt")
    with working("table", given, "Listing", "rows") as task:
        text = table_csv(task.game, task.root, task.progress)
        write_files({output: text.encode(errors="replace")})
    yield _wrote(json, output)


def worksheet(output: Path, json: bool, **given: Any) -> Iterator[str]:
    """Write a worksheet and its key as .pdf or .tex, or a quiz that marks itself.

    A quiz is a practice page (.html), or is for Moodle (.xml) or Canvas (.zip).

    \b
    Examples:
      gametree worksheet rate --seed 7 --variants 4 -o rate.pdf
      gametree worksheet complete ..OXXOXO. --paper letter --title "Period 3" -o tree.pdf
      gametree worksheet alpha-beta "[[3,5],[2,9]]" -o cuts.pdf
      gametree worksheet minimax --shape 3,3 --variants 6 --no-code --json -o exam.pdf
      gametree worksheet alpha-beta --distinct --variants 20 -o moodle.xml
    """
    from gametree.worksheets import SHEET_ENDINGS, make_worksheet

    output = output_path(output, *SHEET_ENDINGS)
    with working("worksheet", given, "Printing", "pages") as task:
        made = make_worksheet(task)
    paths = made.save(output)
    if not json:
        yield _wrote(False, *paths)
        return
    answers = [json_fields(each._asdict(), always=["value"]) for each in made.answers]
    yield json_text({"files": [*map(str, paths)], "answers": answers})


def site(output: Path, json: bool) -> Iterator[str]:
    """Build the whole explainer site, by default into the folder `site`.

    \b
    Examples:
      gametree site -o public
      GAMETREE_SITE_URL=https://example.org/trees/ gametree site
    """
    from gametree.site.build import build_site

    output = expanded(output)
    with progress_bar("Building", "files") as progress:
        build_site(output, progress=progress)
    yield _wrote(json, output)
