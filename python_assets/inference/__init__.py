"""One runtime for every encoder: inference, fine-tuning, saved models and resumable runs."""

import os

# Torch's threads would busy-wait, which halves its speed when another program is running.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
# After loading a `.bin` model, transformers would start a thread that asks a hub service to convert
# it and open a pull request, and then downloads the weights again.
os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
