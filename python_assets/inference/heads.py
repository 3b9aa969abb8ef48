"""Adapters with one signature: from token IDs and an attention mask to one vector per window."""

from typing import Any

import torch


class Logits(torch.nn.Module):
    def __init__(self, classifier: Any) -> None:
        super().__init__()
        self.model = classifier

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        return self.model(input_ids=input_ids, attention_mask=attention_mask).logits


class Embedding(torch.nn.Module):
    def __init__(self, sentence_transformer: Any) -> None:
        super().__init__()
        self.model = sentence_transformer

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        features = {"input_ids": input_ids, "attention_mask": attention_mask}
        return self.model(features)["sentence_embedding"]
