"""America in Arms: the American theatre of Empires in Arms."""
