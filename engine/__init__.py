"""Rules, campaigns and storage: everything that works without Discord."""
