"""How the practice marks a number that is rounded."""

import pytest

FAULT = """([tree, typed]) => {
  const root = readNumberTree(tree), search = searchNumberTree(root, "cut");
  const claims = new Map([[root, { relation: "=", value: readValue(typed) }]]);
  return judge(root, search, { claims, cuts: new Set() }).faults.get(root) ?? "right";
}"""
ROUGH, CLOSE, WRONG = "rounded too far", "close", "wrong number"


@pytest.mark.parametrize(
    ("tree", "verdicts"),
    [
        ("chance[3,3.25]", {"right": "3.13 3.12 3.125 25/8", ROUGH: "3.1 3", CLOSE: "3.14 3.126"}),
        ("chance[-3,-3.25]", {"right": "-3.13 −3.12", ROUGH: "-3.1", WRONG: "3.13 -3.2 -inf"}),
        ("chance[2,2,3]", {"right": f"2.33 2.333 {7 / 3}", ROUGH: "2.3", WRONG: "2.4 9/4"}),
        ("chance[5,6,6]", {"right": "5.66 5.67 5.666", ROUGH: "5.6 5.7 6", WRONG: "5 5.5 17"}),
        ("chance[-5,-6,-6]", {"right": "-5.66 -5.67", CLOSE: "-5.65 -5.68", WRONG: "5.66"}),
        ("chance[1/3:2, 2/3:9]", {CLOSE: "6.69", WRONG: "5.5"}),  # from 0.33 and 0.67
        ("chance[1,1.01]", {"right": "1.01 1.00"}),
        ("chance[2,3.998]", {"right": "3.00"}),
        ("chance[inf,1]", {"right": "inf", WRONG: "1"}),
        ("[chance[3,3.25],1]", {"right": "3.13", ROUGH: "3.1"}),
        ("[3.125,chance[1,2]]", {"right": "3.13"}),
        # The wrong child's number is no rounding, nor is a leaf that was picked from the menu.
        ("[chance[3,3.25],3.12]", {"right": "3.13", WRONG: "3.12"}),
        ("[[3.125,3.13],1]", {"right": "3.125", WRONG: "3.13"}),
    ],
)
def test_a_correct_rounding_is_never_called_a_wrong_number(deno_with, tree, verdicts):
    deno = deno_with(
        {
            "analysis/marking.js": "judge",
            "analysis/trace.js": "searchNumberTree",
            "games/numbers/reading.js": "readNumberTree",
            "lib/values.js": "readValue",
        }
    )
    for verdict, numbers in verdicts.items():
        for typed in numbers.split():
            assert deno.call(FAULT, [tree, typed]).startswith(verdict), typed
