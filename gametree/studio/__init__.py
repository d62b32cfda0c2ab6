"""The engine's side of the studio. It runs in a browser, on the standard library alone."""
