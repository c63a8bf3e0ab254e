"""Nurture's suppression list. Change an entry only while holding its address's lock."""

from infinito.sending.suppressions import SuppressionList

_LIST = SuppressionList("recorded_at", "lifted_by", stores_channel=True)
add, lift, in_force = _LIST.add, _LIST.lift, _LIST.in_force
