"""The people that the demo puts in the Pipedrive stand-in: made up, or from a people file."""

import random
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from infinito.nurture.rules.consent import option_ids
from infinito.nurture.rules.crm_policy import ConsentField
from infinito.nurture.rules.lead import Profile
from infinito_tools.sandbox.stand_ins.pipedrive.people import MAX_DEALS, PersonEdit

SEED = 7
UNKNOWN_OPTION = 999
OWNER_IDS = (78, 79, 80)

FIRST_NAMES = (
    "Ana", "André", "Beatriz", "Bruno", "Camila", "Carlos", "Cecília", "Daniel", "Débora", "Eduardo",
    "Fabiana", "Felipe", "Gabriela", "Heitor", "Isabela", "João", "Juliana", "Larissa", "Leonardo", "Lúcia",
    "Marcelo", "Mariana", "Natália", "Otávio", "Patrícia", "Paulo", "Renata", "Rodrigo", "Sérgio", "Vitória",
)  # fmt: skip
SURNAMES = (
    "Almeida", "Araújo", "Barbosa", "Campos", "Cardoso", "Carvalho", "Dias", "Duarte", "Farias", "Gonçalves",
    "Lima", "Machado", "Medeiros", "Monteiro", "Nogueira", "Pacheco", "Queiroz", "Ribeiro", "Teixeira",
)  # fmt: skip
BRANDS = (
    "Aroeira", "Baraúna", "Cambará", "Guatambu", "Imbuia", "Jacarandá", "Jatobá", "Jequitibá", "Manacá",
    "Paineira", "Peroba", "Quaresmeira", "Sapucaia", "Sibipiruna", "Sucupira", "Tarumã",
)  # fmt: skip
TRADES = (
    "Construtora {}", "{} Incorporadora", "{} Arquitetura", "{} Engenharia", "{} Empreendimentos",
    "{} Materiais de Construção", "{} Construções",
)  # fmt: skip
REGIONS = ("", "Sul", "Norte", "Litoral", "Serra", "Vale", "Oeste", "Minas", "Paulista", "Nordeste")
AREA_CODES = (11, 19, 21, 27, 31, 41, 47, 48, 51, 61, 62, 71, 81, 85)

# Share, won deals, other deals, and whether active: more customers than is usual, to show each cluster.
HISTORIES = (
    (44, 0, 1, True),
    (12, 1, 0, True),
    (10, 1, 2, True),
    (12, 3, 1, True),
    (9, 1, 1, False),
    (7, 2, 0, False),
    (6, 0, 1, False),
)
# What a CRM collects over the years. Each strikes one person in about forty.
ODDITIES: tuple[dict[str, Any], ...] = (
    {"junk": True},
    {"consent": 394},
    {"consent": 395},
    {"consent": 397},
    {"consent": UNKNOWN_OPTION},
    {"email": None},
    {"email": "não tem"},
    {"phone": "ligar na recepção"},
    {"email": None, "phone": None},
    {"organization": None},
    {"name": ""},
)
PEOPLE_PER_ODDITY = 40
SPOTLESS_PEOPLE = 5  # so that the smallest demo has something to send


def made_up_people(count: int, today: date) -> list[PersonEdit]:
    """The same people every time. Their e-mail addresses are under example.com."""
    chance = random.Random(SEED)
    return [PersonEdit.model_validate(_person(id_, today, chance)) for id_ in range(1, count + 1)]


def people_of(profiles: Iterable[Profile]) -> list[PersonEdit]:
    options = option_ids(ConsentField())
    return [
        PersonEdit(
            id=profile.person_id,
            name=profile.name,
            job_title=profile.job_title or None,
            organization=profile.organization or None,
            email=profile.email,
            phone=profile.phone,
            consent=options.get(profile.consent, UNKNOWN_OPTION),
            email_frequency=profile.email_frequency,
            whatsapp_frequency=profile.whatsapp_frequency,
            junk=profile.junk,
            won=min(profile.won_deals, MAX_DEALS),
            open=min(profile.open_deals, MAX_DEALS),
            lost=min(profile.lost_deals, MAX_DEALS),
            last_activity=profile.last_activity_on,
            added=profile.added_on,
        )
        for profile in profiles
    ]


def _person(id_: int, today: date, chance: random.Random) -> dict[str, Any]:
    first, last, brand = chance.choice(FIRST_NAMES), chance.choice(SURNAMES), chance.choice(BRANDS)
    histories = HISTORIES[1:-1] if id_ <= SPOTLESS_PEOPLE else HISTORIES
    ((_, won, others, active),) = chance.choices(histories, [history[0] for history in histories])
    open_deals = chance.randint(0, others)
    days_ago = chance.randint(5, 600) if active else chance.randint(760, 2000)
    name = f"{first} {last}"
    person = {
        "id": id_,
        "name": chance.choices([name, name.upper(), name.lower(), f"Eng. {name}"], [20, 2, 1, 1])[0],
        "organization": f"{chance.choice(TRADES).format(brand)} {REGIONS[id_ % len(REGIONS)]}".strip(),
        "email": _ascii(f"{first}.{last}{id_}@{brand}.example.com").lower(),
        "phone": _phone(id_, chance) if id_ <= SPOTLESS_PEOPLE or chance.random() < 0.7 else None,
        "consent": chance.choice([None, 396]),
        "email_frequency": chance.choice([None, "mensal", "mensal", "bimestral"]),
        "whatsapp_frequency": chance.choice([None, "mensal", "bimestral", "semestral"]),
        "won": won,
        "open": open_deals,
        "lost": others - open_deals,
        "last_activity": today - timedelta(days=days_ago),
        "owner_id": chance.choice(OWNER_IDS),
    }
    oddity = chance.randrange(PEOPLE_PER_ODDITY)
    return person | ODDITIES[oddity] if oddity < len(ODDITIES) and id_ > SPOTLESS_PEOPLE else person


def _phone(id_: int, chance: random.Random) -> str:
    """A different mobile number for each id, typed in one of the usual ways."""
    area, digits = chance.choice(AREA_CODES), f"9{9_000_0000 + id_ * 7919 % 1_000_0000}"
    head, tail = digits[:5], digits[5:]
    return chance.choice([f"({area}) {head}-{tail}", f"+55 {area} {head} {tail}", f"{area}{digits}"])


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
