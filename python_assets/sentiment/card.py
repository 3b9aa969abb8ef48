"""A model's card, as the README that the Hugging Face hub shows."""

from typing import Any

import pandas as pd

from python_assets.inference.registry import SavedModel

TEMPLATE = """\
---
pipeline_tag: text-classification
tags: [kokkai-lens, sentiment, parliamentary-speech]
---

# {model_id}

A Kokkai Lens sentiment model, after Matsuo and Fukumoto (doi:10.1017/psrm.2025.10048). Its score is
100 times the probability that a speech is spoken in favour. Load it with `kokkai model load`: the
encoder alone, in transformers, skips the text rules and any blend, and gives other scores.

## Data

{source}. Trained at {trained_at}.

{counts}

`card.json` lists each text's ID by split.

## Settings

{settings}

## Metrics

{metrics}

## Limits

- It learnt from set speeches that declare a stance. These metrics do not measure it on questions.
- Party is close to the label. Compare it with the party baselines, and read the AUC within parties.
- Metrics on a few hundred texts are uncertain by several points, and those of a decade by more.
- A score is of the words, not the vote: a grudging speech in favour scores low.
- Scores are comparable only within one model. On two machines they agree closely only if both
  set `encoder.precision = "fp32"`.
- The encoder keeps its own licence. An n-gram table holds three-character pieces of the texts.
"""


def render_model_card(model: SavedModel) -> str:
    card = model.card
    return TEMPLATE.format(
        model_id=model.model_id,
        source=card["source"],
        trained_at=card["trained_at"],
        counts=_to_markdown(pd.DataFrame(card["counts"])),
        settings=_to_markdown(pd.DataFrame(card["settings"].items(), columns=["setting", "value"])),
        metrics=render_metrics_table(card["metrics"]),
    )


def render_metrics_table(metrics: list[dict[str, Any]]) -> str:
    """Return Table 1 and the baselines as Markdown, followed by the paired differences."""
    rows = pd.DataFrame(metrics).astype({"value": float}).round(3)
    tables = (
        group.pivot(index=["subset", "measure", "n"], columns="metric", values="value")
        for _, group in rows.groupby(rows["measure"].str.contains("_minus_"))
    )
    return "\n\n".join(_to_markdown(table.reset_index()) for table in tables)


def _to_markdown(table: pd.DataFrame) -> str:
    body = [["" if pd.isna(cell) else str(cell) for cell in row] for row in table.to_numpy(object)]
    lines = [list(table.columns), ["---"] * table.shape[1], *body]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
