"""Typed trees: their grammar, the checks on them, and their nodes."""
