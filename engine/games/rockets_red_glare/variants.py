"""The options that switch a rule of the same name. Any other option can only bring in pieces."""

VARIANTS = frozenset((
    "ship-placement", "sea-stacking", "small-ship-search", "coastal-raids", "struck-colours", "black-rock",
    "militia-refusal", "creek-rising", "hull", "hull-surrender", "tecumseh", "detroit", "strategic-leaders",
    "chosen-rating", "leader-death", "creek-nation", "washington", "new-orleans", "sea-boxes", "box-movement",
    "box-search", "pacific", "pacific-port", "extra-vessels", "refitted-vessels", "squadron-schedule",
    "leader-changes",
))  # fmt: skip
