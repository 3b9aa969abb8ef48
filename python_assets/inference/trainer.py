"""Optimizer steps over shuffled batches of windows, in bounded memory."""

from collections.abc import Sequence
from itertools import batched
from typing import Any

import numpy as np
import torch
from torch.nn.functional import cross_entropy
from transformers import get_linear_schedule_with_warmup

from python_assets.core.logging import report_progress
from python_assets.inference.backends import TorchBackend
from python_assets.inference.devices import select_device
from python_assets.inference.heads import Logits
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings, TrainingSettings

BATCHES_PER_SORTED_POOL = 8
# Per micro-batch: 16 windows of 128 tokens for the compact encoder, or one of 512 for BERT-base.
MAX_ACTIVATION_BYTES = 1.1e9
CUDA_ACTIVATION_SHARE = 1 / 3


class Trainer:
    def __init__(
        self,
        model: Any,
        windows: Windows,
        targets: Any,
        encoder: EncoderSettings,
        training: TrainingSettings,
        fixed_epochs: int | None,
    ) -> None:
        """`targets` has a class index for each of `windows`."""
        self._model, self._windows, self._targets = model, windows, targets
        self._device, self._batch_size = select_device(encoder), training.batch_size
        if self._device == "cuda":
            total_memory = torch.cuda.get_device_properties().total_memory
            self._activation_bytes = total_memory * CUDA_ACTIVATION_SHARE
        else:
            self._activation_bytes = MAX_ACTIVATION_BYTES
            # The fused kernel's backward pass doubles a CPU's step time, and MPS's has no dropout.
            model.set_attn_implementation("eager")
        # Few vocabulary rows get a gradient, yet updating them all would dominate each step.
        model.get_input_embeddings().requires_grad_(False)
        use_bf16 = encoder.precision != "fp32" and _has_native_bf16(self._device)
        autocast_dtype = torch.bfloat16 if use_bf16 else None
        self.backend = TorchBackend(Logits(model), self._device, autocast_dtype)
        # Dropout is slow on a CPU, and a short run has little time to overfit.
        self._use_dropout = not fixed_epochs
        self._rng = np.random.default_rng(training.seed)
        self.weights = {name: p for name, p in model.named_parameters() if p.requires_grad}
        self._optimizer = torch.optim.AdamW(
            self.weights.values(), training.learning_rate, fused=True
        )
        self._scheduler = self._create_scheduler(fixed_epochs)

    def train_epoch(self, description: str) -> None:
        self._model.train(self._use_dropout)
        with report_progress(description, len(self._targets), " windows") as advance:
            for indices in self._shuffle_batches():
                self.accumulate_gradients(indices)
                torch.nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
                self._optimizer.step()
                self._scheduler.step()
                self._optimizer.zero_grad()
                advance(len(indices))

    def accumulate_gradients(self, indices: Sequence[int]) -> None:
        """The gradients of the mean loss over the windows at `indices`, a micro-batch at a time."""
        width = max(map(self._windows.get_padded_width, indices))
        window_bytes = estimate_activation_bytes(self._model.config, width)
        size = max(1, int(self._activation_bytes // window_bytes))
        for batch in map(self._windows.build_batch, batched(indices, size, strict=False)):
            targets = self._targets[batch.indices].to(self._device)
            loss = cross_entropy(self.backend.run_batch(batch), targets)
            (loss * (len(targets) / len(indices))).backward()

    def get_state(self) -> dict[str, Any]:
        """All that the next epoch depends on, as tensors and plain values."""
        return {
            "weights": {name: weight.detach() for name, weight in self.weights.items()},
            "optimizer": self._optimizer.state_dict(),
            "scheduler": self._scheduler.state_dict(),
            "shuffle_rng": self._rng.bit_generator.state,
            "dropout_rng": self._get_rng_module().get_rng_state(),
        }

    def set_state(self, state: dict[str, Any]) -> None:
        self._model.load_state_dict(state["weights"], strict=False)
        self._optimizer.load_state_dict(state["optimizer"])
        self._scheduler.load_state_dict(state["scheduler"])
        self._rng.bit_generator.state = state["shuffle_rng"]
        self._get_rng_module().set_rng_state(state["dropout_rng"])

    def _get_rng_module(self) -> Any:
        return torch if self._device == "cpu" else torch.get_device_module(self._device)

    def _create_scheduler(self, fixed_epochs: int | None) -> Any:
        if fixed_epochs:
            step_count = fixed_epochs * -(-len(self._targets) // self._batch_size)
            return get_linear_schedule_with_warmup(self._optimizer, step_count // 10, step_count)
        warmup_steps = max(1, len(self._targets) // self._batch_size // 2)
        return torch.optim.lr_scheduler.LinearLR(self._optimizer, 0.1, total_iters=warmup_steps)

    def _shuffle_batches(self) -> list[Sequence[int]]:
        """Random batches of windows with similar lengths, to minimize padding."""
        order = self._rng.permutation(len(self._targets)).tolist()
        batches: list[Sequence[int]] = []
        for pool in batched(order, self._batch_size * BATCHES_PER_SORTED_POOL, strict=False):
            by_length = sorted(pool, key=lambda index: len(self._windows.tokens[index]))
            batches += batched(by_length, self._batch_size, strict=False)
        return [batches[index] for index in self._rng.permutation(len(batches))]


def estimate_activation_bytes(config: Any, width: int) -> int:
    """What the backward pass of one window of `width` tokens retains, in fp32 with dropout."""
    floats_per_token = 16 * config.hidden_size + 3 * config.num_attention_heads * width
    return int(4 * floats_per_token * width * config.num_hidden_layers)


def _has_native_bf16(device: str) -> bool:
    """Emulated bf16 is slower than fp32. Torch cannot tell which kind an MPS device has."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
