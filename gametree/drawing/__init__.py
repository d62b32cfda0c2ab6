"""Figures, in three steps: what to show (views), where (layouts), and as which file (formats)."""
