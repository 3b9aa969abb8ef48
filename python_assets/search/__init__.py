"""Full-text search of the published speeches."""
