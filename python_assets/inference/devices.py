"""The torch device for training and inference, and its memory."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from python_assets.core.errors import UserError
from python_assets.settings.encoder import EncoderSettings


class DeviceMemoryError(UserError):
    pass


def select_device(settings: EncoderSettings) -> str:
    if settings.backend == "openvino":
        return "cpu"
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


@contextmanager
def translate_out_of_memory() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        # MPS raises a plain RuntimeError.
        if isinstance(error, torch.OutOfMemoryError) or "MPS backend out of memory" in str(error):
            raise DeviceMemoryError(
                "The GPU is out of memory. Close other programs that use it, or set "
                '`encoder.backend = "openvino"` to use the CPU.'
            ) from None
        raise


@contextmanager
def release_freed_memory() -> Iterator[None]:
    """glibc would keep gigabytes resident after training, and the next phase would add to them."""
    yield
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
