import numpy as np
import pandas as pd

from python_assets.sentiment.blend import fit_blend
from python_assets.sentiment.methods import sample_by_stance


def test_sample_by_stance_limits_size_and_keeps_class_balance():
    debates = pd.DataFrame({"stance": ["pro", "con", "con", "con"] * 100})
    sample = sample_by_stance(debates, 40, 0)
    assert sample["stance"].value_counts().to_dict() == {"con": 30, "pro": 10}
    assert sample_by_stance(debates, 1000, 0).equals(debates)


def test_fit_blend_does_not_amplify_a_nearly_constant_encoder():
    is_pro = np.arange(200) % 2 == 0
    noise = np.random.default_rng(0).normal(size=(2, 200))
    blend = fit_blend(1e-5 * (is_pro + noise[0]), 2 * is_pro + noise[1], is_pro)
    assert 0 <= blend.encoder < 1 < blend.ngrams
