"""Compares positions with experts, surveys and other runs."""
