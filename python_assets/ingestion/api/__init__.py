"""Download minutes from the Diet minutes API, and keep them current."""
