"""Large battles that are fought out on a table, by chat or with real figures, instead of by the game's own dice."""
