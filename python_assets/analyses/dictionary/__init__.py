"""The dictionary-based score, against which Matsuo and Fukumoto compare theirs."""
