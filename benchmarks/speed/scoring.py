"""BERT scoring of real speeches, against each peer."""

import shutil
import sys
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.speed import linear_probe
from benchmarks.speed.measuring import (
    BenchmarkContext,
    measure_median_seconds,
    print_row,
    time_command,
)
from python_assets.core import files, hashing
from python_assets.inference import int8
from python_assets.inference.windows import Windows
from python_assets.pipeline import STEPS
from python_assets.sentiment import quantization_check
from python_assets.sentiment.preprocessing import DIET_PREPROCESSOR
from python_assets.sentiment.samples import sample_speeches
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer, require_model
from python_assets.steps.context import StepContext

DEFAULT_PEER = "sentence-transformers, default"
PEERS = (
    DEFAULT_PEER,
    "sentence-transformers, bf16",
    "sentence-transformers, onnx",
    "sentence-transformers, openvino",
    "transformers, default",
    "transformers, bf16",
)
# In multiply-adds: a few seconds of ours, and about twenty of the slowest peer's.
TIMED_WORK, CHECKED_WORK = 1.2e12, 5e12
SCORING_SCRIPT = """
import sys
from pathlib import Path
from python_assets.core.files import read_json
from python_assets.sentiment.scoring import BertScorer
from python_assets.storage.home import Home
BertScorer(Path(sys.argv[1]), Home.open().settings.encoder).score(read_json(Path(sys.argv[2])))
"""


def run(bench: BenchmarkContext) -> None:
    from transformers import AutoConfig

    directory, settings = _ensure_calibrated_copy(bench), bench.real_home.settings.encoder
    config = AutoConfig.from_pretrained(directory)
    size = config.hidden_size
    # The linear layers that we compute: of the last block, only keys and values.
    block = size * (4 * size + 2 * config.intermediate_size)
    work_per_token = (config.num_hidden_layers - 1) * block + 2 * size**2
    speeches = bench.sample_real_speeches(1000)
    _, counts = build_peer_windows(directory, speeches)
    work = np.cumsum(counts) * work_per_token
    accuracy_sample = speeches[: max(300, np.searchsorted(work, CHECKED_WORK))]
    speeches = speeches[: np.searchsorted(work, TIMED_WORK)]
    windows, counts = build_peer_windows(directory, speeches)
    tokens = counts.sum()
    print(f"{bench.encoder or settings.model}: {len(speeches)} speeches, {tokens:,} tokens\n")

    peers = {}
    for setting in PEERS:
        try:
            peers[setting] = bench.time_peer(setting, directory, windows)
        except ChildProcessError as error:
            print_row(setting, "not run:", str(error).strip().splitlines()[-1][:90])
        else:
            print_row(setting, peers[setting], f"{tokens / peers[setting].seconds:7,.0f} tokens/s")
    best, peak = min(peer.seconds for peer in peers.values()), _measure_matmul_peak()
    reference = None
    for precision in ("fp32", "half", "auto"):
        scorer = BertScorer(directory, settings.model_copy(update={"precision": precision}))
        scores = np.array(scorer.score(accuracy_sample), float)
        reference = scores if reference is None else reference
        errors = np.abs(scores - reference)[~np.isnan(reference)]
        seconds = measure_median_seconds(partial(scorer.score, speeches), 3 if errors.any() else 1)
        default, close_share = peers[DEFAULT_PEER].seconds / seconds, (errors <= 1).mean()
        print_row(
            f"ours, {precision} ({scorer.classifier.backend.description})",
            f"{seconds:8.2f} s {'':8}  {tokens / seconds:7,.0f} tokens/s",
            f"{best / seconds:.2f}x the best, {default:.1f}x the default,",
            f"{tokens * work_per_token / seconds / peak:.0%} of the bf16 peak,",
            f"{close_share:.1%} of {len(errors)} within 1 point (worst {errors.max():.2f})",
        )
    command = [sys.executable, "-c", SCORING_SCRIPT, directory, bench.directory / "texts.json"]
    print_row("ours, with starting and loading", time_command(command))
    print(f"\nSD of the scores: {np.nanstd(reference):.0f}. Matmul peak: {peak / 5e8:,.0f} GFLOPS.")


def build_peer_windows(directory: Path, speeches: list[str]) -> tuple[list[str], np.ndarray]:
    """Return our windows as text, so that no peer truncates, and each speech's token count."""
    from transformers import AutoConfig, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(directory)
    prepared = list(map(DIET_PREPROCESSOR.preprocess, speeches))
    windows = Windows(tokenizer, prepared, AutoConfig.from_pretrained(directory).window_tokens)
    texts = tokenizer.batch_decode(windows.tokens, skip_special_tokens=True)
    return texts, np.bincount(windows.text_indices, list(map(len, windows.tokens))).astype(int)


def _ensure_calibrated_copy(bench: BenchmarkContext) -> Path:
    home = bench.real_home
    model = require_model(home.root / SENTIMENT_MODEL.path)
    context = StepContext(STEPS["sentiment_model"], home)
    directory = bench.directory / "models" / hashing.compute_digest(bench.encoder or model.model_id)
    if not directory.exists():
        with files.write_atomically(directory) as staged:
            if bench.encoder:
                linear_probe.save_classifier(context, bench.encoder, staged)
            else:
                shutil.copytree(model.directory, staged)
            if not (staged / int8.FILE_NAME).exists():
                speeches = sample_speeches(context, quantization_check.SAMPLE_SIZE)
                check = quantization_check.calibrate_scorer(staged, speeches, home.settings.encoder)
                print(f"8-bit check: {check}")
    return directory


def _measure_matmul_peak() -> float:
    """Multiply-adds per second on all cores, for a product that fits in the cache."""
    import openvino as ov
    import openvino.opset13 as op

    shape, requests = (512, 768), 1000
    x = op.parameter(shape, np.float32)
    weights = [np.random.default_rng(n).normal(0, 0.03, (768, 768)) for n in range(4)]
    product = x
    for matrix in weights:
        product = op.matmul(product, op.constant(matrix.astype(np.float32)), False, True)
    compiled = ov.compile_model(ov.Model([product], [x]), "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"})
    queue = ov.AsyncInferQueue(compiled)

    def run_requests() -> None:
        for _ in range(requests // len(weights)):
            queue.start_async()
        queue.wait_all()

    return requests * shape[0] * shape[1] ** 2 / measure_median_seconds(run_requests)
