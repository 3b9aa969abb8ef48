"""Estimation from meeting scores, on simulated legislators with known true positions."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.corpus import Corpus, EmbeddingSums
from python_assets.positions.estimation.confidence_intervals import estimate_variance_components
from python_assets.positions.estimation.diagnostics import Diagnostics
from python_assets.positions.estimation.estimator import Estimator
from python_assets.positions.estimation.position_tables import (
    estimate_positions,
    estimate_positions_by_period,
)
from python_assets.positions.estimation.projections import project_opinions
from python_assets.settings.positions import PositionsSettings

SETTINGS = PositionsSettings(bootstrap_draws=200)
RNG = np.random.default_rng(0)
LEGISLATORS = pd.DataFrame(
    {"party_id": ["left", "right"] * 300, "expert_position": [0.0, 1.0] * 300},
    pd.Index([f"m{number:03}" for number in range(600)], name="legislator_id"),
).assign(party=lambda rows: rows.party_id, is_unaligned=False, is_government=False)
TRUTH = 1.6 * (LEGISLATORS.expert_position - 0.5) + RNG.normal(0, 0.6, len(LEGISLATORS))
NO_LABELS = pd.DataFrame(columns=["legislator_id", "meeting_id", "stance"])


def create_meetings(ids, scores, days="2020-01-01", sentences=4, method="text", **overrides):
    rows = pd.DataFrame({"score": scores}).assign(legislator_id=ids, n_sentences=sentences)
    defaults = {"axis_error": 0.0, "in_office": False, "is_complete": True, "is_government": False}
    return rows.assign(
        method=method,
        meeting_id=[f"d{number}" for number in rows.index],
        speech_date=pd.to_datetime(days),
        weight=rows.n_sentences * 1.0,
        effective_sentences=rows.n_sentences * 1.0,
        **defaults | overrides,
    )


@pytest.fixture(scope="module")
def simulated():
    rng = np.random.default_rng(1)
    ids = LEGISLATORS.index.repeat(rng.choice([1, 2, 3, 4, 8, 20], len(LEGISLATORS)))
    sizes = rng.integers(1, 8, len(ids))
    scores = TRUTH[ids].to_numpy() + rng.normal(0, np.sqrt(0.25 + 2 / sizes))
    return create_meetings(ids, scores, sentences=sizes, is_government=rng.random(len(ids)) < 0.5)


def estimate_by_method(rows, affiliations=LEGISLATORS, **options):
    tables = estimate_positions(rows, lambda day: affiliations, SETTINGS, **options)
    return {table.method[0]: table.set_index("legislator_id") for table in tables}


def test_variance_components_recover_meeting_and_sentence_variance():
    rng = np.random.default_rng(3)
    ids, sizes = LEGISLATORS.index.repeat(30), rng.choice([1, 40], 30 * len(LEGISLATORS))
    scores = TRUTH[ids].to_numpy() + rng.normal(0, np.sqrt(0.25 + 2 / sizes))
    assert estimate_variance_components(
        create_meetings(ids, scores, sentences=sizes)
    ) == pytest.approx((0.25, 2), rel=0.2)


@pytest.mark.parametrize("method", ["pair", "text"])
def test_intervals_have_nominal_coverage(simulated, method):
    actual = estimate_by_method(simulated.assign(method=method))[method]
    is_covered = (actual.position - TRUTH).abs() <= actual.margin
    for _, group in is_covered.groupby(actual.n_meetings < 5):
        assert 0.91 < group.mean() < 0.99


def test_axis_error_widens_intervals(simulated):
    narrow, wide = (
        estimate_by_method(simulated.assign(axis_error=e))["text"].margin for e in (0, 0.5)
    )
    assert (wide > narrow).all()


def test_margin_is_null_if_every_legislator_has_one_meeting():
    assert (
        estimate_by_method(create_meetings(["m000", "m001"], [0.0, 1.0]))["text"]
        .margin.isna()
        .all()
    )


def test_too_little_evidence_is_flagged_and_not_ranked():
    ids = ["m000", "m001", "m001", "m002", "m002", "m003", "m003"]
    rows = create_meetings(
        ids, [9.0, 8, 8, 1, 1, 2, 2], sentences=[50, 2, 2, 3, 3, 3, 3], method="pair"
    )
    actual = estimate_by_method(rows)["pair"]
    assert actual.too_little_evidence.tolist() == [True, True, False, False]
    assert actual["rank"].fillna(0).tolist() == [0, 0, 2, 1]
    assert actual.tercile.isna().tolist() == [True, True, False, False]


def test_as_of_estimate_applies_half_life_and_excludes_later_meetings():
    days = ["2000-01-01", "2010-01-01", "2020-01-01"]
    rows = create_meetings("m000", [0.0, 3.0, 99.0], days, method="pair")
    by_2015 = date(2015, 1, 1)
    assert estimate_by_method(rows, day=by_2015)["pair"].position.item() == 1.5
    weighted = estimate_by_method(rows, day=by_2015, half_life_years=10)["pair"]
    assert weighted.position.item() == pytest.approx(2, abs=0.001)
    assert estimate_by_method(rows, day=date(1999, 12, 31)) == {}


def test_periods_share_one_axis_and_use_the_party_of_the_period():
    rows = create_meetings("m000", [1.0, 3.0, 5.0], ["2010-01-01", "2012-12-31", "2013-01-01"])

    def get_affiliations(day):
        return LEGISLATORS.assign(party="old" if day.year < 2013 else "new")

    actual = pd.concat(
        estimate_positions_by_period(rows.assign(method="pair"), get_affiliations, SETTINGS)
    )
    assert actual[["period_start", "party", "position"]].to_numpy().tolist() == [
        [date(2010, 1, 1), "old", 2],
        [date(2013, 1, 1), "new", 5],
    ]


def test_in_office_position_is_estimated_separately():
    rows = create_meetings(
        "m000", [1.0, 5.0], sentences=[1, 3], method="pair", in_office=[False, True]
    )
    [actual] = estimate_by_method(rows)["pair"].itertuples()
    assert (actual.own_words_position, actual.in_office_position) == (1, 5)
    assert actual.share_in_office == 0.75


def test_combined_shrinks_more_toward_the_party_with_less_speech(simulated):
    affiliations = LEGISLATORS.assign(is_unaligned=LEGISLATORS.index == "m000").drop("m001")
    actual = estimate_by_method(simulated, affiliations)
    text, combined = actual["text"], actual["combined"]
    party_members = combined.index[2:]
    assert combined.party_weight[party_members].corr(text.weight, method="spearman") < -0.99
    assert combined.party_weight[party_members].between(0.5, 1).all()
    assert combined.position[:2].tolist() == text.position[:2].tolist()
    assert combined.party_weight[:2].tolist() == [0, 0]
    has_one_meeting = text.n_meetings == 1
    assert (
        combined.position[has_one_meeting].corr(TRUTH)
        > text.position[has_one_meeting].corr(TRUTH) + 0.05
    )


def test_diagnostics_distinguish_valid_party_only_and_placebo_scores(simulated):
    rng = np.random.default_rng(2)
    party = LEGISLATORS.expert_position[simulated.legislator_id].to_numpy()
    rows = simulated.assign(
        score_parties=party + rng.normal(0, 0.2, len(party)),
        score_placebo_0=rng.normal(size=len(party)),
    )
    labels = pd.DataFrame({"meeting_id": "other", "stance": TRUTH}).reset_index()
    actual = pd.DataFrame(Diagnostics("text", rows, LEGISLATORS, SETTINGS).compute_metrics(labels))
    value = actual.set_index(["measure", "metric"]).value
    for metric in ("reliability", "stability", "label_agreement"):
        assert value["position_text", f"{metric}_within_party"] > 0.5
        assert value["position_text_parties", metric] > 0.6
        assert abs(value["position_text_placebo", metric]) < 0.25
    assert abs(value["position_text_parties", "label_agreement_within_party"]) < 0.15
    assert 0.92 < value["position_text", "interval_coverage"] < 0.99
    assert "expert_agreement" not in value["position_text"]
    assert value["position_text", "taught_expert_agreement"] > 0.6


def create_corpus(gap=1.0, anchor="m000"):
    """Three legislators along the first dimension, at 0, gap and gap / 4."""
    rng = np.random.default_rng(0)
    ids, meeting = np.repeat(["m000", "m001", "m002"], 60), np.tile(np.arange(6), 30)
    vectors = rng.normal(0, 0.1, (180, 4))
    vectors -= pd.DataFrame(vectors).groupby(ids).transform("mean").to_numpy()
    vectors[:, 0] += np.repeat([0, gap, gap / 4], 60)
    sentence_ids = [f"s-{number}" for number in range(180)]
    sentences = pd.DataFrame(
        {"legislator_id": ids, "meeting_id": meeting, "sentence_id": sentence_ids}
    )
    sentences = sentences.assign(text=sentence_ids, speech_date=date(2020, 1, 1))
    sums = {i: EmbeddingSums.aggregate(vectors[ids == i], meeting[ids == i]) for i in set(ids)}
    pair = {"against": ("甲", [anchor]), "for": ("乙", ["m001"])}
    return Corpus("dam", sentences, vectors, sums, {}, pair)


def test_pair_anchors_are_at_0_and_1_and_a_shorter_axis_has_more_error():
    rows = project_opinions(create_corpus(), "pair", SETTINGS).meetings
    assert Estimator("pair", rows, SETTINGS).compute_positions(rows).tolist() == pytest.approx(
        [0, 1, 0.25]
    )
    short_axis_rows = project_opinions(create_corpus(gap=0.2), "pair", SETTINGS).meetings
    assert 0 < 3 * rows.axis_error.mean() < short_axis_rows.axis_error.mean()


@pytest.mark.parametrize(
    ("changes", "method", "message"),
    [
        ({"gap": 0.001}, "pair", "nearly coincide"),
        ({"anchor": "m999"}, "pair", "甲 has no opinion sentence"),
        ({}, "generated", "no anchor speeches"),
    ],
)
def test_undefined_axis_raises_with_the_reason(changes, method, message):
    with pytest.raises(InsufficientDataError, match=message):
        project_opinions(create_corpus(**changes), method, SETTINGS)
