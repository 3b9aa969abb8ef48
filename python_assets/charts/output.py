"""Figures in <home>/figures, each as Vega-Lite, SVG, PDF and PNG."""

from pathlib import Path
from typing import Any

from python_assets.charts.figure_manifest import (
    list_saved_files,
    register_files,
    remove_saved_files,
)
from python_assets.charts.fonts import embed_japanese_font, register_font
from python_assets.core import files
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import OutputDirectory

# A step that saves figures or tables declares this output and the setting `synthetic`.
FIGURES = OutputDirectory(Path("figures"))
SUFFIXES = (".vl.json", ".svg", ".pdf", ".png")


def save_figure(context: StepContext, name: str, chart: Any) -> Path:
    """Render an Altair chart unless its saved specification is unchanged. Return the PNG path."""
    import altair as alt
    import vl_convert

    paths = [context.get_path(FIGURES) / f"{name}{suffix}" for suffix in SUFFIXES]
    spec_file, svg_file, pdf_file, png_file = paths
    register_files(context.get_path(FIGURES), paths)
    if context.settings.synthetic:
        chart = alt.vconcat(chart, title="Synthetic data")
    spec = chart.to_json(validate=False, ensure_ascii=False, indent=None)
    is_rendered = all(path.exists() for path in paths)
    if not (is_rendered and spec_file.read_bytes() == spec.encode()):
        register_font()
        svg = embed_japanese_font(vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]))
        files.write_bytes(svg_file, svg.encode())
        files.write_bytes(pdf_file, vl_convert.svg_to_pdf(svg))
        files.write_bytes(png_file, vl_convert.svg_to_png(svg, scale=1.5))
        files.write_bytes(spec_file, spec.encode())
    return png_file


def remove_figure(context: StepContext, name: str) -> None:
    """Remove a figure that can no longer be rendered, so that it does not show stale data."""
    directory = context.get_path(FIGURES)
    remove_saved_files(directory, (directory / f"{name}{suffix}" for suffix in SUFFIXES))


def remove_stale_figures(context: StepContext, prefix: str, current_pngs: list[Path]) -> None:
    """Remove the saved files that start with `prefix`, except those named like `current_pngs`."""
    directory, current_names = context.get_path(FIGURES), {png.stem for png in current_pngs}
    saved = list_saved_files(directory, prefix)
    remove_saved_files(directory, (p for p in saved if p.name.split(".")[0] not in current_names))
