"""Closes a touch on an outside callback."""

from infinito.nurture.context import Context
from infinito.nurture.feedback import callback_route
from infinito.runtime.entry import entry_point

wire = Context.wire
handle = callback_route.serve
handler = entry_point(wire, handle)
