"""The `text` method: a stance for every sentence, from models trained without its speaker."""
