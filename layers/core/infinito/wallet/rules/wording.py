"""What leads read. The score works backstage, so no message speaks of points or deadlines."""

from dataclasses import dataclass

from infinito.sending.layout import company_line
from infinito.sending.names import first_name
from infinito.sending.placeholders import fill
from infinito.wallet.rules.catalogue import link
from infinito.wallet.rules.gate import Candidate, Invitation

CONTENT_SUBJECT = "{title}"
CONTENT_TEXT = "A equipe {tenant} separou um material para você: “{title}”."
INVITE_SUBJECT = "Convite: {community}"
INVITE_TEXT = "A equipe {tenant} convida você para a comunidade “{community}”."
NO_FIRST_NAME = "cliente"


@dataclass(frozen=True)
class Wording:
    subject: str
    name: str
    announcement: str  # one line
    more: str | None
    link: str | None
    link_title: str
    company: str = ""

    @property
    def text(self) -> str:
        greeted = first_name(self.name)
        return "\n\n".join(
            filter(None, (f"Olá, {greeted}!" if greeted else "Olá!", self.announcement, self.more))
        )

    @property
    def signed_text(self) -> str:
        """Return the text for WhatsApp, where a number that serves every tenant does not say who writes."""
        return "\n\n".join(filter(None, (self.text, company_line(self.company, self.announcement))))

    @property
    def template_parameters(self) -> tuple[str, str]:
        """Return the two variables of an official WhatsApp template. Meta refuses an empty one."""
        parts = (self.announcement, company_line(self.company, self.announcement), self.link)
        return first_name(self.name) or NO_FIRST_NAME, " ".join(filter(None, parts))


def wording(candidate: Candidate) -> Wording:
    subject, tenant = candidate.subject, candidate.tenant
    if isinstance(subject, Invitation):
        values = {"tenant": tenant.name, "community": subject.name}
        return Wording(
            subject=fill(tenant.invite_subject or INVITE_SUBJECT, values),
            name=candidate.name,
            announcement=fill(tenant.invite_text or INVITE_TEXT, values),
            more=subject.description,
            link=subject.invite_url,
            link_title="Entrar na comunidade",
            company=tenant.name,
        )
    values = {"tenant": tenant.name, "title": subject.title}
    url = link(subject, candidate.identity_ref)
    reference = "" if url else f" Referência: {subject.external_ref}"
    return Wording(
        subject=fill(tenant.content_subject or CONTENT_SUBJECT, values),
        name=candidate.name,
        announcement=fill(tenant.content_text or CONTENT_TEXT, values) + reference,
        more=subject.summary,
        link=url,
        link_title="Acessar o material",
        company=tenant.name,
    )
