"""The commands that run in a terminal, without Discord."""
