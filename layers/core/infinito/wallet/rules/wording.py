"""What leads read. The score works backstage, so no message speaks of points or deadlines."""

from dataclasses import dataclass

from infinito.sending.names import first_name
from infinito.wallet.rules.catalogue import link
from infinito.wallet.rules.gate import Candidate, Invitation

STOP_WORDS = ("sair", "parar", "pare", "stop", "cancelar", "descadastrar")


@dataclass(frozen=True)
class Wording:
    subject: str
    name: str
    announcement: str  # one line
    more: str | None
    link: str | None
    link_title: str

    @property
    def text(self) -> str:
        greeted = first_name(self.name)
        return "\n\n".join(
            filter(None, (f"Olá, {greeted}!" if greeted else "Olá!", self.announcement, self.more))
        )

    @property
    def template_parameters(self) -> tuple[str, str]:
        """Return the two variables of an official WhatsApp template. Meta refuses an empty one."""
        return first_name(self.name) or self.name, " ".join(filter(None, (self.announcement, self.link)))


def wording(candidate: Candidate) -> Wording:
    subject = candidate.subject
    team = f"A equipe {candidate.tenant_name}"
    if isinstance(subject, Invitation):
        return Wording(
            subject=f"Convite: {subject.name}",
            name=candidate.name,
            announcement=f"{team} convida você para a comunidade “{subject.name}”.",
            more=subject.description,
            link=subject.invite_url,
            link_title="Entrar na comunidade",
        )
    url = link(subject, candidate.identity_ref)
    reference = "" if url else f" Referência: {subject.external_ref}"
    return Wording(
        subject=subject.title,
        name=candidate.name,
        announcement=f"{team} separou um material para você: “{subject.title}”.{reference}",
        more=subject.summary,
        link=url,
        link_title="Acessar o material",
    )
