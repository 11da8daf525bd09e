"""The chances of fire and of charges, worked out without dice. Odds, the map and the computer all draw on them."""
