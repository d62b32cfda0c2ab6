"""From a diagram to shapes: where each node, arrow and label goes, and how it is drawn."""
