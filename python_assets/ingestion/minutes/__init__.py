"""Parse and store responses of the Diet minutes API."""
