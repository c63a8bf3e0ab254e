import subprocess
import sys

import phonenumbers
import pytest
from email_validator import EmailNotValidError, validate_email
from hypothesis import given, settings
from hypothesis import strategies as st

from infinito.sending.addresses import address_hash, first_valid
from infinito.sending.channels import Channel
from infinito.sending.email_addresses import normalize_email
from infinito.sending.phones import normalize_phone, phone_spellings

MOBILE, LANDLINE = "+5531987650001", "+553133334444"
AREAS = [
    area for area in range(11, 100) if phonenumbers.is_valid_number(phonenumbers.parse(f"+55{area}987650001"))
]
FRAGMENTS = [
    *"@.,;/ <>()+-0\n\x00ç٣",
    "ana",
    "@example.com",
    "@ação.br",
    "55",
    "31",
    "9",
    "8765-0001",
    " ou ",
]


@pytest.mark.parametrize(
    "typed",
    [
        "ana@example.com",
        "  ANA@Example.COM\n",
        "ana@example.com.",
        "ana@example.com;",
        "\u200bana@example.com\u00a0",
        "mailto:ana@example.com",
        "E-mail: ana@example.com",
        "Silva, Ana <ana@example.com>",
        "ana@example.com (comercial)",
        "ana@example.com; eva@example.com",
        "ana@example.com/eva@example.com",
        "ana@example.com ou eva@example.com",
        "Ana <ana@example.com>, Eva <eva@example.com>",
        "eva@example, ana@example.com",
    ],
)
def test_an_email_is_found_however_it_was_typed(typed):
    assert normalize_email(typed) == "ana@example.com"


@pytest.mark.parametrize(
    "typed",
    [
        "maria silva@example.com",
        "maria,silva@example.com",
        "maria(x)silva@example.com",
        "ana@example.com,br",
        "ana@example.com br",
        "joão@example.com",
        "ana@example.com\r\nBcc: x",
    ],
)
def test_part_of_a_broken_email_is_not_taken_since_it_may_be_a_strangers(typed):
    assert normalize_email(typed) is None


@pytest.mark.parametrize(
    "typed",
    [
        None,
        "",
        "-",
        "ana@",
        "ana@gmail",
        "a..b@example.com",
        "a@@example.com",
        "naotem@example.com",
        "naopossuo@example.com",
        "a" * 10**6,
    ],
    ids=lambda typed: str(typed)[:20],
)
def test_junk_is_no_email(typed):
    assert normalize_email(typed) is None


def test_an_email_keeps_what_makes_it_a_different_mailbox():
    assert normalize_email("Ana.D'Avila+obra@example.com") == "ana.d'avila+obra@example.com"
    assert normalize_email("ana@ação.com.br") == "ana@xn--ao-siap.com.br"


@pytest.mark.parametrize(
    "typed",
    [
        MOBILE,
        "+553187650001",
        "5531987650001",
        "(31) 98765-0001",
        "(31) 9 8765-0001",
        "31 8765.0001",
        "031 98765 0001",
        "0 21 31 98765-0001",
        "0xx31 98765-0001",
        "+55 (031) 98765-0001",
        "(+55) 31 98765–0001",
        "0055 31 98765 0001",
        "31/98765-0001",
        "31987650001.0",
        "\u202a+55\u00a031\u00a098765\u20110001\u202c",
        "Cel: (31) 98765-0001 (whats)",
        "https://wa.me/5531987650001",
        "553187650001@s.whatsapp.net",
        "(31) 3333-4444 ramal 12 / (31) 98765-0001",
        "(31) 3333-4444 (31) 98765-0001",
        "31987650001, 11976540002",
    ],
)
def test_a_mobile_is_found_however_it_was_typed(typed):
    assert normalize_phone(typed) == MOBILE


@pytest.mark.parametrize(
    ("typed", "phone"),
    [
        ("(31) 3333-4444", LANDLINE),
        ("55 98765-0001", "+5555987650001"),
        ("+55 55 8765-0001", "+5555987650001"),
        ("+351 912 345 678", "+351912345678"),
        ("+1 (917) 655-2671", "+19176552671"),
    ],
)
def test_landlines_area_55_and_other_countries(typed, phone):
    assert normalize_phone(typed) == phone


@pytest.mark.parametrize(
    "typed",
    [
        None,
        "não tem",
        "98765-0001",
        "+55 98765-0001",
        "(11) 99999-9999",
        "(31) 90000-0000",
        "(20) 98765-0001",
        "(31) 88765-0001",
        "319876500012",
        "0800 123 4567",
        "319.876.500-01",
        "(917) 655-2671",
        "5,53199E+12",
        "+999 1234 5678",
        "9" * 10**6,
    ],
    ids=lambda typed: str(typed)[:20],
)
def test_junk_is_no_phone(typed):
    assert normalize_phone(typed) is None


def test_our_area_codes_are_those_of_the_phonenumbers_library():
    assert [area for area in range(11, 100) if normalize_phone(f"{area} 98765-0001")] == AREAS


def test_the_first_valid_address_is_used_but_any_mobile_beats_a_landline():
    assert first_valid(Channel.EMAIL, ["", "x", "B@example.com", "c@example.com"]) == "b@example.com"
    assert first_valid(Channel.WHATSAPP, ["0", LANDLINE, MOBILE, "+5511976540002"]) == MOBILE
    assert first_valid(Channel.WHATSAPP, ["0", LANDLINE]) == LANDLINE
    assert first_valid(Channel.WHATSAPP, []) is None


def test_a_mobile_is_never_spelled_as_someone_elses_landline():
    assert phone_spellings(MOBILE) == phone_spellings("+553187650001") == (MOBILE, "+553187650001")
    assert phone_spellings("+5531933334444") == ("+5531933334444",)
    assert phone_spellings(LANDLINE) == (LANDLINE,)


@given(
    area=st.sampled_from(AREAS),
    local=st.integers(60_000_000, 99_999_999).map(str).filter(lambda digits: len(set(digits)) > 1),
    prefix=st.sampled_from(["", "0", "015 ", "55", "+55 ", "0055"]),
    nine=st.sampled_from(["", "9", "9 "]),
    shape=st.sampled_from(["{}{}{}{}{}", "{}({}) {}{}-{}", "{}{} {}{} {}", "tel. {}{}-{}{}.{}"]),
)
def test_every_way_of_writing_a_mobile_is_one_address(area, local, prefix, nine, shape):
    phone, typed = f"+55{area}9{local}", shape.format(prefix, area, nine, local[:4], local[4:])
    assert normalize_phone(typed) == phone
    hashes = {address_hash("key", Channel.WHATSAPP, each) for each in (typed, *phone_spellings(phone))}
    assert len(hashes) == 1


@given(st.lists(st.sampled_from([*FRAGMENTS, "ana@example.com", MOBILE, LANDLINE]), max_size=5).map("".join))
def test_any_text_gives_nothing_or_an_address_that_is_already_normal(text):
    for normalize in (normalize_email, normalize_phone):
        if address := normalize(text):
            assert address.isascii()
            assert normalize(address) == address


@given(
    st.lists(st.sampled_from(["a", "7", "xn", "-", ".", "_", "test", "b" * 30]), max_size=6).map("".join),
    st.sampled_from([".com", ".com.br", ".net", ".org", ".test", "com"]),
)
@settings(max_examples=400)
def test_a_domain_is_judged_as_email_validator_judges_it(name, ending):
    try:
        expected = validate_email(f"ana@{name}{ending}", check_deliverability=False).ascii_email
    except EmailNotValidError:
        expected = None
    assert normalize_email(f"ana@{name}{ending}") == expected


def test_the_hash_never_changes_and_depends_on_the_key():
    # printf 'address:email:ana@example.com' | openssl dgst -sha256 -hmac key
    assert (
        address_hash("key", Channel.EMAIL, " Ana@Example.com")
        == "26875b58498fec51e9b60b565d285955b8f6829d9181bc95eb8cae92dc8e6416"
    )
    assert (
        address_hash("other", Channel.EMAIL, "ana@example.com")
        != "26875b58498fec51e9b60b565d285955b8f6829d9181bc95eb8cae92dc8e6416"
    )
    with pytest.raises(ValueError, match="empty"):
        address_hash("", Channel.EMAIL, "ana@example.com")


def test_pure_rules_can_import_addresses():
    script = "import sys, infinito.sending.addresses; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"requests", "boto3", "botocore", "psycopg2"}.isdisjoint(loaded.split())
