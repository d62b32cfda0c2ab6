"""A figure as SVG, DOT, PNG, PDF or words. Nothing here knows of games or searches."""

ENDINGS = ("svg", "png", "pdf", "dot")
