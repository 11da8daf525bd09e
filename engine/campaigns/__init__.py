"""The campaign service: the only code that loads a game, applies something to it and commits."""
