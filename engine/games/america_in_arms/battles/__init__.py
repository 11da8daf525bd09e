"""Field battles, small combats and sieges."""
