"""The checks that every game must pass. A new game adds one module to `adapters`, and nothing else here."""
