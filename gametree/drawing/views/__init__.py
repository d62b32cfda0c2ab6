"""Views: each turns a tree or the record of a search into diagrams."""
