"""Schemas of the datasets that ingestion writes, or that several packages share."""
