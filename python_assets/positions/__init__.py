"""Estimates legislators' positions on a topic from their speeches, following L(u)PIN."""
