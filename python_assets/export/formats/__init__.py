"""One module per format: `write_table` returns a table's files, and NOTES goes in the README."""
