"""Functions on game trees. They use the protocol alone, and know no particular game."""
