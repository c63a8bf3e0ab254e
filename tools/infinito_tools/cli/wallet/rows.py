"""A table's row for each of a tenant's records."""

from infinito_tools.cli.client import Json
from infinito_tools.cli.wording import counts, moment, words

Row = dict[str, object]


def lead(record: Json) -> Row:
    return {
        "Id": record["identity_ref"],
        "Name": record["name"],
        "State": record["state"],
        "Score": record["score"],
        "Qualified": moment(record["qualified_at"]),
    }


def ledger_entry(record: Json) -> Row:
    return {
        "When": moment(record["recorded_at"]),
        "Kind": record["kind"],
        "Content": record["title"],
        "Change": record["change"],
        "Score": record["score"],
    }


def content(record: Json) -> Row:
    return {"Id": record["id"]} | {
        name.title(): record[name] for name in ("title", "type", "status", "points", "penalty")
    }


def community(record: Json) -> Row:
    invites = {state.title(): count for state, count in record["invites"].items()}
    return {"Id": record["id"], "Name": record["name"], **invites}


def publication(record: Json) -> Row:
    return {
        "When": moment(record["published_at"]),
        "Content": record["content_title"],
        "Community": record["community_name"],
        "Channel": record["channel"],
        "Audience": record["audience_size"],
        "Reach": counts(record["reach"]),
    }


def send(record: Json) -> Row:
    return {
        "Id": record["id"],
        "Lead": record["identity_ref"],
        "Channel": record["channel"],
        "Asked": moment(record["requested_at"]),
        "State": record["state"],
        "Why": words(record["reason"]),
        "Detail": record["detail"],
    }


def fact(record: Json) -> Row:
    return {
        "Id": record["id"],
        "Lead": record["identity_ref"],
        "Score": record["score"],
        "Qualified": moment(record["qualified_at"]),
        "On the bus": moment(record["relayed_at"]) or "not yet",
    }


def breach(record: Json) -> Row:
    return {"Id": record["identity_ref"], "Score": record["score"], "By its ledger": record["ledger_score"]}
