"""What every game's rule tests share: a table to play on, scripted dice, and the `rule` mark."""
