"""Text as people type it, read into plain data: boards, piles, moves and trees."""
