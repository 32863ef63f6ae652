"""`rsrules test`"""

import click

from reviewsent import output
from reviewsent.cli import options
from reviewsent.cli.rule_files import named_or_default, rule_files_argument


@click.command()
@rule_files_argument
@click.option(
    "--included",
    is_flag=True,
    help="Also run the examples of included files, which your own rules may rightly change.",
)
@options.tagger_option
def command(
    rule_files: tuple[str, ...], rules: str | None, included: bool, tagger: str | None
) -> None:
    """Run the `expect` examples of rule files, and show the trace of each failure."""
    from reviewsent.engine import Engine
    from reviewsent.engine.examples import run_examples
    from reviewsent.engine.why_not import why_not
    from reviewsent.program import load_program
    from reviewsent.views.explanation.terminal import print_trace

    console = output.console_for()
    any_failed = False
    for name in named_or_default(rule_files, rules):
        engine = Engine(load_program(name), tagger=tagger)
        results = run_examples(engine, included=included)
        failures = [result for result in results if not result.passed]
        for example, rule, _, detail in failures:
            console.print(f"{example.place}: failed: it {detail}", style="bold red", soft_wrap=True)
            console.print(f"    {example.place.source_line.strip()}\n", soft_wrap=True)
            traces = [
                engine.explain(t) for t in (example.text, example.other) if isinstance(t, str)
            ]
            for trace in traces:
                print_trace(trace, console)
                console.print()
            if rule:
                console.print("\n".join(why_not(engine.program, traces[0], rule.name)), end="\n\n")
        console.print(
            f"{name}: {len(results) - len(failures)} passed, {len(failures)} failed", soft_wrap=True
        )
        if not results:
            output.notice(f'{name} has no example. Add a line such as: expect "some text" > 0')
        any_failed |= bool(failures)
    if any_failed:
        raise SystemExit(1)
