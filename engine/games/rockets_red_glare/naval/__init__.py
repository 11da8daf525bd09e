"""Naval battles, at sea and on the lakes."""
