"""The recipient's pages behind the wallet's e-mails."""

from infinito.runtime.entry import entry_point
from infinito.wallet.feedback import opt_out_pages
from infinito.wallet.service import Wallet

wire = Wallet.from_settings
handle = opt_out_pages.api.serve
handler = entry_point(wire, handle)
