"""The home's paths and lock, and its Parquet datasets."""
