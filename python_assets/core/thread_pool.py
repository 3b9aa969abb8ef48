"""An ordered, concurrent map in bounded memory."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Iterator[Result]:
    """Like `map`, but computes up to `threads` items ahead of the consumer."""
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(function, items, buffersize=threads)
    finally:
        # An abandoned generator may be collected in one of the threads, which cannot join itself.
        pool.shutdown(wait=False, cancel_futures=True)
