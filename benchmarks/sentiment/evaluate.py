"""A home's sentiment model on the frozen test debates and the model-labelled question pairs.

    python benchmarks/sentiment/evaluate.py [SAVED_MODEL...]

KOKKAI_HOME must contain the minutes that this directory's CSV files refer to. Further models, such
as one trained with `method = "paper"`, are evaluated after the home's. Each is evaluated only
on the test debates that are in neither its train nor its dev split.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

from python_assets.core import files
from python_assets.pipeline import STEPS
from python_assets.sentiment import confounds, training, validation
from python_assets.sentiment.baselines import compute_baseline_scores
from python_assets.sentiment.card import render_metrics_table
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer, require_model
from python_assets.steps.context import StepContext
from python_assets.storage.home import Home
from python_assets.warehouse import build_database

DIRECTORY = Path(__file__).parent
TEXT_QUERY = "select speech_id, text from input_speech_texts where list_contains(?, speech_id)"


def main() -> None:
    home = Home.open()
    debates = training.read_debates(StepContext(STEPS["sentiment_model"], home), "extended")
    frozen = pd.read_csv(DIRECTORY / "test_debates.csv")
    test = debates.drop(columns="stance").merge(frozen)
    if len(test) < len(frozen):
        sys.exit(f"The home contains {len(test)} of the {len(frozen)} test debates.")
    train_dev = debates[~debates["speech_id"].isin(test["speech_id"])]
    baselines = compute_baseline_scores(train_dev, test)
    print_label_precision(home)
    current_model = require_model(home.root / SENTIMENT_MODEL.path)
    for directory in (current_model.directory, *map(Path, sys.argv[1:])):
        card = files.read_json(directory / "card.json")
        scorer = BertScorer(directory, home.settings.encoder)
        print(f"\n# {directory.name}, method {card['settings']['method']}\n")
        trained_ids = card["debates"]["train"] + card["debates"]["dev"]
        is_unseen = ~test["speech_id"].isin(trained_ids).to_numpy()
        unseen = test[is_unseen]
        scores = np.array(scorer.score_prepared(list(unseen["middle"])))
        subset_scores = {name: values[is_unseen] for name, values in baselines.items()}
        two_sided = confounds.list_two_sided_parties(debates)
        rows = validation.compare_with_baselines("test", unseen, scores, subset_scores, two_sided)
        print(render_metrics_table(rows))
        print_unseen_meeting_metrics(unseen, scores, trained_ids)
        print_calibration(unseen, scores)
        print_question_agreement(home, scorer)


def print_label_precision(home: Home) -> None:
    sample = pd.read_csv(DIRECTORY / "debate_sample.csv")
    joined = sample.merge(build_database.query(home, "from debates"), on="speech_id")
    agreeing = sum(joined["stance_x"] == joined["stance_y"])
    print(f"Labels: {agreeing} of {len(joined)} agree with the model-labelled sample.")


def print_unseen_meeting_metrics(
    debates: pd.DataFrame, scores: np.ndarray, trained_ids: list[str]
) -> None:
    meetings = {speech_id.partition("_")[0] for speech_id in trained_ids}
    is_new_meeting = ~debates["speech_id"].str.partition("_")[0].isin(meetings).to_numpy()
    metrics = validation.compute_metrics(
        list(debates["stance"][is_new_meeting]), list(scores[is_new_meeting])
    )
    print(f"\nThe {is_new_meeting.sum()} from meetings with no training debate: {metrics}")


def print_calibration(debates: pd.DataFrame, scores: np.ndarray) -> None:
    table = pd.DataFrame({"score": scores, "pro": 100 * (debates["stance"] == "pro").to_numpy()})
    bins = table.groupby(pd.cut(scores, [0, 10, 50, 90, 100], include_lowest=True))
    print("\n", bins.mean().assign(n=bins.size()).round(), sep="")
    print(f"Brier score: {(((table['score'] - table['pro']) / 100) ** 2).mean():.3f}")


def print_question_agreement(home: Home, scorer: BertScorer) -> None:
    pairs = pd.read_csv(DIRECTORY / "question_pairs.csv")
    texts = build_database.query(home, TEXT_QUERY, [[*pairs["speech_a"], *pairs["speech_b"]]])
    scores = pd.Series(scorer.score(list(texts["text"])), texts["speech_id"])
    prefers_a = pairs["speech_a"].map(scores) > pairs["speech_b"].map(scores)
    agrees = (prefers_a == (pairs["more_positive"] == "a"))[pairs["more_positive"] != "tie"]
    for name, subset in {"decided": agrees, "clear": agrees[pairs["is_clear"]]}.items():
        print(f"Question pairs, {name}: {subset.sum()} of {len(subset)} ({subset.mean():.3f})")
    print("Question scores:", scores.quantile([0.05, 0.25, 0.5, 0.75, 0.95]).round().to_dict())


if __name__ == "__main__":
    main()
