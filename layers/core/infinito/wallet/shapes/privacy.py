"""Everything held on one lead."""

from datetime import datetime

from infinito.wallet.shapes.common import Output
from infinito.wallet.shapes.communities import Invite
from infinito.wallet.shapes.leads import Lead
from infinito.wallet.shapes.outreach import Delivery, Send
from infinito.wallet.shapes.scores import Fact, LedgerEntry
from infinito.wallet.shapes.senders import Suppression


class Erasure(Output):
    identity_ref: str
    erased_at: datetime


class LeadExport(Output):
    lead: Lead
    ledger: list[LedgerEntry]
    deliveries: list[Delivery]
    sends: list[Send]
    invites: list[Invite]
    facts: list[Fact]
    suppressions: list[Suppression]
