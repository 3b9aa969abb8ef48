"""Determinants of sentiment: section 4.1 of Matsuo and Fukumoto, on `speech_panel`."""
