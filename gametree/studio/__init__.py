"""The engine's side of the studio. It runs in the browser, so it needs only the standard library."""
