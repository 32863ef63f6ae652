"""`rsrules test`"""

import click
from rich.console import Console

from reviewsent import output
from reviewsent.authoring.examples import run_own_and_included
from reviewsent.cli import options
from reviewsent.cli.rule_files import named_or_default, rule_files_argument
from reviewsent.engine import Engine
from reviewsent.engine.examples import ExampleResult
from reviewsent.engine.why_not import why_not
from reviewsent.program import load_program
from reviewsent.views.explanation.terminal import print_trace

# One change can break dozens of included examples, mostly in the same way.
_MOST_TRACED = 5


@click.command()
@rule_files_argument
@click.option(
    "--included/--no-included",
    default=True,
    help="Whether to run the examples of included files too, as is the default.",
)
@options.tagger_option
def command(
    rule_files: tuple[str, ...], rules: str | None, included: bool, tagger: str | None
) -> None:
    """Run the `expect` examples of rule files, and show the trace of each failure.

    An example of an included file fails if the rule file breaks it. To change its outcome on
    purpose, write an example of your own with the same text.
    """
    console = output.console_for()
    passed = [
        _test(name, included, tagger, console) for name in named_or_default(rule_files, rules)
    ]
    if not all(passed):
        raise SystemExit(1)


def _test(name: str, included: bool, tagger: str | None, console: Console) -> bool:
    engine = Engine(load_program(name), tagger=tagger)
    entry = engine.program.files[0]
    results, failed_before = run_own_and_included(engine, [entry], tagger)
    own = [one for one in results if one.example.place.file == entry]
    others = [one for one in results if one.example.place.file != entry] if included else []
    failed, broken = ([one for one in some if not one.passed] for some in (own, others))
    for result in broken[:_MOST_TRACED] + failed:
        _print_failure(result, engine, console)
    lines = [f"{one.example.place}: broken too: {_wording(one)}" for one in broken[_MOST_TRACED:]]
    lines.append(f"{name}: {len(own) - len(failed)} passed, {len(failed) + len(broken)} failed")
    if broken:
        lines.append(
            f"It breaks {len(broken)} of the {len(others)} included examples. Where that is meant, "
            "write an example of your own with the same text."
        )
    elif others:
        lines.append(f"It breaks none of the included examples ({len(others)}).")
    if included and failed_before:
        count = output.counted(len(failed_before), "included example")
        lines.append(f"Left out, for failing without {entry.name} too: {count}.")
    console.print("\n".join(lines), soft_wrap=True)
    if not own:
        output.notice(f'{name} has no example. Add a line such as: expect "some text" > 0')
    return not (failed or broken)


def _print_failure(result: ExampleResult, engine: Engine, console: Console) -> None:
    example, rule, _, detail = result
    entry = engine.program.files[0]
    verdict = "failed" if example.place.file == entry else f"broken by {entry.name}"
    console.print(f"{example.place}: {verdict}: it {detail}", style="bold red", soft_wrap=True)
    console.print(f"    {_wording(result)}\n", soft_wrap=True)
    traces = [engine.explain(t) for t in (example.text, example.other) if isinstance(t, str)]
    for trace in traces:
        print_trace(trace, console)
        console.print()
    if rule:
        console.print("\n".join(why_not(engine.program, traces[0], rule.name)), end="\n\n")


def _wording(result: ExampleResult) -> str:
    return result.example.place.source_line.strip()
