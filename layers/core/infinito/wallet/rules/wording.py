"""What leads read. The score works backstage, so no message speaks of points or deadlines."""

from dataclasses import dataclass

from infinito.wallet.rules.catalogue import link
from infinito.wallet.rules.gate import Candidate, Invitation

STOP_WORDS = ("sair", "parar", "pare", "stop", "cancelar", "descadastrar")


@dataclass(frozen=True)
class Wording:
    subject: str
    first_name: str
    news: str  # one line
    more: str | None
    link: str | None
    link_title: str

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (f"Olá, {self.first_name}!", self.news, self.more)))

    @property
    def template_parameters(self) -> tuple[str, str]:
        """The two variables of an official WhatsApp template."""
        return self.first_name, " ".join(filter(None, (self.news, self.link)))


def wording(candidate: Candidate) -> Wording:
    subject, first_name = candidate.subject, candidate.name.split()[0]
    team = f"A equipe {candidate.tenant_name}"
    if isinstance(subject, Invitation):
        return Wording(
            subject=f"Convite: {subject.name}",
            first_name=first_name,
            news=f"{team} convida você para a comunidade “{subject.name}”.",
            more=subject.description,
            link=subject.invite_url,
            link_title="Entrar na comunidade",
        )
    url = link(subject, candidate.identity_ref)
    reference = "" if url else f" Referência: {subject.external_ref}"
    return Wording(
        subject=subject.title,
        first_name=first_name,
        news=f"{team} separou um material para você: “{subject.title}”.{reference}",
        more=subject.summary,
        link=url,
        link_title="Acessar o material",
    )
