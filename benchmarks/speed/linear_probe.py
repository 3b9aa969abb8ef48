"""A sentiment model for timing any encoder. Only its head is trained, which takes a minute."""

from pathlib import Path

import torch
from sklearn.linear_model import LogisticRegressionCV

from python_assets.inference import pretrained
from python_assets.inference.backends import TorchBackend
from python_assets.inference.heads import Logits
from python_assets.inference.windows import Windows
from python_assets.sentiment import training
from python_assets.sentiment.preprocessing import DIET_PREPROCESSOR
from python_assets.sentiment.scoring import save_scorer_config
from python_assets.steps.context import StepContext

DEBATE_COUNT, MAX_CHARACTERS = 300, 200


def save_classifier(context: StepContext, encoder: str, directory: Path) -> None:
    tokenizer, model = pretrained.load_classifier(encoder, id2label={0: "con", 1: "pro"})
    model.config.window_tokens = model.config.max_position_embeddings
    debates = training.read_debates(context, "extended").sample(DEBATE_COUNT, random_state=0)
    windows = Windows(tokenizer, [middle[:MAX_CHARACTERS] for middle in debates["middle"]], 512)
    head, model.classifier = model.classifier, torch.nn.Identity()
    pooled = TorchBackend(Logits(model), "cpu", torch.bfloat16).run(windows)
    logit = LogisticRegressionCV(alphas=6, scoring="neg_log_loss", max_iter=300)
    logit.fit(windows.average_by_text(pooled), debates["stance"] == "pro")
    with torch.no_grad():
        head.weight[0], head.weight[1] = 0, torch.tensor(logit.coef_[0])
        head.bias[0], head.bias[1] = 0, float(logit.intercept_[0])
    model.classifier = head
    model.save_pretrained(directory)
    tokenizer.save_pretrained(directory)
    save_scorer_config(directory, DIET_PREPROCESSOR, blend=None)
