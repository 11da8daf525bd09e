"""Mechanisms that belong to no single game."""
