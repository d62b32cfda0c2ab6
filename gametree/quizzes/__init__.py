"""Questions that a machine can mark: their blanks, and a practice page, Moodle and Canvas."""
