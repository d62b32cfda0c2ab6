Position = tuple[int, int, int]


class Nim:
    def start(self) -> Position:
        return (2, 3, 1)  # piles, and the turn

    def to_move(self, position: Position) -> int:
        return position[2]

    def moves(
        self, position: Position
    ) -> list[str]:
        left, right, _ = position
        return [
            *(f"L{n + 1}" for n in range(left)),
            *(f"R{n + 1}" for n in range(right)),
        ]

    def play(
        self, position: Position, move: str
    ) -> Position:
        left, right, player = position
        if move[0] == "L":
            left -= int(move[1:])
        else:
            right -= int(move[1:])
        return (left, right, 3 - player)

    def outcome(
        self, position: Position
    ) -> int | None:
        left, right, player = position
        if left or right:
            return None
        # The other player took the last stick.
        return 1 if player == 2 else -1


game = Nim()
