"""The pages behind an e-mail's unsubscribe link."""

from functools import partial

from aws_lambda_powertools.event_handler import Response

from infinito.runtime.problems import NotFound
from infinito.sending import queued_opt_outs
from infinito.sending.channels import Channel
from infinito.sending.choices import RESUME, RESUME_OTHER, STOP, STOP_OTHER
from infinito.sending.opt_out import METHODS, RecipientPages, Section, Subscription, channel_section
from infinito.sending.queued_opt_outs import QueuedOptOut
from infinito.wallet.feedback.opt_out import BUCKET, Recipient, about, choose, only_tenant, recipient_of
from infinito.wallet.service import Wallet
from infinito.wallet.store import suppressions

api = RecipientPages(only_tenant)


@api.route("/wallet/u/<token>", METHODS)
def signed_link(token: str) -> Response[str]:
    wallet: Wallet = api.context["deps"]
    recipient = recipient_of(wallet, token)
    if recipient is None:
        raise NotFound("This link is incomplete, or was not made by us.")
    return api.answer(
        partial(read, wallet, recipient),
        partial(choose, wallet, recipient),
        lambda choice: queued_opt_outs.enqueue(wallet.settings.buckets[BUCKET], QueuedOptOut(token, choice)),
    )


def read(wallet: Wallet, recipient: Recipient) -> Subscription:
    company, phone_hash, is_eligible = about(wallet, recipient)

    def section(channel: Channel, address_hash: str, stop: str, resume: str) -> tuple[bool, Section]:
        with wallet.transaction() as tx:
            reasons = set(suppressions.reasons_in_force(tx, address_hash))
            is_theirs_to_undo = resume == RESUME or suppressions.is_opted_out_only_by(
                tx, address_hash, suppressions.LINK
            )
        if reasons.intersection(suppressions.OPT_OUTS):
            may_return = is_theirs_to_undo and reasons.issubset(suppressions.UNDOABLE)
            return True, channel_section(channel, "left", resume if may_return else None)
        return False, channel_section(channel, "receiving" if is_eligible and not reasons else "idle", stop)

    has_left, email = section(Channel.EMAIL, recipient.address_hash, STOP, RESUME)
    whatsapp = [section(Channel.WHATSAPP, phone_hash, STOP_OTHER, RESUME_OTHER)[1]] if phone_hash else []
    return Subscription(company, has_left, [email, *whatsapp])
