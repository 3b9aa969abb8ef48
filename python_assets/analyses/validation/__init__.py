"""Figures 1 and 2 of Matsuo and Fukumoto: the sentiment score by government status."""
