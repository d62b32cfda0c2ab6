"""Figures as code in a course's own repository: a list of files, and a block in a page."""
