"""SQLite storage. All SQL is here."""
