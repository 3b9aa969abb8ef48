"""The one cache: steps declare what they read and write, and run only when that changes."""
