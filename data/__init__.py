"""Read-only files: rulebooks, scenarios, geography and fonts."""
