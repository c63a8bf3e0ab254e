"""The closed sets of words, the same in code, SQL and the API."""

from typing import Literal

LeadState = Literal["engaging", "inactive", "qualified", "student"]
SettableState = Literal["engaging", "inactive", "student"]
ContentStatus = Literal["draft", "published", "archived"]
ConsumptionType = Literal["accessed", "read", "completed"]
InviteState = Literal["none", "pending", "joined", "expired"]

MessageChannel = Literal["email", "whatsapp"]
Channel = Literal["email", "whatsapp", "external"]  # `external`: the caller sent it
SendState = Literal["queued", "sending", "sent", "unknown", "failed", "skipped"]
SuppressionReason = Literal["unsubscribed", "complained", "undeliverable", "wrong_person", "doubtful"]
HIDDEN_NUMBER = "hidden_number"  # the source of a doubt that could be tied to no address

Scope = Literal["admin", "manage", "report_consumption", "read_context", "connector"]
Trigger = Literal["consumption", "points_change", "threshold_change", "state_change", "recomputation"]
