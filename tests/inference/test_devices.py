"""Device selection and out-of-memory recovery, with the GPUs simulated."""

import weakref
from functools import partial

import numpy as np
import pytest
import torch

from python_assets.core.errors import UserError
from python_assets.inference.backends import TorchBackend, create_backend, uses_int8
from python_assets.inference.devices import select_device
from python_assets.inference.pretrained import load_classifier
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings

CUDA_ERROR = partial(torch.OutOfMemoryError, "CUDA out of memory. Tried to allocate 2.00 GiB.")
MPS_ERROR = partial(RuntimeError, "MPS backend out of memory (MPS allocated: 5.56 GB, ...)")


class LimitedMemoryModule(torch.nn.Module):
    """Sums each window's token IDs, and raises `create_error()` for more than `max_tokens`."""

    def __init__(self, max_tokens=np.inf, create_error=None):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(1))
        self.max_tokens, self.create_error = max_tokens, create_error
        self.get_failed_input = lambda: None

    def forward(self, input_ids, attention_mask):
        assert self.get_failed_input() is None, "the failed attempt still holds its memory"
        if input_ids.numel() > self.max_tokens:
            self.get_failed_input = weakref.ref(input_ids)
            raise self.create_error()
        return (input_ids * attention_mask).sum(axis=1, keepdim=True)


def simulate_gpus(monkeypatch, devices):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: "cuda" in devices)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: "mps" in devices)


@pytest.fixture(scope="module")
def windows(tiny_settings):
    tokenizer, _ = load_classifier(tiny_settings["encoder"]["model"])
    return Windows(tokenizer, ["港の予算。" * (n % 20) for n in range(200)], 64)


@pytest.mark.parametrize(
    ("devices", "backend", "expected"),
    [
        ([], "auto", "cpu"),
        (["mps"], "auto", "mps"),
        (["mps"], "torch", "mps"),
        (["cuda", "mps"], "auto", "cuda"),
        (["cuda", "mps"], "openvino", "cpu"),
    ],
)
def test_select_device_prefers_cuda_then_mps(monkeypatch, devices, backend, expected):
    simulate_gpus(monkeypatch, devices)
    settings = EncoderSettings(model="unused", window_tokens=64, backend=backend)
    assert select_device(settings) == expected


@pytest.mark.parametrize(("precision", "expected"), [("auto", "fp16"), ("fp32", "fp32")])
def test_create_backend_uses_mps_and_keeps_the_fp32_reference(monkeypatch, precision, expected):
    simulate_gpus(monkeypatch, ["mps"])
    monkeypatch.setattr(LimitedMemoryModule, "to", lambda module, device: module)
    settings = EncoderSettings(model="unused", window_tokens=64, precision=precision)
    module = LimitedMemoryModule()
    assert create_backend(module, settings, {}).description == f"torch on mps, {expected}"
    assert module.weight.dtype == torch.float32
    assert not uses_int8(settings)


@pytest.mark.parametrize("error", [CUDA_ERROR, MPS_ERROR])
def test_torch_backend_halves_the_batch_when_out_of_memory(windows, error):
    outputs = TorchBackend(LimitedMemoryModule(150, error), "cpu").run(windows)
    assert outputs[:, 0].tolist() == list(map(sum, windows.tokens))
    with pytest.raises(UserError, match=r"out of memory.*encoder\.backend"):
        TorchBackend(LimitedMemoryModule(10, error), "cpu").run(windows)


def test_torch_backend_propagates_other_errors(windows):
    module = LimitedMemoryModule(150, partial(RuntimeError, "shape mismatch"))
    with pytest.raises(RuntimeError, match="shape mismatch"):
        TorchBackend(module, "cpu").run(windows)
