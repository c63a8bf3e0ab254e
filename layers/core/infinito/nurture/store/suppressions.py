"""Nurture's suppression list. Change an entry only while holding its address's lock."""

from infinito.sending.suppressions import SuppressionList

# An opt-out that came through an address which the person had before.
EARLIER_ADDRESS = "earlier_address"
REPLIES = ("stop_word", "reply")

_LIST = SuppressionList(
    "recorded_at", "lifted_by", stores_channel=True, weak_sources=(REPLIES, (EARLIER_ADDRESS,))
)
add, lift, in_force = _LIST.add, _LIST.lift, _LIST.in_force
