"""Number trees, as textbooks write them: their nodes, their text, and the game that they are."""
