from datetime import date
from uuid import UUID

import pytest

from infinito.nurture.rules.draft_sources import Correspondence
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Kind, Touch
from infinito.nurture.writing.brief import brief_for
from infinito.sending.channels import Channel


@pytest.fixture(scope="session")
def brief():
    """Builds a brief as compose does. `touch` numbers the touch; other keywords are the lead's fields."""

    def build(touch=1, channel=Channel.EMAIL, recent=(), **lead):
        return brief_for(
            Lead(person_id=1, **{"name": "Ana Prado", **lead}),
            Touch(
                id=UUID(int=touch),
                person_id=1,
                channel=channel,
                kind=Kind.NURTURE,
                cluster=None,
                reason=next(iter(Reason)),
                due_date=date(2027, 1, 4),
                created_at=None,
                next_look_at=None,
            ),
            Correspondence(recent),
        )

    return build
