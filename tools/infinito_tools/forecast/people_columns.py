"""The headings and option labels of a people file: ours, and those of Pipedrive's exports."""

from infinito.files import Column
from infinito.nurture.rules.crm_policy import Frequency

_PREFIXES = ("", "Person - ", "Pessoa - ")
# An export has one column for each label of an address, and may mix the two languages.
_LABELS = (
    *("", "1", "2", "3", "Work", "Home", "Mobile", "Other"),
    *("Trabalho", "Residencial", "Celular", "Outros", "Outro"),
    *("Principal", "Secundário", "Alternativo", "Pessoal", "Comercial"),
)


def _column(name: str, headings: str, *, required: bool = False, many: bool = False) -> Column:
    labels = _LABELS if many else ("",)
    spellings = (name, *headings.split(", "))
    aliases = tuple(
        f"{prefix}{heading} {label}" for prefix in _PREFIXES for heading in spellings for label in labels
    )
    return Column(name, aliases, required=required, many=many)


EMAIL = _column("email", "Emails, Email address, Endereço de e-mail", required=True, many=True)
PHONE = _column(
    "phone",
    "Phones, Phone number, Mobile, Telefone, Telefones, Fone, Celular, WhatsApp",
    required=True,
    many=True,
)
COLUMNS = (
    _column("id", "person_id, ID da pessoa, pessoa_id, Código", required=True),
    _column("name", "Full name, Nome, Nome completo"),
    _column("first_name", "Primeiro nome"),
    _column("job_title", "Cargo"),
    EMAIL,
    PHONE,
    _column(
        "organization",
        "Organisation, Company, Organization - Name, Organização, Organização - Nome, Empresa",
        many=True,
    ),
    _column("consent", "Accepts communication, Aceita comunicação, Consentimento"),
    _column("email_frequency", "Frequência e-mail, Frequência de e-mail, Frequência do e-mail"),
    _column("whatsapp_frequency", "Frequência WhatsApp, Frequência de WhatsApp, Frequência do WhatsApp"),
    _column("junk", "Lixo"),
    _column("labels", "Label, Etiqueta, Etiquetas", many=True),
    _column("won", "Won deals, won_deals_count, Ganhos, Negócios ganhos", required=True),
    _column(
        "open",
        "Open deals, open_deals_count, Abertos, Em aberto, Negócios abertos, Negócios em aberto",
        required=True,
    ),
    _column("lost", "Lost deals, lost_deals_count, Perdidos, Negócios perdidos", required=True),
    _column(
        "last_activity",
        "Last activity date, Última atividade, Última atividade em, Data da última atividade",
        required=True,
    ),
    _column(
        "added",
        "Person created, Created, add_time, Pessoa criada, Pessoa criada em, Criado em, Data de criação",
    ),
)


FREQUENCIES: dict[str, Frequency] = {
    "mensal": "mensal",
    "monthly": "mensal",
    "bimestral": "bimestral",
    "bimonthly": "bimestral",
    "semestral": "semestral",
    "semiannual": "semestral",
}

JUNK_LABELS = frozenset({"junk", "lixo"})
