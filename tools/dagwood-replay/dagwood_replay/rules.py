"""Shows a rule at work: an improvement by turning it off, a required step by its DAGs."""

from collections import Counter

from dagwood_cc.errors import Failure

from .compiler import Compiler, Outcome, listing, mnemonics
from .page import Page


def compile_with_rule(compiler: Compiler) -> Outcome:
    """Compiles the input, in which the episode's rule must fire."""
    outcome = compiler.compile("-verify-each", "-stats")
    if compiler.episode.name not in outcome.counts():
        raise Failure(f"the rule does not fire on {compiler.target}")
    return outcome


def show_improvement(compiler: Compiler, page: Page) -> None:
    """Prints the assembly without and with the rule, and counts the difference."""
    rule = compiler.episode.name
    after = compile_with_rule(compiler)
    before = compiler.compile("-verify-each", "-stats", f"-disable-rule={rule}")
    page.heading(f"Assembly for {compiler.target}")
    page.columns((f"without {rule}", "with it"), listing(before.output), listing(after.output))

    old, new = Counter(mnemonics(before.output)), Counter(mnemonics(after.output))
    differences = [(f"  {name}", old[name], new[name]) for name in sorted(old | new)]
    for figure in filter(None, compiler.episode.optional("figures").splitlines()):
        differences.append((figure, before.counts().get(figure, 0), after.counts().get(figure, 0)))
    differences = [row for row in differences if row[1] != row[2]]
    page.table(
        ("without", "with"),
        [
            (f"firings of {rule}", 0, after.counts()[rule]),
            ("instructions", sum(old.values()), sum(new.values())),
            *differences,
        ],
    )
    if not differences:
        raise Failure(f"the rule makes no measurable difference on {compiler.target}")


def show_step(compiler: Compiler, page: Page) -> None:
    """Prints the DAG before and after legalization, and the assembly that it leads to."""
    outcome = compile_with_rule(compiler)
    before = compiler.compile(f"-stop-after={compiler.episode.setting('after')}")
    after = compiler.compile("-stop-after=legalize")
    page.heading(f"The DAG for {compiler.target}")
    page.columns(
        ("before legalization", "after it"), before.output.splitlines(), after.output.splitlines()
    )
    page.excerpt(f"Assembly for {compiler.target}", "\n".join(listing(outcome.output)))
    firings = outcome.counts()[compiler.episode.name]
    page.write(f"\nFirings of {compiler.episode.name}: {firings}. Legal code needs it.")
