"""The game protocol: steps, orders, events, dice and scenes. No I/O."""
