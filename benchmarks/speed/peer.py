"""Prints the seconds that a peer takes for some texts: peer.py SETTING MODEL TEXTS.json

It imports no project code, because the ONNX and OpenVINO back ends need an older transformers.
"""

import json
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = os.environ["DO_NOT_TRACK"] = "1"
# python_assets.inference sets this for a busy machine. The peers run with their default.
os.environ.pop("OMP_WAIT_POLICY", None)
SCRATCH = TemporaryDirectory()


def load_peer(library, option, model):
    import torch

    if library == "transformers":
        from transformers import pipeline

        if option == "default":
            return pipeline("text-classification", model, truncation=True)
        classify = pipeline("text-classification", model, dtype=torch.bfloat16, truncation=True)
        return lambda texts: classify(sorted(texts, key=len), batch_size=8)
    from sentence_transformers import SentenceTransformer

    # This omits the classifier's head, whose cost is negligible.
    options = {"default": {}, "bf16": {"model_kwargs": {"dtype": torch.bfloat16}}}
    if option in options:
        return SentenceTransformer(model, **options[option]).encode
    return SentenceTransformer(convert_for_older_transformers(Path(model)), backend=option).encode


def convert_for_older_transformers(model):
    """An older transformers has another class name for the same tokenizer."""
    for file in model.iterdir():
        if file.name == "tokenizer_config.json":
            renamed = file.read_text().replace("TokenizersBackend", "PreTrainedTokenizerFast")
            Path(SCRATCH.name, file.name).write_text(renamed)
        else:
            Path(SCRATCH.name, file.name).symlink_to(file.resolve())
    return SCRATCH.name


setting, model, texts_file = sys.argv[1:]
texts = json.loads(Path(texts_file).read_bytes())
run = load_peer(*setting.split(", "), model)
# Like ours, the fastest peer is warmed up on every input shape, and timed three times.
is_compiled = setting.endswith("openvino")
run(texts if is_compiled else texts[:32])
print(median(repeat(lambda: run(texts), number=1, repeat=3 if is_compiled else 1)))
