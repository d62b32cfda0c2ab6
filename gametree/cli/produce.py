"""The commands that write files: draw, table, worksheet and site."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from gametree import api
from gametree.analysis.table import table_csv
from gametree.cli.arguments import (
    GAME_HELP,
    AsJson,
    EqualValues,
    Evaluate,
    First,
    FromZero,
    GameName,
    Merge,
    Moves,
    PositionText,
    Root,
    Seed,
    Shape,
    Symmetry,
    read_position,
)
from gametree.cli.output import json_number, print_bytes, print_json, progress_bar
from gametree.errors import InputError
from gametree.files import expanded, output_path, write_files

if TYPE_CHECKING:
    from gametree.drawing.figure import Figure
    from gametree.worksheets.exercises import Answer

Output = Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The file to write.")]


def _report(as_json: bool, *paths: Path) -> None:
    if as_json:
        print_json({"files": [str(path) for path in paths]})
    else:
        first, *rest = map(str, paths)
        print(
            f"Wrote {first}" + (f" {'to' if len(rest) > 1 else 'and'} {rest[-1]}" if rest else "")
        )


def draw(
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", help="The file, or - to print the SVG."),
    ],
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
        api.Ratings,
        typer.Option(help="Which nodes show a rating; leaves are where the drawing stops."),
    ] = "none",
    alpha_beta: Annotated[
        bool, typer.Option("--alpha-beta", help="Show what alpha-beta proves and cuts.")
    ] = False,
    evaluate: Evaluate = None,
    show: Annotated[
        list[str] | None, typer.Option(metavar="LIST", help="Any of names,moves,window,line.")
    ] = None,
    steps: Annotated[
        bool, typer.Option("--steps", help="A frame for each step of the search or the rating.")
    ] = False,
    equal: EqualValues = "cut",
    root: Root = None,
    shape: Shape = None,
    merge: Merge = False,
    as_json: AsJson = False,
) -> None:
    """Draw a tree as SVG, PNG, PDF or DOT.

    \b
    Examples:
      gametree draw --symmetry --ratings all -o two-ply.svg
      gametree draw ..OXXOXO. --ratings leaves -o ending.png
      gametree draw "[[3,5],[2,9]]" --game numbers --alpha-beta -o cuts.pdf
      gametree draw "[[3,5],[2,9]]" --game numbers --alpha-beta --steps -o slides.pdf
      gametree draw 7 --game sticks:3 --merge --ratings all --show moves -o sticks.svg
      gametree draw --symmetry --evaluate open-lines -o estimates.svg
    """
    to_screen = output == Path("-")
    if to_screen and (steps or as_json):
        raise InputError(
            f"-o - prints one SVG and nothing else. Name a file, or leave out "
            f"{'--steps' if steps else '--json'}."
        )
    output = output if to_screen else output_path(output, "svg", "png", "pdf", "dot")
    game, top = read_position(game_name, position, moves, first, from_zero, root, shape)
    with progress_bar("Drawing", "positions") as progress:
        drawn = api.draw(
            game,
            top,
            plies=plies,
            symmetry=symmetry,
            ratings=ratings,
            alpha_beta=alpha_beta,
            equal=equal,
            merge=merge,
            evaluate=evaluate,
            show=show or (),
            steps=steps,
            progress=progress,
        )
        written = None if to_screen else drawn.save(output)
    if to_screen:
        print_bytes(cast("Figure", drawn).render("svg"))
    else:
        _report(as_json, *written or [output])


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
        api.SheetKind,
        typer.Argument(metavar="KIND", help="rate, complete, symmetry, minimax or alpha-beta."),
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
    paper: Annotated[api.Paper, typer.Option(case_sensitive=False)] = "a4",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Printed as typed.")] = None,
    no_code: Annotated[
        bool, typer.Option("--no-code", help="Leave the code off the sheet, but not off the key.")
    ] = False,
    equal: EqualValues = "cut",
    root: Root = None,
    shape: Shape = None,
    merge: Merge = False,
    as_json: AsJson = False,
) -> None:
    """Write a worksheet, FILE.pdf, and its key, FILE-key.pdf.

    \b
    Examples:
      gametree worksheet rate --seed 7 --variants 4 -o rate.pdf
      gametree worksheet complete ..OXXOXO. --paper letter --title "Period 3" -o tree.pdf
      gametree worksheet alpha-beta "[[3,5],[2,9]]" -o cuts.pdf
      gametree worksheet minimax --shape 3,3 --variants 6 --no-code --json -o exam.pdf
    """
    from gametree.worksheets import key_path, usual_game

    output = output_path(output, "pdf")
    output_path(key_path(output), "pdf")
    seeded = position is None and moves is None
    game, top = read_position(
        game_name or usual_game(kind),
        position,
        moves,
        first,
        from_zero,
        root,
        None if seeded else shape,
    )
    made = api.worksheet(
        kind,
        game,
        None if seeded else top,
        root=root if seeded else None,
        shape=shape if seeded else None,
        merge=merge,
        equal=equal,
        seed=seed,
        variants=variants,
        paper=paper,
        title=title,
        no_code=no_code,
    )
    paths = made.save(output)
    if as_json:
        print_json({"files": [*map(str, paths)], "answers": [*map(_answer_json, made.answers)]})
    else:
        _report(False, *paths)


def _answer_json(answer: "Answer") -> dict[str, object]:
    position, code, value, cut_leaves, exact = answer
    return {
        "position": position,
        "code": code,
        "value": None if value is None else json_number(value),
        **({} if cut_leaves is None else {"cut_leaves": cut_leaves}),
        **({} if exact is None else {"exact": str(exact)}),
    }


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
