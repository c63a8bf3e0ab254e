"""Nurture's suppression list. Change an entry only while holding its address's lock."""

from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.sending.suppressions import EARLIER_ADDRESS, SuppressionList

REPLIES = ("stop_word", "reply")
UNSIGNED_LINK = "legacy_link"

_LIST = SuppressionList(
    "recorded_at",
    "lifted_by",
    stores_channel=True,
    opt_outs=(*OPT_OUTS, Reason.OPT_OUT_HELD),
    weak_sources=(REPLIES, (EARLIER_ADDRESS,), (UNSIGNED_LINK,)),
)
add, lift, in_force = _LIST.add, _LIST.lift, _LIST.in_force
has_outlived_its_cause = _LIST.has_outlived_its_cause
