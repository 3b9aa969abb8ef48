from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

from python_assets.inference.ngrams import Vocabulary, count_ngrams, get_ngram_columns
from python_assets.sentiment.ngrams import normalize_texts

TEXTS = st.lists(st.text("港の灯台𠮷 a\n\0", max_size=12), max_size=9)


@given(TEXTS)
def test_count_ngrams_counts_each_text_separately(texts):
    # With 30 column bits a chunk has three texts at most, so this covers chunk boundaries.
    counts = count_ngrams(texts, 30)
    assert counts.shape[0] == len(texts)
    for index, text in enumerate(texts):
        ngrams = [text[i : i + n] for n in (1, 2, 3) for i in range(len(text) - n + 1)]
        row = slice(*counts.indptr[index : index + 2])
        actual = dict(zip(counts.indices[row], counts.data[row], strict=True))
        assert actual == Counter(get_ngram_columns(ngrams, 30))


def test_hashed_ngrams_rarely_collide():
    letters = [chr(0x4E00 + n) for n in range(30)]
    ngrams = [a + b + c for a in letters for b in ["", *letters] for c in ["", *letters]]
    distinct = sorted(set(ngrams))
    assert len(set(get_ngram_columns(distinct, 21))) > 0.99 * len(distinct)


@given(TEXTS)
def test_vocabulary_counts_match_scikit_learn(texts):
    ngrams = ["港", "の灯", "𠮷 a", "\0港", " ", "台"]
    counter = CountVectorizer(analyzer="char", ngram_range=(1, 3), vocabulary=ngrams)
    counts = Vocabulary(ngrams).count(normalize_texts(texts))
    assert counts.toarray().tolist() == counter.transform([*texts, ""]).toarray()[:-1].tolist()
