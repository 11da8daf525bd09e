"""The set-up, income, builds and reinforcements."""
