"""Rockets Red Glare, with Robert Furney's variants."""
