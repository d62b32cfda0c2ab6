"""What a figure shows, as plain data. Nothing here has a coordinate, or knows a particular game."""
