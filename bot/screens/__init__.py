"""The wording of every message, as screens that know nothing of Discord's limits or of the terminal."""
