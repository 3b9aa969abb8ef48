"""The `text` method on a small fictional debate about a dam."""

from datetime import date

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.linear_model import Ridge as ReferenceRidge

from python_assets.core.errors import InsufficientDataError
from python_assets.core.hashing import hash_text
from python_assets.positions.estimation.estimator import Estimator
from python_assets.positions.text import examples, speeches
from python_assets.positions.text.features import NGRAM_COLUMNS, extract_features
from python_assets.positions.text.ridge import Ridge
from python_assets.positions.text.scoring import score_sentences
from python_assets.positions.text.training_data import collect_training_data
from python_assets.settings.positions import PositionsSettings, Topic

FOR = ["ダムは治水に欠かせません。", "ダムの建設を急ぐべきです。", "ダムで洪水から町を守ります。"]
AGAINST = ["ダムは清流を壊します。", "ダムの計画は白紙に戻せ。", "ダムは税金の無駄遣いだ。"]
FILLER = ["次の質問に移ります。", "ダムの資料を配りました。", "大臣に伺います。"]
SPEECHES = pd.DataFrame({"side": ["for", "against"], "text": ["".join(FOR), "".join(AGAINST)]})
NO_SPEECHES = SPEECHES[:0]
SETTINGS = PositionsSettings()
TRUTH = pd.Series(np.linspace(0, 1, 40), [f"m{number}" for number in range(40)])
PARTIES = pd.DataFrame({"party_id": np.where(TRUTH > 0.5, "build", "stop")}, TRUTH.index)
PARTIES["expert_position"] = (TRUTH > 0.5).astype(float)
NO_PARTIES = PARTIES.assign(expert_position=np.nan)


def generate_debate():
    rng = np.random.default_rng(0)
    for member_id, position in TRUTH.items():
        for day in (1, 2):
            opinions = [rng.choice(FOR if rng.random() < position else AGAINST) for _ in range(12)]
            text = "".join([*opinions, *rng.choice(FILLER, 3)])
            yield (
                member_id,
                f"{member_id}-{day}",
                f"day{day}",
                date(2020, 1, day),
                False,
                False,
                text,
            )


def score_debate(
    rows=None, parties=PARTIES, anchors=SPEECHES, pair=None, settings=SETTINGS, **topic
):
    topic = Topic(keywords=["ダム"], **topic)
    rows = sorted(rows or generate_debate(), key=lambda row: (speeches.get_fold(row[0]), row[:2]))

    def read_batches():
        return speeches.iter_sentence_batches(rows, topic, SETTINGS.text)

    written = examples.create_written_examples(topic, anchors)
    reference = {row[0] for row in rows}
    data = collect_training_data(
        read_batches(), "dam", topic, written, pair or {}, reference, SETTINGS.text
    )
    return score_sentences(read_batches, data, topic, parties, settings).scores


def get_positions(scores, column="score"):
    return Estimator("text", scores.meetings, SETTINGS).compute_positions(scores.meetings, column)


@pytest.fixture(scope="module")
def scores():
    return score_debate()


def test_text_method_recovers_positions_within_each_party(scores):
    actual = get_positions(scores)
    assert actual.corr(TRUTH) > 0.9
    for _, members in PARTIES.groupby("party_id"):
        assert actual[members.index].corr(TRUTH) > 0.6
    assert abs(actual.mean()) < 0.1
    assert 0.7 < actual.std() < 1.1


def test_position_is_independent_of_the_legislators_party(scores):
    defected = PARTIES.copy()
    defected.loc["m3"] = "build", 1.0
    before, after = get_positions(scores), get_positions(score_debate(parties=defected))
    assert after["m3"] == before["m3"]
    assert (after != before).sum() > 20  # it is in the other folds' training data


def test_label_affects_other_folds_but_not_its_speaker(scores, monkeypatch):
    speech = next(row for row in generate_debate() if row[0] == "m39")
    mislabel = {"topic": "dam", "speech_id": speech[1], "text_hash": hash_text(FOR[0]), "label": -2}
    monkeypatch.setattr(examples, "_read_labels", lambda: pd.DataFrame([mislabel]))
    before, after = get_positions(scores), get_positions(score_debate())
    assert after["m39"] == pytest.approx(before["m39"], abs=1e-5)
    assert (after - before).abs().max() > 0.02


@pytest.mark.parametrize(
    "source",
    [
        {"anchors": SPEECHES},
        {"parties": PARTIES},
        {"phrases_for": ["治水", "建設を急"], "phrases_against": ["清流", "無駄遣い"]},
        {"pair": {"m0": "against", "m39": "for"}},
    ],
    ids=lambda source: next(iter(source)),
)
def test_each_training_source_is_sufficient_alone(source):
    actual = score_debate(**{"anchors": NO_SPEECHES, "parties": NO_PARTIES} | source)
    assert get_positions(actual).corr(TRUTH) > 0.85


def test_examples_of_only_one_side_are_insufficient():
    with pytest.raises(InsufficientDataError, match="which words are for"):
        score_debate(anchors=SPEECHES[:1], parties=NO_PARTIES)


def test_speech_in_office_has_lower_weight():
    def generate_career(member_id, as_member, in_office):
        yield (
            member_id,
            f"{member_id}-1",
            "day1",
            date(2020, 1, 1),
            False,
            False,
            "".join(as_member * 3),
        )
        yield (
            member_id,
            f"{member_id}-2",
            "day2",
            date(2020, 1, 2),
            True,
            True,
            "".join(in_office * 3),
        )

    rows = [
        *generate_debate(),
        *generate_career("opponent", AGAINST, FOR),
        *generate_career("supporter", FOR, AGAINST),
    ]
    actual = get_positions(score_debate(rows))
    assert actual["opponent"] < -0.5 < 0.5 < actual["supporter"]


def test_government_discount_removes_the_shift_in_government():
    def generate_confounded_debate():
        """In government, every legislator repeats a phrase that resembles those in favour."""
        for *speech, _, text in generate_debate():
            is_government = speech[2] == "day2"
            yield (
                *speech,
                is_government,
                text + ("ダムの点検を急ぐべきです。" * 6 if is_government else ""),
            )

    def measure_shift(discount):
        settings = PositionsSettings(text={"government_discount": discount})
        meetings = score_debate(list(generate_confounded_debate()), settings=settings).meetings
        return meetings.groupby("meeting_id").score.mean().diff()["day2"]

    assert abs(measure_shift(1)) < 0.3 * measure_shift(0)


def test_top_sentences_match_their_speech_and_side(scores):
    sentences = scores.sentences
    top_texts = sentences[sentences["rank"] == 1].groupby("side").text
    assert top_texts.get_group("for").isin(FOR).mean() > 0.8
    assert top_texts.get_group("against").isin(AGAINST).mean() > 0.8
    texts = {row[1]: row[-1].split("。") for row in generate_debate()}
    for row in sentences.itertuples():
        assert texts[row.speech_id][row.sentence_order - 1] + "。" == row.text
    assert not sentences.duplicated(["legislator_id", "text"]).any()


def test_positions_are_independent_of_batch_size(scores, monkeypatch):
    monkeypatch.setattr(speeches, "BATCH_CHARACTERS", 700)
    pd.testing.assert_series_equal(get_positions(score_debate()), get_positions(scores), atol=1e-3)


def test_features_mask_party_names_and_do_not_span_sentences():
    topic = Topic(keywords=["ダム"], phrases_for=["CO2", "(治水"])
    rows = extract_features(
        ["自民党は賛成", "日本共産党は賛成", "川", "ＣＯ２と(治水とCO2"], topic
    ).toarray()
    assert (rows[0] == rows[1]).all()
    assert np.count_nonzero(rows[2, :NGRAM_COLUMNS]) == 1
    assert rows[3, NGRAM_COLUMNS:].tolist() == [2, 0, 1]


def test_ridge_weights_and_loo_predictions_match_scikit_learn():
    rng = np.random.default_rng(0)
    rows = rng.random((60, 200)) * (rng.random((60, 200)) < np.linspace(0.01, 0.5, 200))
    targets, scales, indices = rng.random((50, 1)), rng.random(200) + 0.5, np.arange(10, 60)
    fit = Ridge(sparse.csr_array(rows), scales).fit(indices, targets, np.full(50, 0.7))
    reference, scaled = ReferenceRidge(0.7, fit_intercept=False), rows[indices] * scales
    expected = reference.fit(scaled, targets[:, 0]).coef_ * scales
    assert fit.weights[:, 0] == pytest.approx(expected, abs=1e-5)
    without_first = reference.fit(scaled[1:], targets[1:, 0]).predict(scaled[:1])
    assert fit.loo_predictions[0] == pytest.approx(without_first, abs=1e-5)
