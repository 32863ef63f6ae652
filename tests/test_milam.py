"""MILAM through the commands, on made-up reviews and a tiny encoder with random weights."""

import json
import pickle
import random
import shutil
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from click.testing import CliRunner

from reviewsent.cli.main import main
from reviewsent.models import container, load_model

needs_extra = pytest.mark.skipif(
    not (find_spec("torch") and find_spec("transformers")), reason="needs the milam extra"
)

TOPICS = ["graphs", "speech"]
PRAISE, BLAME, FILLER = "The work is excellent.", "The work is weak.", "I read the work."
ABSTRACT = "We study graphs. We share the code."
WORDS = "the work is excellent weak i read we study share code tests cover graphs speech ."


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("encoder")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS.split()]
    BertTokenizer({piece: n for n, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = BertConfig(vocab_size=len(pieces), num_hidden_layers=1, **sizes)
    BertModel(config).save_pretrained(folder)
    return folder


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def opinions(count, seed=0):
    """One sentence of each review tells its rating."""
    chance = random.Random(seed)
    for number in range(count):
        rating = [2, 9, 5, 6, 1, 10][number // 2 % 6]
        sentences = [PRAISE if rating > 5 else BLAME, *[FILLER] * chance.randint(1, 3)]
        chance.shuffle(sentences)
        yield {
            "paper": f"{seed}-{number // 2}",
            "text": " ".join(sentences) + f" I read {seed}{number}.",
            "abstract": ABSTRACT,
            "rating": rating,
            "confidence": chance.randint(1, 5),
            "decision": "accept" if rating > 5 else "reject",
        }


def matching_topics(count, seed):
    """A review is favourable when its topic is the abstract's, which neither text tells alone."""
    chance = random.Random(seed)
    for number in range(count):
        tested, studied = TOPICS[number % 2], TOPICS[number // 2 % 2]
        abstract = [f"We study {studied}.", "We share the code."]
        chance.shuffle(abstract)
        yield {
            "text": f"The tests cover {tested}. I read {seed}{number}.",
            "abstract": " ".join(abstract),
            "rating": 10 if tested == studied else 1,
        }


def train(folder, rows, encoder, *options, name="milam.model"):
    arguments = ["train", write(folder / "train.jsonl", rows), "-o", folder / name, "--folds", 0]
    arguments += ["--method", "milam", "--rules", "en_reviews", "--encoder", encoder]
    arguments += ["--scale", "1..10", "--classes", 2, "--networks", 1, *options]
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / name


def accuracy(path, rows):
    found = load_model(path).predict([r["text"] for r in rows], [r["abstract"] for r in rows])
    return np.mean(
        [(p.predicted > 0) == (r["rating"] > 5) for p, r in zip(found, rows, strict=True)]
    )


@pytest.fixture(scope="module", params=["published", "default"])
def model(request, encoder, tmp_path_factory):
    """Its encoder's folder is gone once it is trained: the file must hold all that it needs."""
    folder = tmp_path_factory.mktemp("model")
    copy = shutil.copytree(encoder, folder / "encoder")
    options = ("--architecture", request.param, "--networks", 2, "--epochs", 15)
    path = train(folder, opinions(96), copy, *options)
    shutil.rmtree(copy)
    return path


def test_without_the_extra_it_says_what_to_install(tmp_path):
    reviews = write(tmp_path / "reviews.jsonl", opinions(12))
    program = "import sys; sys.modules['torch'] = None; import reviewsent.cli.main as m; m.main()"
    arguments = ["train", reviews, "--method", "milam", "-o", tmp_path / "m"]
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "reviewsent[milam]" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "m").exists()


@needs_extra
@pytest.mark.parametrize("architecture", ["published", "default"])
def test_a_task_that_needs_the_abstract_is_learned_only_with_the_memory(
    architecture, encoder, tmp_path
):
    rows, unseen = list(matching_topics(256, seed=1)), list(matching_topics(80, seed=2))
    options = ("--architecture", architecture, "--epochs", 30)
    assert accuracy(train(tmp_path, rows, encoder, *options), unseen) >= 0.95
    assert accuracy(train(tmp_path, rows, encoder, *options, "--no-memory"), unseen) <= 0.6


@needs_extra
def test_a_missing_abstract_is_no_signal(encoder, tmp_path):
    rows = [
        {"text": f"I read {n}.", "abstract": ABSTRACT if n % 2 else "", "rating": 1 + n % 2 * 9}
        for n in range(256)
    ]
    trained = load_model(train(tmp_path, rows, encoder, "--epochs", 15))
    without, given = trained.predict(["I read 999."] * 2, ["", ABSTRACT])
    assert without.probabilities[1] == pytest.approx(0.5, abs=0.15)
    assert given.probabilities[1] == pytest.approx(0.5, abs=0.15)


@needs_extra
def test_score_and_evaluate_use_the_model(model, rsrules, tmp_path):
    rows = list(opinions(24, seed=3))
    reviews = write(tmp_path / "new.jsonl", rows)
    scored = rsrules("score", reviews, "--model", model, "--format", "jsonl").stdout
    predicted = [json.loads(line)["predicted"] for line in scored.splitlines()]
    assert predicted == [1 if row["rating"] > 5 else -1 for row in rows]
    assert rsrules("evaluate", reviews, "--model", model).exit_code == 0


@needs_extra
def test_explain_adds_up_and_finds_the_polar_sentences(model, rsrules):
    text = f"{PRAISE} We share the code. {BLAME}"
    arguments = ("explain", text, "--model", model, "--abstract", ABSTRACT)
    found = json.loads(rsrules(*arguments, "--format", "json").stdout)["model"]
    praise, repeat, blame = found["sentences"]
    assert praise["polarity"] > 0 > blame["polarity"]
    assert repeat["closest"] == "We share the code."
    assert sum(repeat["attention"]) == pytest.approx(1)
    assert sum(one["weight"] for one in found["sentences"]) == pytest.approx(1)
    [prediction] = load_model(model).predict([text], [ABSTRACT])
    assert sum(one["delta"] for one in found["sentences"]) == pytest.approx(prediction.value)
    assert "A2  We share the code." in rsrules(*arguments).stdout


@needs_extra
def test_neighbours_and_padding_change_nothing(model):
    texts = [PRAISE, f"{FILLER} {BLAME} " * 20, "", "?!", "\ud83d weak " * 400, f"{BLAME} {PRAISE}"]
    abstracts = ["", ABSTRACT * 9, ABSTRACT, " ", "We study speech.", "We study graphs."]
    trained = load_model(model)
    together = [one.value for one in trained.predict(texts, abstracts)]
    alone = [trained.predict([t], [a])[0].value for t, a in zip(texts, abstracts, strict=True)]
    assert together == pytest.approx(alone, abs=1e-5)
    assert trained.predict([PRAISE])[0].value == pytest.approx(alone[0])
    copy = pickle.loads(pickle.dumps(trained))
    assert [one.value for one in copy.predict(texts, abstracts)] == together


@needs_extra
def test_the_convolution_equals_torchs_own():
    import torch

    from reviewsent.models.milam.network import Convolution, NetworkShape

    vectors, codes = torch.randn(9, 6), [np.array([1, 2, 3, 2, 8]), np.array([4]), np.array([0, 5])]
    layer = Convolution(NetworkShape(2, 6, 0, memory=False, hidden=4), vectors)
    kernel = layer.filters.weight.view(3, 4, 6).permute(1, 2, 0)
    plain = [torch.nn.functional.pad(vectors[code].T, (0, 2)) for code in codes]
    expected = torch.stack([torch.conv1d(one, kernel, layer.bias).tanh().amax(1) for one in plain])
    found = layer(codes)
    torch.testing.assert_close(found, expected)
    gradients = (torch.autograd.grad(one.sum(), layer.filters.weight) for one in (found, expected))
    torch.testing.assert_close(*gradients)


@needs_extra
def test_the_seed_decides_the_model(encoder, tmp_path):
    first, again, other = (
        train(tmp_path, opinions(24), encoder, "--epochs", 2, "--seed", seed).read_bytes()
        for seed in (1, 1, 2)
    )
    assert first == again != other


@needs_extra
def test_classes_that_training_lacked_are_never_predicted(encoder, tmp_path):
    rows = [{"text": PRAISE, "rating": 10}, {"text": BLAME, "rating": 1}]
    path = train(tmp_path, rows, encoder, "--classes", 5, "--networks", 3, "--epochs", 2)
    [found] = load_model(path).predict([FILLER], [ABSTRACT])
    assert found.probabilities[-2] + found.probabilities[2] == pytest.approx(1)


@needs_extra
@pytest.mark.parametrize("missing", ["model.safetensors", "config.json", "tokenizer.json"])
def test_an_incomplete_encoder_is_named(missing, encoder, rsrules, tmp_path):
    (shutil.copytree(encoder, tmp_path / "partial") / missing).unlink()
    reviews = write(tmp_path / "reviews.jsonl", opinions(12))
    result = rsrules("train", reviews, "--method", "milam", "--encoder", "partial", "-o", "m")
    assert result.exit_code == 1
    assert "'partial' could not be loaded" in result.stderr


@needs_extra
@pytest.mark.parametrize("damage", [{"hidden": 10**6}, {"features": 1}, {"memory": False}])
def test_a_damaged_model_is_refused(damage, model, rsrules, tmp_path):
    document, arrays = container.unpack(model)
    document["settings"]["shape"] |= damage
    (tmp_path / "damaged").write_bytes(container.pack(document, arrays))
    result = rsrules("explain", PRAISE, "--model", "damaged")
    assert result.exit_code == 1
    assert "damaged" in result.stderr


@needs_extra
def test_reproduce_runs_every_experiment(encoder, rsrules, tmp_path):
    years = [write(tmp_path / f"year{seed}.jsonl", opinions(36, seed)) for seed in (1, 2)]
    venue = [row | {"rating": (row["rating"] + 1) // 2} for row in opinions(12, seed=3)]
    sentences = [
        {"paper": f"1-{paper}", "text": f"{text[:-1]} {paper}.", "polarity": polarity}
        for paper in range(6)
        for text, polarity in ((PRAISE, "positive"), (BLAME, "negative"), (FILLER, "neutral"))
    ]
    result = rsrules(
        *("reproduce", *years, write(tmp_path / "venue.jsonl", venue), "--format", "md"),
        *("--sentences", write(tmp_path / "sentences.jsonl", sentences)),
        *("--encoder", encoder, "--folds", 2, "--epochs", 2, "--networks", 1),
    )
    assert result.exit_code == 0, result.stderr
    assert result.stdout.count("## ") == 8
    assert "Not run" not in result.stdout
    assert "| the reviewers' ratings / 10 | 1.000 | 1.000 | 1.000 |" in result.stdout
