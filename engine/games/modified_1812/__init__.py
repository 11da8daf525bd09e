"""Mark A. Campbell's changes to Columbia Games' block game War of 1812."""
