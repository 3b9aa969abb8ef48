"""Statistical analyses of the warehouse's tables."""
