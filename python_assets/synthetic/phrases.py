"""The sentence templates of the generated parliament, read from phrases.toml."""

import tomllib
from importlib.resources import files
from random import Random
from string import Formatter

PHRASES: dict[str, dict[str, list[str]]] = tomllib.loads(
    files("python_assets.synthetic").joinpath("phrases.toml").read_text(encoding="utf-8")
)

_SLOTS = {
    template: [slot for _, slot, _, _ in Formatter().parse(template) if slot]
    for section in PHRASES.values()
    for templates in section.values()
    for template in templates
}


def render_template(rng: Random, section: str, kind: str, **values: str) -> str:
    """Render a random template of `kind`, filling its {slots} from `values` or else [slots]."""
    template = rng.choice(PHRASES[section][kind])
    slot_values = {
        slot: values[slot] if slot in values else rng.choice(PHRASES["slots"][slot])
        for slot in _SLOTS[template]
    }
    return template.format_map(slot_values)
