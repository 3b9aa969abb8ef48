"""Running a model over windows: OpenVINO on a CPU, torch on a GPU and as the reference."""

import warnings
from copy import deepcopy
from threading import Lock
from typing import Any, Protocol

import numpy as np
import torch

from python_assets.core.logging import log
from python_assets.inference.devices import (
    DeviceMemoryError,
    select_device,
    translate_out_of_memory,
)
from python_assets.inference.heads import Embedding
from python_assets.inference.int8 import Ranges
from python_assets.inference.windows import Batch, Windows
from python_assets.settings.encoder import EncoderSettings

# On a CPU, activations must fit in a core's cache. MPS shares the system's memory.
BATCH_TOKENS = {"cpu": 512, "mps": 4096, "cuda": 32_768}
# Batches of one exact width would be too small to saturate a GPU.
GPU_BUCKET_WIDTH = 32
PRECISION_NAMES = {torch.float16: "fp16", torch.bfloat16: "bf16", torch.float32: "fp32"}


class Backend(Protocol):
    description: str
    precision: str

    def run(self, windows: Windows) -> np.ndarray:
        """One row of float32 for each window. Thread-safe."""


def create_backend(module: Any, settings: EncoderSettings, ranges: Ranges) -> Backend:
    """`module` keeps its fp32 weights."""
    device, allow_half = select_device(settings), settings.precision != "fp32"
    if device != "cpu":
        # fp16 weights avoid autocast's conversions around every layer.
        return TorchBackend(deepcopy(module).half() if allow_half else module, device)
    if settings.backend == "torch":
        return TorchBackend(module, device)
    return OpenVinoBackend(module, allow_half, ranges if uses_int8(settings) else {})


def uses_gpu(settings: EncoderSettings) -> bool:
    return select_device(settings) != "cpu"


def uses_int8(settings: EncoderSettings) -> bool:
    """Without VNNI instructions, sums of int8 products can overflow."""
    has_vnni = any(map(torch.cpu.get_capabilities().get, ("avx512_vnni", "avx_vnni")))
    is_openvino = settings.backend != "torch" and select_device(settings) == "cpu"
    return has_vnni and is_openvino and settings.precision == "auto"


class TorchBackend:
    def __init__(self, module: Any, device: str, autocast_dtype: Any = None) -> None:
        with translate_out_of_memory():
            self._module = module.to(device)
        self._device, self._autocast_dtype = device, autocast_dtype
        self._batch_tokens = BATCH_TOKENS[device]
        self._lock = Lock()
        self.precision = PRECISION_NAMES[autocast_dtype or next(module.parameters()).dtype]
        self.description = f"torch on {device}, {self.precision}"

    def run(self, windows: Windows) -> np.ndarray:
        # One autocast context around all batches, so that it converts each weight once.
        with self._lock, torch.no_grad(), self._create_autocast():
            self._module.eval()
            while True:
                try:
                    return self._run_batches(windows)
                except DeviceMemoryError:
                    self._batch_tokens //= 2
                    if self._batch_tokens < max(map(len, windows.tokens)):
                        raise
                log.warning("The GPU is out of memory; retrying at %d tokens.", self._batch_tokens)

    def run_batch(self, batch: Batch) -> Any:
        """A float32 tensor on the device, with gradients if they are enabled."""
        inputs = map(torch.from_numpy, (batch.input_ids, batch.attention_mask))
        with self._create_autocast():
            return self._module(*(tensor.to(self._device) for tensor in inputs)).float()

    @translate_out_of_memory()
    def _run_batches(self, windows: Windows) -> np.ndarray:
        bucket_width = 1 if self._device == "cpu" else GPU_BUCKET_WIDTH
        batches = windows.iterate_batches(self._batch_tokens, bucket_width)
        # The outputs stay on the device, so that the next batch is queued while one runs.
        results = [(batch.indices, self.run_batch(batch)) for batch in batches]
        return _restore_order([(indices, output.cpu().numpy()) for indices, output in results])

    def _create_autocast(self) -> Any:
        dtype = self._autocast_dtype
        return torch.autocast(self._device, dtype, enabled=dtype is not None)


class OpenVinoBackend:
    def __init__(self, module: Any, allow_half: bool, ranges: Ranges) -> None:
        import openvino as ov
        from joblib import cpu_count

        core = ov.Core()
        use_bf16 = allow_half and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        options = {
            "INFERENCE_PRECISION_HINT": "bf16" if use_bf16 else "f32",
            # One stream per core is faster than splitting these small matmuls between cores.
            "NUM_STREAMS": cpu_count(only_physical_cores=True),
            "ENABLE_CPU_PINNING": False,
        }
        self._module = module  # the graph shares the memory of its word embeddings
        self._compiled = core.compile_model(_build_graph(module, ranges), "CPU", options)
        stream_count = self._compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        # Extra requests keep each stream busy while Python prepares the next batch.
        self._queue = ov.AsyncInferQueue(self._compiled, 3 * stream_count)
        self._lock = Lock()
        self.precision = "int8" if ranges else "bf16" if use_bf16 else "fp32"
        self.description = f"OpenVINO, {self.precision}"

    def run(self, windows: Windows) -> np.ndarray:
        results: list[tuple[list[int], np.ndarray]] = []

        def collect_output(request: Any, indices: list[int]) -> None:
            results.append((indices, request.get_output_tensor().data.copy()))

        with self._lock:
            self._queue.set_callback(collect_output)
            try:
                for batch in windows.iterate_batches(BATCH_TOKENS["cpu"]):
                    self._queue.start_async([batch.input_ids, batch.attention_mask], batch.indices)
            finally:
                self._queue.wait_all()
        return _restore_order(results)


def _build_graph(module: Any, ranges: Ranges) -> Any:
    import openvino as ov

    from python_assets.inference.bert_graph import BertGraph, is_plain_bert

    model = module.model
    if isinstance(module, Embedding):
        is_mean_pooled = len(model) == 2 and getattr(model[1], "pooling_mode", None) == "mean"
        model = model.transformers_model if is_mean_pooled else None
    if model is not None and is_plain_bert(model):
        return BertGraph(model, ranges).build()
    # The example is padded, or tracing would omit the attention mask.
    example = torch.ones((2, 8), dtype=torch.long), torch.tensor([[1] * 8, [1] * 4 + [0] * 4])
    with warnings.catch_warnings(action="ignore"):
        # dynamo=True selects torch.export; the default needs torch.jit.trace, which is removed.
        return ov.convert_model(
            module.eval(), example_input=example, input=[[-1, -1]] * 2, dynamo=True
        )


def _restore_order(results: list[tuple[list[int], np.ndarray]]) -> np.ndarray:
    indices, outputs = zip(*results, strict=True)
    return np.concatenate(outputs)[np.argsort(np.concatenate(indices))]
