"""The referee's desk: rulings, consent, rollback, sight and appeals."""
