"""Figures, in three steps: what to show (model), where (layouts), and as which file (formats)."""
