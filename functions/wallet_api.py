"""The wallet's API."""

from infinito.runtime.entry import entry_point
from infinito.wallet.api import app
from infinito.wallet.service import Wallet

wire = Wallet.from_settings
handle = app.serve
handler = entry_point(wire, handle)
