"""What a caller can ask for: the options, what each needs of a game, and the checked task."""
