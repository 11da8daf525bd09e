"""Maps that are divided into areas."""
