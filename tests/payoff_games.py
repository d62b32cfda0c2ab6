"""Trees with payoffs: from textbooks, and made at random."""

import re
from collections import Counter
from fractions import Fraction

ENTRY = "Entrant[In:Incumbent[Acquiesce:(2,1), Fight:(0,0)], Out:(1,2)]"
TWICE = "1[A:2[C:(3,8), D:(8,3)], B:2[E:(5,5), F:1[G:(2,10), H:(1,0)]]]"
CENTIPEDE = (
    "Ann[stop:(1,0), go:Bob[stop:(0,2), go:Ann[stop:(3,1), go:Bob[stop:(2,4), "
    "go:Ann[stop:(4,3), go:(3,5)]]]]]"
)
THREE = (
    "Red[l:Green[l:Blue[l:(1,6,6), r:(7,1,2)], r:Blue[l:(6,1,2), r:(7,2,1)]], "
    "r:Green[l:Blue[l:(5,1,7), r:(1,5,2)], r:Blue[l:(7,7,1), r:(5,2,5)]]]"
)
BOOM = (
    "Firm[wait:(1,1), build:chance[boom:1/3:Rival[enter:(3,2), leave:(9,0)], "
    "slump:2/3:Rival[enter:(-3,-1), leave:(1,0)]]]"
)
DILEMMA = "Row[quiet:Col#a[quiet:(-1,-1), talk:(-3,0)], talk:Col#a[quiet:(0,-3), talk:(-2,-2)]]"
OUTSIDE = "1[home:(2,2), out:1[B:2#a[B:(3,1), S:(0,0)], S:2#a[B:(0,0), S:(1,3)]]]"
CARDS = (
    "chance[king:1/2:Alice[bet:Bob#a[call:(2,-2), fold:(1,-1)], check:(1,-1)], "
    "queen:1/2:Alice[bet:Bob#a[call:(-2,2), fold:(1,-1)], check:(-1,1)]]"
)
TEXTBOOK = [ENTRY, TWICE, CENTIPEDE, THREE, BOOM, DILEMMA, OUTSIDE, CARDS]
NAMES = ["Ann", "B", "Competitor", "Dee", "Firm 5", "Zoë"]
WORDS = ["l", "right", "Accommodate", "stay out of the market", "x'"]


def random_game(random, players=2, depth=3, hidden=0.0, chance=0.0, most_moves=3, recall=True):
    """With `recall`, a player's set holds only nodes with the same history of their own moves."""
    sets = {}

    def node(level, histories):
        if level == depth or (level and random.random() < 0.2):
            return f"({','.join(str(random.randint(-3, 12)) for _ in range(players))})"
        labels = random.sample(WORDS, random.choice([2, 2, random.randint(1, most_moves)]))
        if random.random() < chance:
            weights = [random.randint(1, 4) for _ in labels]
            odds = [Fraction(each, sum(weights)) for each in weights]
            parts = [
                f"{a}:{b}:{node(level + 1, histories)}" for a, b in zip(labels, odds, strict=True)
            ]
            return f"chance[{', '.join(parts)}]"
        who = random.randrange(players)
        is_shared = random.random() < hidden
        key = (who, histories[who] if recall else random.randrange(2)) if is_shared else object()
        number, labels = sets.setdefault(key, (len(sets), labels))
        parts = [
            f"{label}:{node(level + 1, {**histories, who: (histories[who], number, label)})}"
            for label in labels
        ]
        return f"{NAMES[who]}#s{number}[{', '.join(parts)}]"

    text = node(0, dict.fromkeys(range(players), ()))
    uses = Counter(re.findall(r"#s\d+", text))
    shared_only = re.sub(r"#s\d+", lambda each: each[0] if uses[each[0]] > 1 else "", text)
    return shared_only, NAMES[:players]
