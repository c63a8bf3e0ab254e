"""How the account is set up before anyone touches it."""

from infinito_tools.sandbox.stand_ins.base import Record

COMPANY_ID = 5550001
TOKEN_USER_ID = 77
OWNER_ID = 78

CONSENT_FIELD = "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81"
EMAIL_FREQUENCY_FIELD = "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab"
WHATSAPP_FREQUENCY_FIELD = "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247"
CONSENT_OPTIONS = {"Somente e-mail": 394, "Somente WhatsApp": 395, "E-mail e WhatsApp": 396, "Nenhum": 397}
EMAIL_FREQUENCIES = {"mensal": 401, "bimestral": 402, "semestral": 403}
WHATSAPP_FREQUENCIES = {"mensal": 404, "bimestral": 405, "semestral": 406}
JUNK_LABEL = 14
ACTIVITY_TYPES = {"email": "nutricao_email", "whatsapp": "nutricao_whatsapp"}


def users() -> list[Record]:
    names = {TOKEN_USER_ID: "Integração", OWNER_ID: "Helena Prado", 79: "Caio Moura", 80: "Bia Rezende"}
    mailboxes = ("integracao", "helena", "caio", "bia")
    return [
        {
            "id": id_,
            "name": name,
            "email": f"{mailbox}@vendas.example.com",
            "active_flag": True,
            "access": [{"app": app, "admin": id_ == TOKEN_USER_ID} for app in ("global", "sales")],
            "timezone_name": "America/Sao_Paulo",
        }
        for (id_, name), mailbox in zip(names.items(), mailboxes, strict=True)
    ]


def activity_types() -> list[Record]:
    types = (
        ("call", "Chamada", "call"),
        ("task", "Tarefa", "task"),
        ("nutricao_email", "Nutrição Email", "email"),
        ("nutricao_whatsapp", "Nutrição WhatsApp", "bubble"),
    )
    return [
        {
            "id": id_,
            "name": name,
            "key_string": key,
            "icon_key": icon,
            "active_flag": True,
            "is_custom_flag": id_ > 2,
        }
        for id_, (key, name, icon) in enumerate(types, 1)
    ]


def person_fields() -> list[Record]:
    def capitalized(options: dict[str, int]) -> dict[str, int]:
        return {label.capitalize(): id_ for label, id_ in options.items()}

    return [
        _field(9001, "id", "ID", "int"),
        _field(9002, "name", "Name", "varchar"),
        _field(9003, "email", "Email", "varchar"),
        _field(9004, "phone", "Phone", "phone"),
        _field(9005, "org_id", "Organization", "org"),
        _field(9006, "owner_id", "Owner", "user"),
        _field(9007, "label_ids", "Labels", "set", {"Cliente": 12, "Lead quente": 13, "Junk": JUNK_LABEL}),
        _field(9008, "add_time", "Person created", "date"),
        _field(9009, "update_time", "Update time", "date"),
        _field(9051, "won_deals_count", "Won deals", "int"),
        _field(9052, "open_deals_count", "Open deals", "int"),
        _field(9053, "lost_deals_count", "Lost deals", "int"),
        _field(9060, "last_activity_date", "Last activity date", "date"),
        _field(9101, CONSENT_FIELD, "aceita_comunicacao", "enum", CONSENT_OPTIONS),
        _field(9102, EMAIL_FREQUENCY_FIELD, "frequencia_email", "enum", capitalized(EMAIL_FREQUENCIES)),
        _field(
            9103, WHATSAPP_FREQUENCY_FIELD, "frequencia_whatsapp", "enum", capitalized(WHATSAPP_FREQUENCIES)
        ),
    ]


def activity_fields() -> list[Record]:
    return [
        _field(1, "subject", "Subject", "varchar"),
        _field(2, "type", "Type", "enum"),
        _field(3, "done", "Done", "enum"),
        _field(4, "due_date", "Due date", "date"),
        _field(5, "person_id", "Contact person", "people"),
        _field(6, "marked_as_done_time", "Marked as done time", "date"),
    ]


def is_custom(field: Record) -> bool:
    return len(field["key"]) == 40


def _field(id_: int, key: str, name: str, field_type: str, options: dict[str, int] | None = None) -> Record:
    listed = [{"id": option, "label": label} for label, option in options.items()] if options else None
    return {"id": id_, "key": key, "name": name, "field_type": field_type, "options": listed}
