"""Reads each member's outcome from its source. A missing record never implies an outcome."""
