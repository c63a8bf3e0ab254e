"""Writes the results as a CSV file."""

from collections.abc import Callable, Iterator

from infinito.nurture.operating.results import RATED, Dimension, Results, Tally
from infinito.runtime.translatable import _

TITLES: dict[Dimension, str] = {
    "cluster": _("Cluster"),
    "channel": _("Channel"),
    "kind": _("Kind"),
    "owner": _("Owner"),
    "writer": _("Writer"),
    "content": _("Content"),
}
COLUMNS = {
    "sent": _("Sent"),
    "replies": _("Replies"),
    "opt_outs": _("Opt-outs"),
    "bounces": _("Bounces"),
    "deals_opened": _("Deals opened within 60 days (association, not cause)"),
    "deals_won": _("Deals won within 60 days (association, not cause)"),
    "interested": _("Interested"),
    "clicks": _("Clicks"),
    "spent_usd": _("Spent (US$)"),
}


def as_csv(
    found: Results,
    say: Callable[[str], str] = str,
    name: Callable[[Dimension, str | None, str | None], str | None] = lambda dimension, key, name: name,
    *,
    decimal_comma: bool = False,
) -> str:
    """Return the file. `say` and `name` word its fixed texts and its groups in another language."""
    from infinito.files import csv_lines  # its readers are slow to import

    currencies = list(found.total.revenue)
    headings = [
        *(_("Breakdown"), _("Group"), *COLUMNS.values()),
        *(_("%(figure)s per 100 sent", figure=COLUMNS[rated]) for rated in RATED),
        _("Small sample"),
        *(_("Revenue in %(currency)s (association, not cause)", currency=each) for each in currencies),
    ]

    def figures(tally: Tally) -> list[object]:
        return [
            *(getattr(tally, column) for column in COLUMNS),
            *(round(100 * tally.rates[rated], 2) for rated in RATED),
            say(_("yes") if tally.small_sample else _("no")),
            *(tally.revenue.get(currency, 0) for currency in currencies),
        ]

    def rows() -> Iterator[list[object]]:
        yield [say(_("Total")), f"{found.since} / {found.until}", *figures(found.total)]
        for dimension, title in TITLES.items():
            for group in found.by(dimension):
                yield [say(title), name(dimension, group.key, group.name), *figures(group)]

    return "".join(csv_lines([say(heading) for heading in headings], rows(), decimal_comma=decimal_comma))
