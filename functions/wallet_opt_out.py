"""The recipient's pages behind the wallet's e-mails."""

from typing import Any

from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.wallet.feedback import opt_out_pages
from infinito.wallet.service import Wallet

wire = Wallet.from_settings


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    return opt_out_pages.api.serve(event, context, wallet)


handler = entry_point(wire, handle)
