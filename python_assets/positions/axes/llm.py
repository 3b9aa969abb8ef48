"""Replies from an OpenAI-compatible chat service, cached in the home with their prompts."""

import os
from pathlib import Path
from typing import Any

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.japanese.text import split_sentences
from python_assets.settings.positions import LlmSettings
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import OutputDirectory

REPLIES = OutputDirectory(Path("raw", "anchor_speeches"))
# A refusal returned as ordinary content has one or two sentences, and must not become an anchor.
MIN_SENTENCES = 3
APOLOGIES = ("申し訳", "すみません", "ごめんなさい")
FALLBACK_HINT = "Or set the topic's `speeches_for` and `speeches_against` in kokkai.toml."


def get_reply(context: StepContext, prompt: str, number: int) -> str:
    """Return the model's `number`th reply to `prompt`, requesting it only if it is not cached."""
    settings = context.settings.positions.llm
    request = {"model": settings.model, "prompt": prompt, "number": number}
    path = context.get_path(REPLIES) / f"{hashing.compute_digest(request)}.json"
    if not path.exists():
        files.write_json(path, request | {"reply": _request_speech(settings, prompt)})
    return str(files.read_json(path)["reply"])


def _request_speech(settings: LlmSettings, prompt: str) -> str:
    import openai

    key = _read_api_key(settings)
    try:
        with openai.OpenAI(
            api_key=key or "none",  # the client requires a key, but local services do not
            base_url=str(settings.base_url) if settings.base_url else None,
            timeout=settings.timeout_seconds,
            max_retries=settings.max_retries,
        ) as client:
            completion = client.chat.completions.create(
                model=str(settings.model), messages=[{"role": "user", "content": prompt}]
            )
        return _extract_speech(completion, prompt)
    except openai.APIStatusError as error:
        cause = _describe_status(error.status_code, settings)
    except openai.APIConnectionError:
        cause = "The service did not respond. Check positions.llm.base_url and timeout_seconds."
    except openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError:
        cause = "The response is not a chat completion. Check positions.llm.base_url."
    # Raised outside `except` and without the response body, because some services echo the key.
    raise UserError(f"Cannot get anchor speeches from {settings.model}. {cause} {FALLBACK_HINT}")


def _read_api_key(settings: LlmSettings) -> str:
    variable = settings.api_key_variable
    key = os.environ.get(variable, "").strip()
    if not key and not settings.base_url:
        raise UserError(
            f"positions.llm.model is set, but there is no API key. Set {variable}. {FALLBACK_HINT}"
        )
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{variable} has non-printable or non-ASCII characters. Set it again.")
    return key


def _describe_status(status: int, settings: LlmSettings) -> str:
    if status in (401, 403):
        return f"The service rejected the API key. Check {settings.api_key_variable}."
    if status == 429:
        return "The rate limit or quota is exceeded. Run again later; earlier replies are cached."
    if status >= 500:
        return f"The service failed (HTTP {status}). Run again later; earlier replies are cached."
    return f"The service rejected the request (HTTP {status}). Check `model` and `base_url`."


def _extract_speech(completion: Any, prompt: str) -> str:
    choice = completion.choices[0]
    # Local reasoning models prefix the answer with a <think> block.
    text = (choice.message.content or "").rpartition("</think>")[2].strip()
    if choice.finish_reason == "length":
        cause = "was truncated"
    elif choice.message.refusal or choice.finish_reason == "content_filter":
        cause = "was refused"
    elif text.startswith(APOLOGIES):
        cause = "starts with an apology, and is probably a refusal"
    elif sum(sentence.endswith("。") for sentence in split_sentences(text)) < MIN_SENTENCES:
        cause = f"has under {MIN_SENTENCES} Japanese sentences, and is probably a refusal"
    else:
        return text
    raise UserError(
        f"The reply to “{prompt}” {cause}. Reword the topic's `question`, or set another "
        f"positions.llm.model. {FALLBACK_HINT}"
    )
