"""Pictures of positions and trees. Nothing here knows a particular game."""
