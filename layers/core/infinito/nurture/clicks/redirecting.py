"""Answers a short link. It never touches the database, so links work while that is down."""

import json
from collections.abc import Mapping
from string import punctuation
from typing import Any
from urllib.parse import quote

from botocore.exceptions import BotoCoreError, ClientError

from infinito.nurture.clicks import tokens
from infinito.nurture.clicks.links import Links
from infinito.nurture.rules.clicks import is_machine
from infinito.runtime.aws import aws_client
from infinito.runtime.clock import Clock
from infinito.runtime.logs import log_failure
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings

HEADERS = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow"}
PAGES = {
    404: ("Link não encontrado", "Confira se o endereço foi copiado por inteiro."),
    503: ("Não foi possível abrir o link", "Tente de novo em alguns minutos."),
}


class Redirect:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self._secrets, self._links = Secrets(settings), Links(settings)

    def answer(self, method: str, text: str, headers: Mapping[str, str]) -> dict[str, Any]:
        try:
            token = tokens.verify(self._secrets.signing_key(), text)
            url = self._links.destination(token.link_key) if token else None
        except Exception as error:
            log_failure("link not read", error)
            return _page(503)
        if token is None or url is None:
            return _page(404)
        self._queue(token, by_machine=is_machine(method, headers))
        return {"statusCode": 302, "headers": HEADERS | {"Location": quote(url, safe=punctuation)}}

    def _queue(self, token: tokens.Token, *, by_machine: bool) -> None:
        """Queue the click, trying once: a reader is waiting, and matters more than the count."""
        click = {"touch": token.touch_prefix, "at": self._clock.now().isoformat(), "by_machine": by_machine}
        try:
            aws_client("sqs", attempts=1).send_message(
                QueueUrl=self._settings.queue_urls["clicks"], MessageBody=json.dumps(click)
            )
        except (BotoCoreError, ClientError) as error:
            log_failure("click not queued", error)


def _page(status: int) -> dict[str, Any]:
    from infinito.sending import pages  # Jinja is slow to import, and a good link needs none

    title, advice = PAGES[status]
    return {"statusCode": status, "headers": dict(pages.HEADERS), "body": pages.render_page(title, [advice])}
