"""Scoring in several processes of this machine."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from threadpoolctl import threadpool_limits

from reviewsent.errors import ReviewsentError
from reviewsent.scoring.detection import identifier
from reviewsent.scoring.routing import Router
from reviewsent.scoring.scorer import ScoredBatch, Scorer, Texts, Workers

_SECONDS_A_TURN = 0.0002


_scorer: Scorer  # a worker process's own


@contextmanager
def local_workers(scorer: Scorer, count: int) -> Iterator[Workers]:
    # A model's numerical libraries may have started threads, which do not survive a fork.
    context = multiprocessing.get_context("spawn" if scorer.model else None)
    if context.get_start_method() == "fork":
        _load_for_all(scorer.router)
    pool = ProcessPoolExecutor(count, context, initializer=_start, initargs=(scorer,))
    # The workers inherit this, so Ctrl-C reaches only the main process, however early it comes.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        try:
            for _ in range(count):
                pool.submit(int)  # starts a worker
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        yield Workers(lambda texts: pool.submit(_score, texts).result, lambda: count)
    except BrokenProcessPool as error:
        raise ReviewsentError(
            "A scoring process ended unexpectedly, perhaps for lack of memory. Try fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _load_for_all(router: Router) -> None:
    """Forked workers share what is loaded first, and would each load the rest again.

    The identifier is mostly decompression, which runs on an idle core if it gets its turns.
    """
    interval = sys.getswitchinterval()
    sys.setswitchinterval(_SECONDS_A_TURN)
    try:
        with ThreadPoolExecutor(1) as aside:
            aside.submit(identifier)  # should it fail, a worker that needs it will say why
            router.engines()
    finally:
        sys.setswitchinterval(interval)
    gc.freeze()  # or each worker's collector would touch it all, and so copy it


def _start(scorer: Scorer) -> None:
    global _scorer
    _scorer = scorer
    threadpool_limits(1)  # the processes already fill the cores
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "setpgid"):
        # Killed with the whole group while it sends a result, it would leave the pool waiting.
        os.setpgid(0, 0)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _score(texts: Texts) -> ScoredBatch:
    return _scorer(texts)
