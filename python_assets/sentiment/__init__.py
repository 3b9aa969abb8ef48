"""Legislator-supervised sentiment, after Matsuo and Fukumoto."""
