from pathlib import Path
from typing import Annotated, Literal

import typer

from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.storage.home import Home

app = typer.Typer(description="Share the sentiment model, or train one on your own labelled texts.")

MODEL_CHANGED_MESSAGE = (
    "%s is now in use. `kokkai score --scorer bert` uses it immediately; `kokkai run` rescores the "
    "speeches."
)


@app.command("save")
def export_model(
    directory: Annotated[Path, typer.Argument(description="A new or empty directory.")],
) -> None:
    """Copy the sentiment model and its card into a directory, to send or to upload to the hub."""
    from python_assets.sentiment.model_transfer import save_model

    log.info("Saved %s in %s.", save_model(Home.open(), directory).model_id, directory)


@app.command("load")
def import_model(
    source: Annotated[
        str, typer.Argument(description="A saved directory, or a hub name[@revision].")
    ],
) -> None:
    """Use a saved sentiment model in this home. Earlier models stay in its models directory."""
    from python_assets.sentiment.model_transfer import load_model

    log.info(MODEL_CHANGED_MESSAGE, load_model(Home.open(), source).model_id)


@app.command("train")
def train_model(
    file: Annotated[
        Path, typer.Argument(description="CSV or JSON Lines with `text` and `stance`.")
    ],
    language: Annotated[
        Literal["japanese", "other"],
        typer.Option(description="How sentences are split and masked."),
    ],
    mask: Annotated[
        list[str] | None, typer.Option(description="Mask words with this prefix. May repeat.")
    ] = None,
) -> None:
    """Train the sentiment model on your own texts, labelled pro or con, and print its metrics."""
    from python_assets.ingestion.score_input import read_texts
    from python_assets.sentiment import card, custom_labels, preprocessing

    if mask and (language == "japanese" or not all(map(str.strip, mask))):
        raise UserError("`--mask` needs a non-blank word prefix, and `--language other`.")
    home, reader = Home.open(), preprocessing.Preprocessor(language, mask or ())
    model = custom_labels.train_custom_model(
        home, custom_labels.parse_labelled_texts(*read_texts(file), reader), reader
    )
    print(card.render_metrics_table(model.card["metrics"]))
    log.info(MODEL_CHANGED_MESSAGE, model.model_id)
