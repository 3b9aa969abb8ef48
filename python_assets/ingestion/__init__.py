"""Load data into a home, from the Diet API and from the user's files."""
