"""The human-coding study of Matsuo and Fukumoto: pairs of speeches, judged blind."""
