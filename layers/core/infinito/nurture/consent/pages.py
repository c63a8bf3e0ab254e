"""Nurture's recipient pages: the signed link of each e-mail, and n8n's unsigned one."""

import re
from functools import partial

from aws_lambda_powertools.event_handler import Response

from infinito.nurture.consent import preferences, queued, unsigned
from infinito.nurture.consent.links import recipient_of
from infinito.nurture.context import Context
from infinito.nurture.shapes import LARGEST_ID
from infinito.nurture.store import counts
from infinito.runtime.keys import hash_key
from infinito.runtime.problems import Invalid, NotFound, TooManyRequests
from infinito.sending.choices import STOP
from infinito.sending.opt_out import METHODS, RecipientPages, Subscription
from infinito.sending.queued_opt_outs import is_outage


def build() -> RecipientPages:
    api = RecipientPages(
        lambda context: context.policy().messages.company, strip_prefix="/webhook", problems_for_programs=True
    )
    outage_limit = queued.OutageRateLimit()

    @api.route("/u/<token>", METHODS)
    def signed_link(token: str) -> Response[str]:
        context: Context = api.context["deps"]
        recipient = recipient_of(context.secrets.signing_key(), token)
        if recipient is None:
            raise NotFound("This link is incomplete, or was not made by us.")
        return api.answer(
            partial(preferences.read, context, recipient),
            partial(preferences.choose, context, recipient),
            partial(queued.enqueue, context, token),
        )

    @api.route("/unsubscribe", METHODS)
    def legacy_link() -> Response[str]:
        """Serve the unsigned link. Anyone can guess one, so it only opts out, and looks alike for any id."""
        context: Context = api.context["deps"]
        request = api.current_event
        address = request.request_context.http.source_ip
        company = _admit(context, address, outage_limit)
        digits = re.fullmatch(r"\s*([0-9]{1,19})\s*", request.query_string_parameters.get("pessoa_id", ""))
        if digits is None or not 0 < int(digits[1]) <= LARGEST_ID:
            raise Invalid.field("pessoa_id", "must be a person's id")

        person_id, caller = int(digits[1]), unsigned.caller_id(context, address)
        has_left = request.http_method == "POST" or "feito" in request.query_string_parameters
        return api.answer(
            lambda: Subscription(company, has_left),
            lambda choice: unsigned.receive(context, person_id, caller),
            lambda choice: queued.enqueue(context, str(person_id), STOP, caller=caller),
        )

    return api


def _admit(context: Context, caller: str, outage_limit: queued.OutageRateLimit) -> str:
    """Count a request to the unsigned link, and return the company's name."""
    try:
        with context.unit() as unit:
            if not unit.policy.opt_out.legacy_link:
                raise NotFound("This link is switched off (opt_out.legacy_link).")
            requests = counts.count_request(unit.tx, hash_key(caller), unit.now)
        is_allowed = requests <= unit.policy.opt_out.legacy_requests_per_minute
        company = unit.policy.messages.company
    except Exception as error:
        if not is_outage(error):
            raise
        is_allowed, company = outage_limit.allows(caller, context.clock.now()), ""
    if not is_allowed:
        raise TooManyRequests("Too many requests from this address. Try again in a minute.")
    return company
