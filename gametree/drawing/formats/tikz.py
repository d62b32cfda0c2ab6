"""Shapes as TikZ: one picture, or steps, which in Beamer are the overlays of one frame.

Nothing here has a #, so the text can be pasted into a frame or a macro.
"""

import math
import re
from collections.abc import Iterable, Iterator

from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import LIGHT, Style, named_styles
from gametree.drawing.formats.tex_text import as_latex, letters_for
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.slides import versions
from gametree.drawing.shapes import AnyShape, Circle, Contour, Group, PenMove, Rectangle, Text
from gametree.errors import LimitError

_POINTS = 0.75  # in a pixel
_MOST_PIXELS = 16_000  # TeX's numbers end soon after
_HEAD = r"""% Made by gametree. \input it: it needs only \usepackage{tikz}.
% To restyle it, first say \definecolor{gt-x}{HTML}{006400},
% or \tikzset{every gametree/.style={gt edge/.append style={draw=red}}}.
% To set its width, say \def\gtwidth{6cm}. To draw on top, name a node by the way to it:
% \tikzset{gametree after/.code={\draw[red] (gt) to[bend left] (gt-2-1);}}.
"""
_START = r"""\begingroup
\providecommand{\text}{\textrm}\providecommand{\mathbb}{\mathbf}%
\providecommand{\tfrac}{\frac}\providecommand{\dfrac}{\frac}%
\ifdefined\gtwidth\setlength{\linewidth}{\gtwidth}\fi%
"""
_A_LETTER = 5  # points that a character of a caption needs, with some to spare at a line's end
_STEPS = r"""\ifcsname beamer@inframetrue\endcsname
  % Overlays, which follow any earlier pause. A handout has the last.
  \def\gtmost{1.6}\def\gtsteps{\par\gdef\gtstep{1}%
    \foreach\gtnext in {2,...,\gtlast}{\only<+(1)->{\xdef\gtstep{\gtnext}}}%
    {\centering\gtpicture\par}}%
  % In a frame of yours they fill that, and otherwise they make their own.
  \expandafter\ifx\csname ifbeamer@inframe\expandafter\endcsname\csname iftrue\endcsname
    \let\gtframe\gtsteps
  \else
    \def\gtframe{\begin{frame}\gtsteps\end{frame}}%
  \fi
\else
  % Outside Beamer, one after another.
  \def\gtmost{1}%
  \def\gtframe{\foreach\gtstep in {1,...,\gtlast}{\par{\centering\gtpicture\par}\bigskip}}%
\fi
\gtframe
"""


def tex_file(*figures: Figure) -> bytes:
    """One figure as a picture to input, or several as its steps."""
    placed = [each.uncaptioned or each.placed for each in figures]
    if max(placed[0].size()) > _MOST_PIXELS:
        raise LimitError("This figure is larger than TeX can measure. Draw less, or write a PDF.")
    painter, count = _Painter(), len(figures)
    body = "\n".join(
        statement
        for looks in versions(placed)
        for statement in _in_steps(
            (("\n".join(painter.statements([shapes])), shown) for shapes, shown in looks), count
        )
    )
    captions = ((as_latex(each.caption), range(n, n + 1)) for n, each in enumerate(figures))
    caption = "%\n".join(_in_steps(captions, count))
    longest = max(len(each.alt) for each in figures) if caption else 0
    picture = painter.picture(placed[0], body, caption, longest, r"\gtmost" if count > 1 else "1")
    tex = f"{_START}{letters_for(picture)}{picture}\\endgroup"
    if count == 1:
        return f"{_HEAD}{tex}\n".encode()
    return f"{_HEAD}\\def\\gtlast{{{count}}}\\def\\gtpicture{{{tex}}}%\n{_STEPS}".encode()


def _in_steps(looks: Iterable[tuple[str, range]], count: int) -> Iterator[str]:
    """Write each piece of TeX once, under a condition that holds in the steps that show it."""
    steps: dict[str, list[range]] = {}
    for tex, shown in looks:
        if tex:
            steps.setdefault(tex, []).append(shown)
    for tex, spans in steps.items():
        # TeX has no "or". So each span that holds adds a digit 1 to a number that starts as 0.
        ones = "".join(
            rf"\ifnum\gtstep>{span.start} \ifnum\gtstep<{span.stop + 1} 1\fi\fi" for span in spans
        )
        yield tex if len(spans[0]) == count else rf"\ifnum0{ones}>0 {tex}\fi"


class _Painter:
    """Writes shapes as TikZ. It remembers the styles that it used, so a file defines only those."""

    def __init__(self) -> None:
        self._styles: dict[str, str] = {}
        self._colours: set[str] = set()

    def picture(
        self, placed: Placed, body: str, caption: str, longest: int, most_scale: str
    ) -> str:
        """Put statements into a tikzpicture, after the colours and styles that they use.

        The caption, with room for `longest` characters, and the scaling are inside it too, as the
        class `standalone` allows nothing round a picture.
        """
        codes = ((name, LIGHT[name][1:].upper()) for name in sorted(self._colours))
        colours = (f"\\providecolor{{gt-{name}}}{{HTML}}{{{code}}}%" for name, code in codes)
        styles = (f"  {name}/.style={{{options}}}," for name, options in self._styles.items())
        across, down = (f"{(side + 1) * _POINTS:.1f}pt" for side in placed.size())
        above = f"12*ceil({longest * _A_LETTER}pt/\\linewidth)+6" if caption else "0"
        # Of the page's height, it leaves enough for a slide's title and a line of text.
        room = "(min(0.82*\\textheight,\\textheight-64pt)-\\gtabove)"
        scale = f"min({most_scale},\\linewidth/{across},{room}/{down})"
        heading = (
            f"\\node[anchor=south, outer sep=0pt] at ({placed.width / 2:.1f}*\\gtscale,0) "
            f"{{\\parbox[t][\\gtabove pt]{{0.99\\linewidth}}{{\\centering\\strut\n{caption}}}}};"
        )
        return "\n".join(
            [
                *colours,
                f"\\pgfmathsetmacro{{\\gtabove}}{{{above}}}%",
                f"\\pgfmathsetmacro{{\\gtscale}}{{{scale}}}% so that it fits",
                f"\\ifdefined\\gtwidth\\pgfmathsetmacro{{\\gtscale}}{{\\linewidth/{across}}}\\fi%",
                f"\\begin{{tikzpicture}}[x={_POINTS}pt, y=-{_POINTS}pt,",
                "  line width=0.75pt, inner sep=0pt, font=\\fontsize{10}{12}\\selectfont,",
                *styles,
                "  every gametree/.try]",
                *([heading] if caption else []),
                f"\\useasboundingbox[scale=\\gtscale] (0,0) rectangle {_at(*placed.size())};",
                "\\begin{scope}[transform canvas={scale=\\gtscale}]",
                body,
                *_named_nodes(placed),
                "\\tikzset{x=1cm, y=1cm, inner sep=.3333em, gametree after/.try}",
                "\\end{scope}",
                "\\end{tikzpicture}%\n",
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


def _named_nodes(placed: Placed) -> Iterator[str]:
    """An empty TikZ node over each of ours, named by the way to it, for others to draw by."""
    for item, (left, top, right, bottom) in placed.faces():
        words = (re.sub("[^A-Za-z0-9-]+", " ", move).strip() for move in item.node.way)
        name = "-".join(["gt", *words]).replace(" ", "-")
        width, height = (right - left) * _POINTS, (bottom - top) * _POINTS
        size = f"minimum width={width:.1f}pt, minimum height={height:.1f}pt"
        yield f"\\node[{size}] ({name}) at {_at((left + right) / 2, (top + bottom) / 2)} {{}};"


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
