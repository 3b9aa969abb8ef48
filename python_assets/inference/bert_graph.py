"""A BERT classifier or mean-pooled embedder as an OpenVINO graph, built without tracing.

A trace of the torch model cannot share one quantized input among query, key and value, duplicate
channels for `int8`, or compute the last block for the first token only.
"""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as op

from python_assets.inference.int8 import LEVELS, Int8Linear, Ranges, quantize_linear

type Node = Any
type Linear = tuple[np.ndarray, np.ndarray]

PROJECTIONS = ("query", "key", "value")


def is_plain_bert(model: Any) -> bool:
    config = model.config
    return (
        type(model).__name__ in ("BertForSequenceClassification", "BertModel")
        and config.hidden_act == "gelu"
        and not config.is_decoder
    )


def list_quantizable_layers(model: Any) -> list[list[str]]:
    """For each block, the layers whose input can be int8. `key` also covers query and value."""
    parts = ("attention.self.key", "attention.output.dense", "intermediate.dense", "output.dense")
    blocks = [
        [f"bert.encoder.layer.{index}.{part}" for part in parts]
        for index in range(model.config.num_hidden_layers)
    ]
    return [*blocks[:-1], blocks[-1][:1]]


class BertGraph:
    def __init__(self, model: Any, ranges: Ranges) -> None:
        self._config, self._ranges = model.config, ranges
        self._is_classifier = model.base_model is not model
        state = model.state_dict(prefix="" if self._is_classifier else "bert.")
        self._weights = {name: value.numpy() for name, value in state.items()}
        self._ids, self._mask = (op.parameter([-1, -1], np.int64) for _ in range(2))
        self._batch_size, self._width = (_get_dimension(self._ids, axis) for axis in (0, 1))

    def build(self) -> ov.Model:
        """The inputs are token IDs and their attention mask, and the output is a row a window."""
        padding = op.subtract(op.convert(self._mask, np.float32), _to_f32(1))
        padding = op.unsqueeze(op.multiply(padding, _to_f32(1e4)), _to_i64(1, 2))
        tokens = self._embed()
        for index in range(block_count := self._config.num_hidden_layers):
            name = f"bert.encoder.layer.{index}"
            needs_only_cls = self._is_classifier and index == block_count - 1
            queried = self._select_cls(tokens) if needs_only_cls else tokens
            attended = self._apply_attention(f"{name}.attention", queried, tokens, padding)
            tokens = self._normalize(f"{name}.attention.output", op.add(attended, queried))
            transformed = self._apply_mlp(name, tokens)
            tokens = self._normalize(f"{name}.output", op.add(transformed, tokens))
        if not self._is_classifier:
            return ov.Model([self._average_tokens(tokens)], [self._ids, self._mask])
        pooled = op.tanh(self._apply_linear("bert.pooler.dense", tokens))
        logits = op.squeeze(self._apply_linear("classifier", pooled), _to_i64(0))
        return ov.Model([logits], [self._ids, self._mask])

    def _embed(self) -> Node:
        words, positions, token_types = (
            self._weights[f"bert.embeddings.{table}_embeddings.weight"]
            for table in ("word", "position", "token_type")
        )
        words = op.gather(op.constant(words, shared_memory=True), self._ids, _to_i64(0))
        positions = _to_f32(positions + token_types[0])
        positions = op.slice(positions, _to_i64(0), self._width, _to_i64(1))
        return self._normalize("bert.embeddings", self._flatten(op.add(words, positions)))

    def _apply_attention(self, name: str, queried: Node, tokens: Node, padding: Node) -> Node:
        heads = self._config.num_attention_heads
        head_size = self._config.hidden_size // heads
        query, key, value = (self._get_params(f"{name}.self.{x}") for x in PROJECTIONS)
        query = (query[0] / head_size**0.5, query[1] / head_size**0.5)
        if queried is tokens:
            projected = self._apply_linears(f"{name}.self.key", tokens, [query, key, value])
        else:
            key_value = self._apply_linears(f"{name}.self.key", tokens, [key, value])
            projected = [_apply_float(queried, query), *key_value]
        shape = op.concat([self._batch_size, _to_i64(-1, heads, head_size)], 0)
        axes = _to_i64(0, 2, 1, 3)
        queries, keys, values = (op.transpose(op.reshape(x, shape, False), axes) for x in projected)
        attention = op.softmax(op.add(op.matmul(queries, keys, False, True), padding), -1)
        context = self._flatten(op.transpose(op.matmul(attention, values, False, False), axes))
        return self._apply_linear(f"{name}.output.dense", context)

    def _apply_mlp(self, block: str, tokens: Node) -> Node:
        up, down = f"{block}.intermediate.dense", f"{block}.output.dense"
        if down not in self._ranges:
            return self._apply_linear(down, op.gelu(self._apply_linear(up, tokens), "erf"))
        quantized = quantize_linear(*self._get_params(down), self._ranges[down], after_gelu=True)
        weights, bias = (part[quantized.channels] for part in self._get_params(up))
        [expanded] = self._apply_linears(up, tokens, [(weights, bias)])
        levels = _quantize_input(op.gelu(expanded, "erf"), quantized)
        return _apply_int8(levels, quantized, slice(None))

    def _apply_linear(self, name: str, x: Node) -> Node:
        return self._apply_linears(name, x, [self._get_params(name)])[0]

    def _apply_linears(self, name: str, x: Node, layers: list[Linear]) -> list[Node]:
        """Apply `layers` of equal width to `x`, which is quantized once if `name` has ranges."""
        if name not in self._ranges:
            return [_apply_float(x, layer) for layer in layers]
        weights, bias = map(np.concatenate, zip(*layers, strict=True))
        quantized = quantize_linear(weights, bias, self._ranges[name], after_gelu=False)
        levels, size = _quantize_input(x, quantized), len(bias) // len(layers)
        starts = range(0, len(bias), size)
        return [_apply_int8(levels, quantized, slice(start, start + size)) for start in starts]

    def _normalize(self, name: str, x: Node) -> Node:
        scale, shift = self._get_params(f"{name}.LayerNorm")
        normalized = op.mvn(x, _to_i64(-1), True, self._config.layer_norm_eps, "inside_sqrt")
        return op.add(op.multiply(normalized, _to_f32(scale)), _to_f32(shift))

    def _select_cls(self, tokens: Node) -> Node:
        return self._flatten(op.gather(self._unflatten(tokens), _to_i64(0), _to_i64(1)))

    def _average_tokens(self, tokens: Node) -> Node:
        mask = op.unsqueeze(op.convert(self._mask, np.float32), _to_i64(2))
        total = op.reduce_sum(op.multiply(self._unflatten(tokens), mask), _to_i64(1))
        return op.divide(total, op.reduce_sum(mask, _to_i64(1)))

    def _unflatten(self, x: Node) -> Node:
        shape = op.concat([self._batch_size, _to_i64(-1, self._config.hidden_size)], 0)
        return op.reshape(x, shape, False)

    def _flatten(self, x: Node) -> Node:
        # OpenVINO quantizes a 2-D input five times slower than a 3-D one.
        return op.reshape(x, _to_i64(1, -1, self._config.hidden_size), False)

    def _get_params(self, name: str) -> Linear:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]


def _apply_float(x: Node, layer: Linear) -> Node:
    return op.add(op.matmul(x, _to_f32(layer[0]), False, True), _to_f32(layer[1]))


def _quantize_input(x: Node, layer: Int8Linear) -> Node:
    scaled = op.add(op.multiply(x, _to_f32(1 / layer.step)), _to_f32(-layer.low / layer.step))
    return op.fake_quantize(scaled, *map(_to_f32, (0, LEVELS, 0, LEVELS)), LEVELS + 1)


def _apply_int8(levels: Node, layer: Int8Linear, rows: slice) -> Node:
    stored = op.convert(op.constant(np.ascontiguousarray(layer.weights[rows])), np.float32)
    weights = op.multiply(stored, _to_f32(layer.scales[rows]))
    return op.add(op.matmul(levels, weights, False, True), _to_f32(layer.bias[rows]))


def _get_dimension(x: Node, axis: int) -> Node:
    return op.gather(op.shape_of(x), _to_i64(axis), _to_i64(0))


def _to_f32(value: Any) -> Node:
    return op.constant(np.array(value, np.float32, order="C"))


def _to_i64(*values: int) -> Node:
    return op.constant(np.array(values, np.int64))
