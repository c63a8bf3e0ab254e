from datetime import date

import pytest

from infinito.files import BadRows, UnreadableFile
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.crm_policy import PipedrivePolicy
from infinito_tools.forecast.people_file import read_people

HEADER = "id,name,email,phone,organization,consent,won,open,lost,last_activity\n"
OURS = (
    HEADER + "2,João Teles,joao@example.com,,,394,0,0,1,2024-11-03\n"
    "1,Conceição Lima,lima@example.com,+5531998765432,Construções Alfa,,2,1,0,2026-12-15\n"
)
PORTUGUESE = (
    "Pessoa - ID;Pessoa - Nome;Pessoa - E-mail - Trabalho;Pessoa - E-mail - Outros;"
    "Pessoa - Telefone - Celular;"
    "Pessoa - Organização;Pessoa - Aceita comunicação;Pessoa - Negócios ganhos;Pessoa - Negócios em aberto;"
    "Pessoa - Negócios perdidos;Pessoa - Data da última atividade;Pessoa - Proprietário\r\n"
    "1;Conceição Lima;;LIMA@example.com;(31) 99876-5432;Construções Alfa;E-mail e WhatsApp;"
    "2;1;0;15/12/2026;Rui\r\n"
    "2;João Teles;joao@example.com;;;;Só Email;;;1;03/11/2024;Rui\r\n"
)
ENGLISH = (
    "Person - ID,Person - Name,Person - Email - Work,Person - Phone - Mobile,Person - Organization,"
    "Person - Consent,Person - Won deals,Person - Open deals,Person - Lost deals,"
    "Person - Last activity date\n"
    "1,Conceição\xa0Lima,lima@example.com,'+55 31 99876-5432,Construções Alfa,Both,2.0,1.0,0.0,12/15/2026\n"
    "2,João Teles,joao@example.com,,,Email only,0.0,0.0,1.0,11/3/2024\n"
)


def read(text, encoding="utf-8"):
    return read_people(text.encode(encoding), PipedrivePolicy())


def test_our_own_columns():
    people = read(OURS)
    first, second = people.profiles
    assert (first.person_id, first.first_name, first.phone) == (1, "Conceição", "+5531998765432")
    assert (first.consent, first.won_deals, first.open_deals) == (Consent.BOTH, 2, 1)
    assert (second.consent, second.phone, second.last_activity_on) == (
        Consent.EMAIL_ONLY,
        None,
        date(2024, 11, 3),
    )
    assert people.remarks == []


@pytest.mark.parametrize(
    ("text", "encoding"), [(PORTUGUESE, "cp1252"), (ENGLISH, "utf-8-sig")], ids=["pt", "en"]
)
def test_a_pipedrive_export_gives_the_same_people(text, encoding):
    assert read(text, encoding).profiles == read(OURS).profiles


def test_what_the_engine_would_also_meet_is_a_remark_and_not_an_error():
    people = read(HEADER + "1,Ana,ana@,123,,talvez,0,0,0,\n")
    (ana,) = people.profiles
    assert (ana.email, ana.phone, ana.consent) == (None, None, Consent.UNKNOWN)
    assert len(people.remarks) == 3 and all("line 2" in remark for remark in people.remarks)


def test_junk_is_a_column_or_a_label():
    rows = '1,,,,,,0,0,0,,sim,\n2,,,,,,0,0,0,,,"Quente, Junk"\n3,,,,,,0,0,0,,,Quente\n'
    people = read(HEADER.replace("\n", ",junk,Etiquetas\n") + rows)
    assert [profile.junk for profile in people.profiles] == [True, True, False]


def test_every_bad_row_is_named_with_its_line_and_column():
    with pytest.raises(BadRows) as raised:
        read(OURS + "2,,,,,,0,0,0,\n,,,,,,0,0,0,\n5,,,,,,muitos,0,0,\n6,,,,,,0,0,0,ontem\n")
    places = [(error.line, error.column) for error in raised.value.errors]
    assert places == [(4, "id"), (5, "id"), (6, "won"), (7, "last_activity")]


def test_a_missing_column_is_named_and_a_file_of_nobody_is_refused():
    with pytest.raises(UnreadableFile, match="Missing column: won"):
        read(OURS.replace("won", "x"))
    with pytest.raises(UnreadableFile, match="no people"):
        read(HEADER)
