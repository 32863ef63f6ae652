"""A running workbench, with the files that it is opened on."""

import http.client
import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

from rated_samples import write_reviews

RULES = """\
lexicon "words.yaml"

# Denial turns an opinion round.
rule negate:
    when "no"
    on next 2
    then flip
    expect "no es claro" < 0
"""
LEXICON = """\
# Kept as it is.
praise:
  adjectives:
    1: [claro, bueno]  # mild
clarity:
  adjectives:
    2: [nítido]
"""
MARKUP = '<img src=x onerror="document.title=1"> no es bueno'
REVIEWS = [("Es claro.", 5), ("No es claro.", 1), ("Es lioso.", 1), (MARKUP, 2), ("Ya \ud83d.", 3)]


class Bench:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        self.rules, self.lexicon = folder / "mine.rules", folder / "words.yaml"
        self.reset()

    def reset(self):
        self.rules.write_text(RULES, encoding="utf-8")
        self.lexicon.write_text(LEXICON, encoding="utf-8")
        (self.folder / "more.yaml").unlink(missing_ok=True)

    def ask(self, action, body=None, **headers):
        url = urlsplit(self.address)
        connection = http.client.HTTPConnection(url.hostname, url.port)
        headers = {"Authorization": f"Bearer {url.fragment}", **headers}
        connection.request("POST", f"/api/{action}", json.dumps(body or {}), headers)
        with connection.getresponse() as response:
            answer = response.status, json.load(response)
        connection.close()
        return answer


@contextmanager
def started(folder, *args):
    program = "from reviewsent.cli.main import main; main()"
    command = [sys.executable, "-c", program, "workbench", "--no-browser", *args]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def on_rated_reviews(folder):
    bench = Bench(folder.resolve(), "")
    # It starts on a file with a mistake, and must find the lexicon all the same.
    bench.rules.write_text(RULES + "rule ???\n", encoding="utf-8")
    write_reviews(folder / "rated.jsonl", [{"text": t, "rating": r} for t, r in REVIEWS])
    with started(folder, "mine.rules", "--corpus", "rated.jsonl") as bench.address:
        yield bench
