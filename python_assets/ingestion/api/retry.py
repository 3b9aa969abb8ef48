"""The retry policy of all downloads: exponential backoff, extended by Retry-After."""

from collections.abc import Callable

import tenacity

from python_assets.core.logging import log
from python_assets.ingestion.api.transport import TransientError

MAX_RETRY_AFTER_SECONDS = 3600
MAX_CONNECT_ATTEMPTS = 3


def call_with_retries[T](request: Callable[[], T], max_attempts: int, pause_seconds: float) -> T:
    """Call `request` until it raises no `TransientError`, or re-raise the last one."""
    backoff = tenacity.wait_exponential(multiplier=2 * pause_seconds, max=40 * pause_seconds)

    def should_stop(state: tenacity.RetryCallState) -> bool:
        error = _get_error(state)
        if error.retry_after > MAX_RETRY_AFTER_SECONDS:
            raise TransientError(
                f"{error} with a Retry-After of {error.retry_after:,.0f} s, which exceeds the "
                f"limit of {MAX_RETRY_AFTER_SECONDS:,} s"
            )
        # An offline machine or a wrong URL is reported early.
        limit = min(max_attempts, MAX_CONNECT_ATTEMPTS) if error.is_unreachable else max_attempts
        return state.attempt_number >= limit

    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(TransientError),
        stop=should_stop,
        wait=lambda state: max(backoff(state), _get_error(state).retry_after),
        before_sleep=lambda state: log.warning(
            f"Request failed: {_get_error(state)}. Retrying in {state.upcoming_sleep:.0f} s."
        ),
        reraise=True,
    )(request)


def _get_error(state: tenacity.RetryCallState) -> TransientError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, TransientError)
    return error
