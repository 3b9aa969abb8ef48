"""Simulated coders, and a study that needs no home."""

import csv
from dataclasses import asdict
from math import exp
from random import Random

from python_assets.analyses.coding.answers import Answer
from python_assets.analyses.coding.sampling import create_pairs
from python_assets.analyses.coding.study import Speech, Study


def make_study(coders=12, name="main", seed=1):
    """Return a study of the paper's design, and each speech's true score in log odds."""
    speeches = [
        Speech(f"q{level}-{n}", f"質問{level}の{n}。", level, float(level))
        for level in range(0, 101, 10)
        for n in range(10)
    ]
    speeches += [
        Speech(f"{stance}-{n}", f"討論{n}。", stance=stance)
        for stance in ("pro", "con")
        for n in range(10)
    ]
    true_scores = {
        s.speech_id: {"pro": 2, "con": -2}[s.stance] if s.stance else (s.level - 50) / 25
        for s in speeches
    }
    return Study(
        name, seed, "model", speeches, create_pairs(list(true_scores), coders, seed)
    ), true_scores


def simulate_answers(study, true_scores, seed=0):
    """Return answers drawn from the Bradley-Terry model."""
    rng, answers = Random(seed), {}
    for pair in study.pairs:
        probability_a = 1 / (1 + exp(true_scores[pair.speech_b] - true_scores[pair.speech_a]))
        choice = "A" if rng.random() < probability_a else "B"
        answers[pair.coder, pair.pair] = Answer(pair.coder, pair.pair, choice, "simulated", "test")
    return answers


def write_answers(file, study, answers):
    with file.open("w", newline="") as handle:
        columns = ["study_id", "coder", "coder_kind", "pair", "choice"]
        writer = csv.DictWriter(handle, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows({"study_id": study.study_id} | asdict(a) for a in answers.values())
    return file
