"""Empires of History: American Revolution, for two to five players."""
