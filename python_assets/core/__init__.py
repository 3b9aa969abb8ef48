"""Errors, atomic writes, hashing and logging. Imports nothing else in the project."""
