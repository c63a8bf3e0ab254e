"""What a WhatsApp reply does in the wallet: it suppresses an address, or nothing."""

from infinito.sending.replies.reading import Intent, Reading
from infinito.wallet.rules.vocabulary import SuppressionReason


def suppressions_for(reading: Reading) -> list[SuppressionReason]:
    reasons: list[SuppressionReason] = []
    if reading.intent is Intent.STOP:
        reasons.append("unsubscribed")
    if reading.retires_address:
        reasons.append("wrong_person")
    return reasons or (["doubtful"] if reading.suspect else [])
