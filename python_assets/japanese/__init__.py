"""Text processing specific to Japanese minutes: layout, sentences and words."""
