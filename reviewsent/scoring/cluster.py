"""Scoring on a Dask cluster. The rules travel with the work, so workers need no files."""

import logging
import pickle
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cached_property, partial
from importlib.metadata import version
from typing import Any

from reviewsent.errors import ReviewsentError
from reviewsent.scoring.scorer import ScoredBatch, Scorer, Texts, Workers

_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 60


class _Parcel:
    """A scorer that a worker unpacks once, and forgets with its words when the run ends."""

    def __init__(self, release: str, pickled: bytes) -> None:
        self._release, self._pickled = release, pickled
        self._lock = threading.Lock()  # an engine serves one thread at a time

    def __reduce__(self) -> tuple[Any, ...]:
        return _Parcel, (self._release, self._pickled)

    def score(self, texts: Texts) -> ScoredBatch:
        with self._lock:
            return self._scorer(texts)

    @cached_property
    def _scorer(self) -> Scorer:
        if (found := version("reviewsent")) != self._release:
            raise ReviewsentError(
                f"A worker has reviewsent {found} and this machine has {self._release}, "
                "so their scores could differ. Install the same release on both."
            )
        scorer: Scorer = pickle.loads(self._pickled)
        return scorer


@contextmanager
def cluster_workers(scorer: Scorer, address: str) -> Iterator[Workers]:
    try:
        import distributed
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        raise ReviewsentError("--scheduler needs Dask: pip install 'reviewsent[dask]'") from error
    dask: Any = distributed
    pickled = pickle.dumps(scorer)
    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ReviewsentError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    try:
        with _without_logging(), client:
            # A task, not scattered data: the scheduler can redo it for a worker that is lost.
            parcel = client.submit(_Parcel, version("reviewsent"), pickled, pure=False)

            def submit(texts: Texts) -> Callable[[], ScoredBatch]:
                # Dask looks inside tuples and lists for task keys, but not inside a partial.
                task = partial(_Parcel.score, texts=texts)
                future = client.submit(task, parcel, key=f"rsrules-{uuid.uuid4().hex}")
                return partial(_result, client, future)

            yield Workers(submit, lambda: len(client.nthreads()))
    except (CancelledError, CommClosedError, dask.KilledWorker) as error:
        raise ReviewsentError(f"The Dask cluster at {address} gave up: {error}") from error
    except (ImportError, RuntimeError) as error:
        raise ReviewsentError(
            f"The Dask cluster at {address} cannot run the job. Its scheduler and workers need "
            f"the same Python, Dask and reviewsent as this machine. ({error})"
        ) from error


@contextmanager
def _without_logging() -> Iterator[None]:
    """Dask logs a traceback for each fault that is reported here in a sentence."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _result(client: Any, future: Any) -> ScoredBatch:
    while True:
        try:
            scored: ScoredBatch = future.result(timeout=_SECONDS_WITHOUT_WORKERS)
        except TimeoutError:
            if not client.nthreads():
                raise ReviewsentError("The Dask cluster has no workers.") from None
        else:
            return scored
