"""The searches that a caller can ask for: a file for each, and a row in `table.py`."""
