"""The diagram of a game with a payoff for each player."""

from gametree.analysis.induction import information_sets
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import as_number, is_unknown, number_text
from gametree.common.words import say
from gametree.drawing.diagram import Diagram, Dot, Node, Payoffs
from gametree.drawing.mathematics import marked
from gametree.drawing.views.trees import TreeDiagram, edges_of
from gametree.game import CHANCE, AnyGame, chooser_name, player_words


def payoff_diagram(tree: Tree, has_turns: bool = True) -> TreeDiagram:
    """Draw a tree as economists do: dots for decisions, and payoffs at the leaves."""
    game = tree.game

    def node(key: TreeNode) -> Node:
        at = key.position
        text, name, way = game.format(at), marked(game.name_of(at)), key.moves()
        if game.outcome(at) is None:
            player, who = (game.to_move(at), chooser_name(game, at)) if has_turns else (None, "")
            if player == CHANCE and name:  # such as Nature
                who, name = name, ""
            face = Dot(player, marked(who), len(game.players))
            return Node(text, face, name, goes_on=not key.children, way=way)
        payoffs = game.payoffs(at)
        value = ",".join(str(each if is_unknown(each) else as_number(each)) for each in payoffs)
        texts = [marked(number_text(each)) for each in payoffs]
        return Node(text, Payoffs(texts), name, value=value, way=way)

    sets = [nodes for nodes in information_sets(tree) if len(nodes) > 1]
    # Somebody's own game has no picture here, so only a label can show its move.
    edges = [*edges_of(tree, names_every_move=not game.kind.typed)]
    diagram = Diagram({key: node(key) for key in tree.nodes}, edges, information_sets=sets)
    on_sets = say("A dashed line joins nodes that their player cannot tell apart.") if sets else ""
    return diagram.with_footer(order_of_payoffs(game), on_sets)


def order_of_payoffs(game: AnyGame) -> str:
    """The sentence that says whose payoff is which."""
    names = ", ".join(marked(player_words(name)) for name in game.players)
    return say("Payoffs are in the order {players}.", players=names)


def whose_is_on_top(game: AnyGame) -> str:
    """The sentence that says how to read a leaf's column of payoffs, where colour cannot."""
    if len(game.players) == 1:
        return ""
    first = marked(player_words(game.players[0]))
    return say("At each leaf, the top number belongs to {player}.", player=first)
