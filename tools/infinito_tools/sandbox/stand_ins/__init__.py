"""Stand-ins for the outside services. Each refuses what the real one refuses."""

from infinito_tools.sandbox.loopback import Response, json_response, text_response
from infinito_tools.sandbox.stand_ins.base import Message, Webhook
from infinito_tools.sandbox.stand_ins.chatwoot import Chatwoot
from infinito_tools.sandbox.stand_ins.make import Make
from infinito_tools.sandbox.stand_ins.model import Model, model_error
from infinito_tools.sandbox.stand_ins.pipedrive import Pipedrive
from infinito_tools.sandbox.stand_ins.ses import Ses, ses_error

__all__ = [
    "Chatwoot",
    "Make",
    "Message",
    "Model",
    "Pipedrive",
    "Response",
    "Ses",
    "Webhook",
    "json_response",
    "model_error",
    "ses_error",
    "text_response",
]
