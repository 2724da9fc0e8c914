"""Infoboxes: their rows as a reader sees them, and as data."""
