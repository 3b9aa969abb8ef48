"""Runs dbt, queries the build database, and publishes and reads warehouse.duckdb."""
