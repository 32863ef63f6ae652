"""`score` as a real process: interrupted, out of space, cut off, and on a cluster."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from reviewsent.shipped import ROOT

SCORE = [sys.executable, "-c", "from reviewsent.cli.main import run; run()", "score"]
OWN_RULES = ["--rules", "mine.rules", "--format", "jsonl"]
REVIEWS = "".join(json.dumps({"text": "chulo " * (n % 9)}) + "\n" for n in range(14_000)).encode()


@pytest.fixture
def start(rsrules):
    Path("words.yaml").write_text("praise:\n  words:\n    1: [chulo]\n")
    Path("mine.rules").write_text('lexicon "words.yaml"\n')
    Path("reviews.jsonl").write_bytes(REVIEWS)
    started = []

    def run(*args, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        # A shell starts background jobs with Ctrl-C ignored, which the command would inherit.
        options.setdefault("preexec_fn", lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        command = [*SCORE, *OWN_RULES, *args]
        started.append(subprocess.Popen(command, start_new_session=True, **pipes | options))
        return started[-1]

    yield run
    for process in started:
        with process:
            process.kill()


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("gave up waiting")


def feed_until_it_writes(process):
    """Returns how many times the reviews were sent."""
    for sent in range(1, 100):
        process.stdin.write(REVIEWS)
        process.stdin.flush()
        if any(draft.stat().st_size for draft in Path().glob(".*.part")):
            return sent
    pytest.fail("nothing was written")


def halfway(start, *args):
    """A run that has written rows to its draft of out.jsonl, and waits for more input."""
    process = start("--input-format", "jsonl", "-o", "out.jsonl", *args)
    feed_until_it_writes(process)
    return process


def assert_failed_cleanly(process, message=""):
    errors = process.communicate(timeout=60)[1].decode()
    assert process.returncode != 0
    assert message in errors and "Traceback" not in errors and "Exception" not in errors
    assert not list(Path().glob(".*.part")) and not Path("out.jsonl").exists()


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_nothing(start, jobs, stop):
    process = halfway(start, "--jobs", jobs)
    workers = psutil.Process(process.pid).children()
    os.killpg(process.pid, stop)
    assert_failed_cleanly(process)
    assert not psutil.wait_procs(workers, timeout=30)[1]


def test_a_lost_process_is_an_error(start):
    process = halfway(start, "--jobs", "2")
    workers = psutil.Process(process.pid).children()
    workers[-1].kill()
    wait_until(lambda: not workers[-1].is_running())
    assert_failed_cleanly(process, "ended unexpectedly")


@pytest.mark.parametrize("chosen", ["jsonl", "parquet"])
def test_a_full_disk(start, chosen):
    def allow_little():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    args = ["reviews.jsonl", "-o", "out.jsonl", "--format", chosen]
    assert_failed_cleanly(start(*args, preexec_fn=allow_little), "Cannot write out.jsonl")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Linux only")
def test_a_full_standard_output(start):
    Path("one.txt").write_text("chulo")
    with Path("/dev/full").open("w") as full:
        assert_failed_cleanly(start("one.txt", stdout=full), "No space left")


def test_a_closed_pipe_ends_quietly(start):
    process = start("reviews.jsonl", "--jobs", "2")
    assert json.loads(process.stdout.readline())["id"] == "1"
    process.stdout.close()
    assert process.stderr.read().splitlines() == [b"reviews.jsonl: text from 'text'."]


def test_dev_stdout_appends_where_the_shell_does(start):
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        assert start("reviews.jsonl", "-o", "/dev/stdout", stdout=log).wait() == 0
    assert Path("log").read_text().startswith('earlier\n{"id": "1"')


@pytest.fixture
def cluster(tmp_path_factory):
    with LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("workers"),
    ) as started:
        yield started


def test_a_cluster_without_the_rule_files_that_loses_a_worker(start, rsrules, cluster):
    process = start(
        "--input-format", "jsonl", "--scheduler", cluster.scheduler_address, "-o", "out.jsonl"
    )
    # The client has read its files once it connects; no worker may find them after that.
    wait_until(lambda: cluster.scheduler.tasks)
    hidden = {name: Path(name).rename(f"{name}.hidden") for name in ("mine.rules", "words.yaml")}
    sent = feed_until_it_writes(process)
    busiest = max(cluster.scheduler.workers.values(), key=lambda worker: len(worker.has_what))
    os.kill(cluster.workers[busiest.name].pid, signal.SIGKILL)
    errors = process.communicate(REVIEWS, timeout=120)[1]
    assert process.returncode == 0, errors
    wait_until(lambda: not cluster.scheduler.tasks)
    for name, path in hidden.items():
        path.rename(name)
    Path("all.jsonl").write_bytes(REVIEWS * (sent + 1))
    assert Path("out.jsonl").read_text() == rsrules("score", "all.jsonl", *OWN_RULES).stdout


def test_a_model_scores_alike_on_a_cluster(rsrules, cluster):
    sample = ROOT / "examples" / "reviews.csv"
    assert rsrules("train", sample, "--classes", 3, "-o", "m.model").exit_code == 0
    call = ["score", sample, "--model", "m.model", "--format", "jsonl"]
    shared = rsrules(*call, "--scheduler", cluster.scheduler_address)
    assert "predicted" in shared.stdout and shared.stdout == rsrules(*call).stdout
