Position = tuple[int, int, int]  # two piles, and whose turn it is


class Nim:
    def start(self) -> Position:
        return (2, 3, 1)

    def to_move(self, position: Position) -> int:
        return position[2]

    def moves(self, position: Position) -> list[str]:
        left, right, _ = position
        return [f"L{n + 1}" for n in range(left)] + [f"R{n + 1}" for n in range(right)]

    def play(self, position: Position, move: str) -> Position:
        left, right, player = position
        if move[0] == "L":
            return (left - int(move[1:]), right, 3 - player)
        return (left, right - int(move[1:]), 3 - player)

    def outcome(self, position: Position) -> int | None:
        left, right, player = position
        if left or right:
            return None
        return 1 if player == 2 else -1  # the other player took the last stick


game = Nim()
