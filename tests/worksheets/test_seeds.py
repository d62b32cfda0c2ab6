"""A seed is permanent: it gives these positions in every version. Never change them."""

import pytest

# A kind, a seed and options; and under each, the positions of its two variants.
PINNED = """\
rate 1 --game tictactoe
    X.OOX.X.O .OXX.O.XO
rate 7 --game tictactoe
    .X.XXOOO. .X.OOXXO.
complete 1 --game tictactoe
    XOX...OXO .X.O.OXOX
complete 7 --game tictactoe
    .OX.XOOX. .OXX.O.OX
symmetry 1 --game tictactoe
    ..X...X.O .X..O..X.
symmetry 7 --game tictactoe
    ...X..OX. ..O.X.X..
rate 1 --game nim
    1,2,0:2 0,2,1
rate 7 --game nim
    2,1,0:2 2,0,1
complete 1 --game hexapawn
    O..XXO.X. O..XOX..X
complete 7 --game hexapawn
    ..OXOXX.. O..XXO.X.
rate 1 --game sticks:3
    3:2 3
rate 7 --game sticks:3
    3:2 3
rate 1 --game misere
    .OX.X.OXO XOX.O..XO
rate 7 --game misere
    .OX.XOOX. .X.XXOOO.
minimax 1 --game numbers
    [[[4,3],[6,7]],[[3,15],[8,11]],[[8,9],[13,10]]] [[[7,8],[3,4]],[[2,6],[15,3]],[[13,2],[12,12]]]
minimax 7 --game numbers
    [[[2,7],[11,2]],[[6,11],[15,5]],[[6,3],[12,3]]] [[[14,9],[4,8]],[[14,3],[8,1]],[[14,14],[12,6]]]
alpha-beta 1 --game numbers
    [[[2,1],[14,10]],[[1,6],[4,8]],[[4,1],[1,6]]] [[[3,7],[4,11]],[[4,10],[15,1]],[[5,5],[9,14]]]
alpha-beta 7 --game numbers
    [[[5,6],[7,2]],[[8,11],[8,9]],[[2,4],[9,11]]] [[[3,11],[8,7]],[[8,5],[13,11]],[[10,10],[14,6]]]
alpha-beta 1 --game numbers --shape 2,3 --root min --equal keep
    [[10,9,2],[12,11,8]]:2 [[8,5,6],[9,11,13]]:2
alpha-beta 7 --game numbers --shape 2,3 --root min --equal keep
    [[1,2,2],[6,7,6]]:2 [[7,12,5],[13,12,9]]:2
""".splitlines()


@pytest.mark.parametrize(("command", "positions"), [*zip(PINNED[::2], PINNED[1::2], strict=True)])
@pytest.mark.slow
def test_a_seed_gives_the_same_sheet_for_ever(run, command, positions):
    kind, seed, *options = command.split()
    made = run(
        "worksheet", kind, "--seed", seed, *options, "--variants", 2, "--json", "-o", "a.pdf"
    )
    assert [answer["position"] for answer in made.json["answers"]] == positions.split()
