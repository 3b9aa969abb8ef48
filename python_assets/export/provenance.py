"""The warehouse's build_info, without local paths or service addresses."""

import json

from duckdb import DuckDBPyConnection

from python_assets.core.path_redaction import redact_model_path


def redact_build_info(connection: DuckDBPyConnection) -> dict[str, str]:
    """Return the redacted build info, and store it in a temporary table for export."""
    build_info = dict(connection.execute("select key, value from build_info").fetchall())
    settings = _redact_settings(json.loads(build_info["settings"]))
    build_info["settings"] = json.dumps(settings, ensure_ascii=False)
    connection.execute("create temporary table redacted_build_info (key varchar, value varchar)")
    connection.executemany("insert into redacted_build_info values (?, ?)", [*build_info.items()])
    return build_info


def _redact_settings(settings: dict[str, object]) -> dict[str, object]:
    """Null values are dropped too, because TOML has no null."""
    redacted: dict[str, object] = {}
    for key, value in settings.items():
        if isinstance(value, dict):
            redacted[key] = _redact_settings(value)
        elif key == "model" and isinstance(value, str):
            # With `base_url` removed, a rerun would send a private model's prompts to OpenAI.
            if not settings.get("base_url"):
                redacted[key] = redact_model_path(value)
        # `base_url` can contain a private host name or a token.
        elif value is not None and key not in ("base_url", "api_key_variable"):
            redacted[key] = value
    return redacted
