"""Shapes as TikZ: one picture, or a Beamer frame with an overlay for each step.

Nothing here has a #, so the text can be pasted into a frame or a macro.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import LIGHT, Style, named_styles
from gametree.drawing.formats.tex_text import as_latex
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.shapes import AnyShape, Circle, Contour, Group, PenMove, Rectangle, Text
from gametree.errors import LimitError

_POINTS = 0.75  # in a pixel
_MOST_PIXELS = 16_000  # TeX's numbers end soon after
_HEAD = r"""% Made by gametree. \input it: it needs only \usepackage{tikz}.
% To restyle it, first say \definecolor{gt-x}{HTML}{006400},
% or \tikzset{every gametree/.style={gt edge/.append style={draw=red}}}.
"""
_START = r"""\begingroup
\providecommand{\text}{\textrm}\providecommand{\mathbb}{\mathbf}%
\providecommand{\tfrac}{\frac}\providecommand{\dfrac}{\frac}%
"""
_IN_A_FRAME = r"""% In a frame of yours it fills that, and otherwise it makes its own.
\def\gtframe{\begin{frame}\gtsteps\end{frame}}%
\csname ifbeamer@inframe\endcsname\let\gtframe\gtsteps\fi
\gtframe
"""


def tex_file(*figures: Figure) -> bytes:
    """One figure as a picture to input, or several as the overlays of one Beamer frame."""
    placed = [each.uncaptioned or each.placed for each in figures]
    width, height = placed[0].size()
    if max(width, height) > _MOST_PIXELS:
        raise LimitError("This figure is larger than TeX can measure. Draw less, or write a PDF.")
    painter = _Painter()

    def fit(most: float, of_the_page: float) -> str:
        """The scale, for TeX to work out, that fits the line and part of the page."""
        across, down = (f"{(side + 1) * _POINTS:.1f}pt" for side in (width, height))
        return f"min({most},\\linewidth/{across},{of_the_page}*\\textheight/{down})"

    if len(figures) == 1:
        caption = f"{as_latex(figures[0].caption)}\\par\n" if figures[0].caption else ""
        body = painter.picture(placed[0], painter.statements(placed[0].shapes()), fit(1, 0.82))
        return f"{_HEAD}{_START}{caption}{body}\\endgroup\n".encode()
    lines = _overlaid([[*painter.statements(each.shapes())] for each in placed])
    captions = "".join(f"\\only<{n}>{{{as_latex(f.caption)}}}%\n" for n, f in enumerate(figures, 1))
    body = (
        f"\\centering\\parbox[t][3.2\\baselineskip]{{\\linewidth}}{{\\centering\\small\n{captions}}}"
        f"\\par\n{painter.picture(placed[0], lines, fit(1.6, 0.7))}\\par"
    )
    return f"{_HEAD}\\long\\def\\gtsteps{{{_START}{body}\\endgroup}}%\n{_IN_A_FRAME}".encode()


def _overlaid(frames: Sequence[Sequence[str]]) -> Iterator[str]:
    """Write each statement once, with the steps that show it. Lines come first, under labels."""
    steps: dict[str, list[int]] = {}
    for number, statements in enumerate(frames, 1):
        for statement in dict.fromkeys(statements):
            steps.setdefault(statement, []).append(number)
    for statement in sorted(steps, key=lambda each: not each.startswith("\\path")):
        shown = steps[statement]
        runs = ([n for _, n in run] for _, run in groupby(enumerate(shown), lambda p: p[1] - p[0]))
        spans = ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        yield statement if len(shown) == len(frames) else f"\\only<{spans}>{{{statement}}}"


class _Painter:
    """Writes shapes as TikZ. It remembers the styles that it used, so a file defines only those."""

    def __init__(self) -> None:
        self._styles: dict[str, str] = {}
        self._colours: set[str] = set()

    def picture(self, placed: Placed, statements: Iterable[str], scale: str) -> str:
        """Put statements into a tikzpicture, after the colours and styles that they use."""
        body = "\n".join(statements)
        codes = ((name, LIGHT[name][1:].upper()) for name in sorted(self._colours))
        colours = (f"\\providecolor{{gt-{name}}}{{HTML}}{{{code}}}%" for name, code in codes)
        styles = (f"  {name}/.style={{{options}}}," for name, options in self._styles.items())
        return "\n".join(
            [
                *colours,
                f"\\pgfmathsetmacro{{\\gtscale}}{{{scale}}}% so that it fits",
                f"\\scalebox{{\\gtscale}}{{\\begin{{tikzpicture}}[x={_POINTS}pt, y=-{_POINTS}pt,",
                "  line width=0.75pt, inner sep=0pt, font=\\fontsize{10}{12}\\selectfont,",
                *styles,
                "  every gametree/.try]",
                f"\\useasboundingbox (0,0) rectangle {_at(placed.width, placed.height)};",
                body,
                "\\end{tikzpicture}}%\n",
            ]
        )

    def statements(
        self, shapes: Iterable[AnyShape], x: float = 0, y: float = 0, within: str = ""
    ) -> Iterator[str]:
        """Write shapes, moved by `x` and `y`.

        A node or a label is one statement, a scope. Other groups only move their shapes:
        none is turned, as only the site's ring chart does that.
        """
        for shape in shapes:
            if not isinstance(shape, Group):
                if not isinstance(shape, Text) or shape.text:
                    yield self._painted(shape, x, y, within)
            elif shape.role:
                options = [f"shift={{{_at(x + shape.x, y + shape.y)}}}", *self._named(shape.role)]
                inner = self.statements(shape.shapes, within=f"{within} {shape.role}")
                opening = f"\\begin{{scope}}[{', '.join(options)}]"
                yield "\n  ".join([opening, *inner]) + "\n\\end{scope}"
            else:
                yield from self.statements(shape.shapes, x + shape.x, y + shape.y, within)

    def _painted(
        self, shape: Contour | Rectangle | Circle | Text, x: float, y: float, within: str
    ) -> str:
        """The statement that paints one shape."""
        options = self._named(shape.role, within, isinstance(shape, Text))
        match shape:
            case Text(text, left, middle, size, _, anchor):
                options.append("anchor=base west" if anchor == "start" else "anchor=base")
                options.append(f"scale={size * _POINTS / 10:.3g}")
                place = _at(x + left, y + middle + size * 0.36)
                return f"\\node[{', '.join(options)}] at {place} {{{as_latex(text)}}};"
            case Rectangle(_, left, top, width, height, corner):
                if corner:  # a little less, as TikZ overshoots a corner of exactly half a side
                    options.append(f"rounded corners={corner * _POINTS * 0.99:.1f}pt")
                path = f"{_at(x + left, y + top)} rectangle +{_at(width, height)}"
            case Circle(_, across, down, radius):
                path = f"{_at(x + across, y + down)} circle[radius={radius * _POINTS:.2f}pt]"
            case Contour(_, moves):
                path = " ".join(_path(moves, complex(x, y)))
        if thickness := getattr(shape, "thickness", None):
            options.insert(0, f"line width={thickness * _POINTS:.2f}pt")
        return f"\\path[{', '.join(options)}] {path};"

    def _named(self, role: str, within: str = "", is_text: bool = False) -> list[str]:
        """The names of a role's TikZ styles. Each is defined when it is first used."""
        names = []
        for words, style in named_styles(role, within, is_text):
            names.append(name := f"gt {words}" + (" text" if is_text and words != "text" else ""))
            self._styles.setdefault(name, ", ".join(self._options(style, is_text)))
        return names

    def _options(self, style: Style, is_text: bool) -> Iterator[str]:
        """Translate a style from SVG's properties into TikZ's options."""
        for name, value in style.items():
            if name in ("fill", "stroke"):
                self._colours |= {value} & LIGHT.keys()
                key = "draw" if name == "stroke" else "text" if is_text else "fill"
                yield f"{key}={value if value == 'none' else f'gt-{value}'}"
            elif name == "stroke-dasharray":
                on, off = (float(each) * _POINTS for each in value.split())
                yield f"dash pattern=on {on:g}pt off {off:g}pt"
            elif name == "stroke-width":
                yield f"line width={float(value) * _POINTS:.2f}pt"
            elif name in ("stroke-linecap", "stroke-linejoin", "opacity"):
                yield f"{name.replace('stroke-line', 'line ')}={value}"
            elif name == "font-weight":
                yield "node font=\\bfseries\\boldmath"
            elif "monospace" in value:
                yield "node font=\\ttfamily"


def _at(x: float, y: float) -> str:
    """A point as TikZ writes it. Adding 0 turns -0 into 0."""
    return f"({round(x, 1) + 0:g},{round(y, 1) + 0:g})"


def _path(moves: Iterable[PenMove], origin: complex) -> Iterator[str]:
    """Translate the pen's moves into the pieces of a TikZ path.

    Points are complex numbers here, so that they add.
    """

    def at(point: complex) -> str:
        return _at((origin + point).real, (origin + point).imag)

    pen = start = 0j
    for letter, *numbers in moves:
        command, base = letter.upper(), pen if letter.islower() else 0j
        if command == "H":
            points = [complex(base.real + numbers[0], pen.imag)]
        elif command == "V":
            points = [complex(pen.real, base.imag + numbers[0])]
        else:
            pairs = numbers[-2:] if command == "A" else numbers
            points = [base + complex(*pair) for pair in zip(pairs[::2], pairs[1::2], strict=True)]
        if command == "Q":
            points = [(pen + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]]
        if command == "A":
            radius, _, _, is_large, clockwise, *_ = numbers
            yield _arc(points[0] - pen, radius, is_large > 0, clockwise > 0)
        elif command in "CQ":
            for index in range(0, len(points), 3):
                yield ".. controls {} and {} .. {}".format(*map(at, points[index : index + 3]))
        elif command == "M":
            yield at(start := points[0])
        else:
            yield "-- cycle" if command == "Z" else f"-- {at(points[0])}"
        pen = points[-1] if points else start


def _arc(chord: complex, radius: float, is_large: bool, clockwise: bool) -> str:
    """Write an arc. SVG gives one by its ends, and TikZ by its angles."""
    half = math.degrees(math.asin(min(abs(chord) / 2 / radius, 1)))
    half, turn = 180 - half if is_large else half, 1 if clockwise else -1
    start = math.degrees(math.atan2(chord.imag, chord.real)) - turn * (90 + half)
    return f"arc[start angle={start:.1f}, delta angle={2 * half * turn:.1f}, radius={radius:.2f}]"
