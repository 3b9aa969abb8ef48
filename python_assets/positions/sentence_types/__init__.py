"""The sentence-type classifier: its folds, its two component models, training and validation."""
