"""The ocean war: squadrons, cruises, searches and prizes."""
