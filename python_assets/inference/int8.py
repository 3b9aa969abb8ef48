"""Quantizing a linear layer to int8.

A per-tensor input scale is inaccurate, since a few channels are thirty times as large as the rest.
So each channel has its own range, measured on real text, and the largest channels after the GELU
are duplicated, each copy covering one segment of the range.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

FILE_NAME = "int8.npz"
LEVELS = 255
# Headroom for inputs outside the measured range.
RANGE_MARGIN = 1.15
# At 1 every channel uses all levels and the weights absorb the outliers; at 0 the inputs do.
SMOOTHING = 0.8
MIN_GELU = -0.17
DUPLICATED_SHARE = 1 / 24


class Range(NamedTuple):
    """The measured statistics of each input channel."""

    low: np.ndarray
    high: np.ndarray
    mean: np.ndarray


# By the name of the linear layer. A layer without an entry is not quantized.
type Ranges = dict[str, Range]


@dataclass(frozen=True)
class Int8Linear:
    """Computes `clip(round((x[channels] - low) / step), 0, 255) @ (weights * scales).T + bias`."""

    channels: np.ndarray
    low: np.ndarray
    step: np.ndarray
    weights: np.ndarray
    scales: np.ndarray
    bias: np.ndarray


def quantize_linear(
    weights: np.ndarray, bias: np.ndarray, stats: Range, after_gelu: bool
) -> Int8Linear:
    if after_gelu:
        # A channel that was inactive in the sample may be active on other text.
        span = (np.maximum(stats.high, np.median(stats.high)) - MIN_GELU) * RANGE_MARGIN + 1e-6
    else:
        span = (stats.high - stats.low) * RANGE_MARGIN + 1e-6
    impact = span * np.sqrt((weights**2).mean(axis=0)) + 1e-12
    copies = np.ones(len(span), int)
    for _ in range(int(len(span) * DUPLICATED_SHARE) if after_gelu else 0):
        copies[np.argmax(impact / copies)] += 1
    impact = impact / copies
    step = span / copies * (impact.max() / impact) ** (1 - SMOOTHING) / LEVELS
    centered_low = (stats.low + stats.high - step * LEVELS) / 2
    # Zero is kept exact after the GELU, where most values are close to it.
    low = np.floor(MIN_GELU / step) * step if after_gelu else centered_low

    channels = np.repeat(np.arange(len(span)), copies)
    segment = np.concatenate([np.arange(count) for count in copies])
    step = step[channels]
    low = low[channels] + segment * step * LEVELS
    scaled = weights[:, channels] * step
    scales = np.abs(scaled).max(axis=1, keepdims=True) / 127 + 1e-20
    rounded = (scaled / scales).round()
    # Bias correction: cancel the weights' rounding error at the mean input.
    mean_level = np.where(segment == 0, (stats.mean[channels] - low) / step, 0)
    bias = bias + weights @ stats.mean - (rounded * scales) @ mean_level
    return Int8Linear(channels, low, step, rounded.astype(np.int8), scales, bias)


def save_ranges(directory: Path, ranges: Ranges) -> None:
    arrays: dict[str, Any] = {name: np.stack(stats) for name, stats in ranges.items()}
    np.savez(directory / FILE_NAME, **arrays)


def load_ranges(directory: Path) -> Ranges:
    if not (directory / FILE_NAME).exists():
        return {}
    with np.load(directory / FILE_NAME) as arrays:
        return {name: Range(*rows) for name, rows in arrays.items()}
