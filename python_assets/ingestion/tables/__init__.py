"""Election, roster, bill and label tables, identified by their columns, and override files."""
