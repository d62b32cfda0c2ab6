"""Students' bots: finding them, running them, auditing one, and playing them off."""
