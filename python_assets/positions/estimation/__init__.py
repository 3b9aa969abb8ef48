"""Estimates positions, intervals and diagnostics from sentence scores, for every method."""
