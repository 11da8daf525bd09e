"""Scenarios as files: reading, checking, exporting, and keeping a server's own."""
