"""The sentence-type classifier's folds, leakage prevention and suffix model."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from python_assets.inference import fine_tuning
from python_assets.positions.sentence_types import model
from python_assets.positions.sentence_types.folds import Example, split_by_source
from python_assets.positions.sentence_types.suffix_model import SuffixModel
from python_assets.positions.sentence_types.training import normalize_sentence

EXAMPLES = st.lists(
    st.builds(
        Example, st.text("あいう", max_size=3), st.sampled_from("ab"), st.sampled_from("123456")
    )
)


@given(EXAMPLES)
def test_split_by_source_is_disjoint_and_independent_of_order(examples):
    folds = split_by_source(examples, 3)
    assert folds == split_by_source(reversed(examples), 3)
    texts = [example.text for fold in folds for example in fold]
    sources = [source for fold in folds for source in {example.source_group for example in fold}]
    assert len(texts) == len(set(texts))
    assert len(sources) == len(set(sources))


def test_split_by_source_keeps_majority_label_and_drops_ties():
    examples = [Example(*letters) for letters in ("xa1", "xb2", "xb3", "ya1", "yb2")]
    assert split_by_source(examples, 1) == [[Example("x", "b", "2")]]


def test_normalize_sentence_strips_speaker_label_annotation_and_full_stop():
    assert normalize_sentence("○森委員　（拍手）そう思います") == normalize_sentence(
        "そう思います。"
    )


def test_training_keeps_written_examples_apart_from_dev_and_test(home, monkeypatch):
    captured = {}
    monkeypatch.setattr(
        fine_tuning, "fine_tune", lambda train, dev, *_: captured.update(train=train, dev=dev)
    )
    written = model.read_written_examples()
    labelled = [Example(f"文{n}", written[-(n % 2)].label, str(n)) for n in range(20)]
    model.train_classifier(labelled, [written[0].text], home.root, home.settings)
    assert written[1].text in captured["train"].texts
    assert written[0].text not in captured["train"].texts
    assert set(captured["dev"].texts) < {example.text for example in labelled}
    assert set(captured["train"].labels) == {example.label for example in labelled}


def test_suffix_model_generalises_to_a_new_subject(tmp_path):
    suffixes = {"意見文": "を守るべきです", "質問文": "を守るのですか", "事実文": "を守りました"}
    for labels in (["意見文", "質問文"], list(suffixes)):
        texts = [subject + suffixes[label] for subject in "港山川" for label in labels]
        fitted = SuffixModel.fit(texts, labels * 3)
        fitted.save(tmp_path)
        test_texts = [f"遠い島の灯台{suffixes[label]}" for label in sorted(labels)] + [""]
        probabilities = SuffixModel.load(tmp_path).classify(test_texts)
        assert probabilities.argmax(axis=1)[:-1].tolist() == list(range(len(labels)))
        np.testing.assert_allclose(probabilities, fitted.classify(test_texts))
