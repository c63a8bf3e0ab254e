"""A preview in the terminal."""

from infinito.nurture.forecast.summary import CHANNEL_NAMES
from infinito.nurture.rules.clusters import NAMES
from infinito_tools.cli import terminal
from infinito_tools.cli.forecast_view import print_forecasts
from infinito_tools.onboarding.preview.findings import PROBLEMS
from infinito_tools.onboarding.preview.report import Preview

CLUSTER_NAMES = {**{str(number): f"{number} {name}" for number, name in NAMES.items()}, "none": "No cluster"}


def print_preview(preview: Preview) -> None:
    clusters = preview.clusters
    terminal.heading(f"Clusters of {preview.people:,} people")
    terminal.table(
        {"Cluster": name, "Ours": clusters.ours[key], "By Pipedrive's last activity": clusters.pipedrive[key]}
        for key, name in CLUSTER_NAMES.items()
    )
    if clusters.differing:
        terminal.say(
            f"They differ for {clusters.differing:,}. Pipedrive counts a nurturing message as "
            "activity, and we do "
            "not; for a person with no activity, we go by the day they were added."
        )

    terminal.heading("Unreachable, odd and duplicate people")
    terminal.table(
        {"Problem": PROBLEMS.get(name, name), "People": people.count, "First ids": people.person_ids}
        for name, people in preview.problems.items()
        if people.count
    )
    terminal.heading("Open activities to take over")
    terminal.table(
        {
            "Channel": CHANNEL_NAMES[channel],
            "Open": each.open,
            "Overdue": each.overdue,
            "Duplicates": each.duplicates,
        }
        for channel, each in preview.open_activities.items()
        if each.open
    )
    terminal.say()
    print_forecasts({"your policy": preview.forecast}, "an ignition of everyone")

    for sample in preview.samples:
        to = ", ".join(filter(None, (sample.name, sample.organization)))
        terminal.heading(f"{CHANNEL_NAMES[sample.channel]} to {to} (person {sample.person_id})")
        about = f"{CLUSTER_NAMES[str(sample.cluster or 'none')]}; {sample.kind}; written by {sample.writer}"
        terminal.fields({"About": about, "Subject": sample.subject, "Text": sample.text, "Link": sample.link})
        if sample.fallback:
            terminal.say(f"The templates took over: {sample.fallback}", "yellow")

    terminal.say()
    for remark in preview.remarks:
        terminal.say(remark, "yellow")
    cost = f" and US$ {preview.model_usd:.4f} of the model's credit" if preview.model_usd else ""
    terminal.say(
        f"Nothing was written or sent. It cost {preview.tokens_spent:,} Pipedrive tokens{cost}.", "bold"
    )
