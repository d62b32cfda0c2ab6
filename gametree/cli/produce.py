"""The commands that write files: draw, table, worksheet and site."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from gametree import api
from gametree.analysis.table import table_csv
from gametree.cli.arguments import (
    GAME_HELP,
    AsJson,
    EqualValues,
    First,
    FromZero,
    GameName,
    Moves,
    PositionText,
    Root,
    Seed,
    Symmetry,
    read_position,
)
from gametree.cli.output import print_json, progress_bar
from gametree.errors import InputError
from gametree.files import expanded, output_path, write_files

Output = Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The file to write.")]


def _report(as_json: bool, *paths: Path) -> None:
    if as_json:
        print_json({"files": [str(path) for path in paths]})
    else:
        print(f"Wrote {' and '.join(map(str, paths))}")


def draw(
    output: Output,
    position: PositionText = None,
    game_name: GameName = "tictactoe",
    moves: Moves = None,
    first: First = None,
    from_zero: FromZero = False,
    plies: Annotated[
        int | None,
        typer.Option(metavar="N", help="How deep. By default the whole tree if small, else 2."),
    ] = None,
    symmetry: Symmetry = False,
    ratings: Annotated[
        Literal["all", "leaves", "none"],
        typer.Option(help="Which nodes show a rating; leaves are where the drawing stops."),
    ] = "none",
    alpha_beta: Annotated[
        bool, typer.Option("--alpha-beta", help="Show what alpha-beta proves and cuts.")
    ] = False,
    equal: EqualValues = "cut",
    root: Root = None,
    as_json: AsJson = False,
) -> None:
    """Draw a tree as SVG, PNG, PDF or DOT.

    \b
    Examples:
      gametree draw --symmetry --ratings all -o two-ply.svg
      gametree draw ..OXXOXO. --ratings leaves -o ending.png
      gametree draw "[[3,5],[2,9]]" --game numbers --alpha-beta -o cuts.pdf
    """
    output = output_path(output, "svg", "png", "pdf", "dot")
    game, top = read_position(game_name, position, moves, first, from_zero, root)
    with progress_bar("Drawing", "positions") as progress:
        api.draw(
            game,
            top,
            plies=plies,
            symmetry=symmetry,
            ratings=ratings,
            alpha_beta=alpha_beta,
            equal=equal,
            progress=progress,
        ).save(output)
    _report(as_json, output)


def table(
    output: Output,
    position: PositionText = None,
    game_name: GameName = "tictactoe",
    moves: Moves = None,
    first: First = None,
    from_zero: FromZero = False,
    as_json: AsJson = False,
) -> None:
    """Write every position below one, rated, as CSV.

    \b
    Examples:
      gametree table -o positions.csv
      gametree table 3,4,5 --game nim -o nim.csv
    """
    output = output_path(output, "csv", "txt")
    game, root = read_position(game_name, position, moves, first, from_zero)
    with progress_bar("Listing", "rows") as progress:
        write_files({output: table_csv(game, root, progress).encode(errors="replace")})
    _report(as_json, output)


def worksheet(
    kind: Annotated[
        Literal["rate", "complete", "symmetry", "alpha-beta"],
        typer.Argument(metavar="KIND", help="rate, complete, symmetry or alpha-beta."),
    ],
    output: Output,
    position: Annotated[
        str | None,
        typer.Argument(metavar="[POSITION]", help="Without one, the seed picks positions."),
    ] = None,
    game_name: Annotated[str | None, typer.Option("--game", metavar="GAME", help=GAME_HELP)] = None,
    moves: Moves = None,
    first: First = None,
    from_zero: FromZero = False,
    seed: Seed = 1,
    variants: Annotated[int, typer.Option(metavar="N", help="Different pages to make.")] = 1,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Printed as typed.")] = None,
    equal: EqualValues = "cut",
    root: Root = None,
    as_json: AsJson = False,
) -> None:
    """Write a worksheet, FILE.pdf, and its key, FILE-key.pdf.

    \b
    Examples:
      gametree worksheet rate --seed 7 --variants 4 -o rate.pdf
      gametree worksheet complete ..OXXOXO. --paper letter --title "Period 3" -o tree.pdf
      gametree worksheet alpha-beta "[[3,5],[2,9]]" -o cuts.pdf
    """
    from gametree.classroom.worksheets import choose_exercises, sheet_and_key, usual_game

    output = output_path(output, "pdf")
    paths = [output, output_path(output.with_stem(f"{output.stem}-key"), "pdf")]
    game, top = read_position(
        game_name or usual_game(kind), position, moves, first, from_zero, root
    )
    chosen = position is not None or moves is not None
    if root == "min" and not chosen:
        raise InputError("Seeded trees have MAX at the root. Give a tree, or leave out --root.")
    exercises = choose_exercises(kind, game, top if chosen else None, seed, variants, equal)
    write_files(dict(zip(paths, sheet_and_key(exercises, paper, title), strict=True)))
    _report(as_json, *paths)


def site(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="New, empty, or an earlier build.")
    ] = Path("site"),
    as_json: AsJson = False,
) -> None:
    """Build the whole explainer site.

    \b
    Examples:
      gametree site -o public
      GAMETREE_SITE_URL=https://example.org/trees/ gametree site
    """
    from gametree.site.build import build_site

    output = expanded(output)
    with progress_bar("Building", "figures") as progress:
        build_site(output, progress=progress)
    _report(as_json, output)
