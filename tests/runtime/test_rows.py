from typing import NamedTuple

from infinito.runtime.rows import from_row
from infinito.sending.channels import Channel


class Booking(NamedTuple):
    channel: Channel
    other: Channel | None = None
    note: str = ""


def test_a_row_gives_members_of_enumerations_and_loses_unknown_columns():
    both = from_row(Booking, {"channel": "email", "other": "whatsapp", "note": "email", "added_later": 1})
    one = from_row(Booking, {"channel": "email", "other": None})

    assert [type(value) for value in both] == [Channel, Channel, str]
    assert one == Booking(Channel.EMAIL)
