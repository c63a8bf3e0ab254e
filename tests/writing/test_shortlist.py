import pytest

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.writing.shortlist import classify, shortlist

POLICY = MessagePolicy()


def item(id_, *tags, title="Guia"):
    return Content(id_, title, f"https://example.com/{id_}", "", tags)


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        ({"job_title": "ARQUITETA", "organization": "Construtora Alfa"}, "arquiteto"),
        ({"job_title": "Diretor", "organization": "Alfa Incorporacoes"}, "incorporador"),
        ({"organization": "Construtora e Incorporadora Alfa"}, "construtor"),
        ({"organization": "Padaria", "lead_type": "engenheiro"}, "engenheiro"),
        ({"lead_type": "no longer in the policy"}, None),
    ],
)
def test_the_job_title_outranks_the_company_which_outranks_the_last_type(brief, lead, expected):
    assert classify(brief(**lead), POLICY) == expected


def test_items_for_the_type_lead_and_items_for_others_trail(brief):
    pool = [
        item(1, "incorporador"),
        item(2),
        item(3, title="BIM na prática"),
        item(4, "BIM"),
        item(5, "Arquitetos"),
    ]
    assert [content.id for content in shortlist(brief(job_title="Arquiteta"), pool, POLICY)] == [
        5,
        4,
        3,
        2,
        1,
    ]


def test_twenty_at_most_and_ties_spread_over_the_pool_whatever_its_order(brief):
    pool = [item(n) for n in range(40)]
    assert len(shortlist(brief(), pool, POLICY)) == 20
    assert shortlist(brief(), pool, POLICY) == shortlist(brief(), pool[::-1], POLICY)
    assert len({shortlist(brief(touch=n), pool, POLICY)[0].id for n in range(60)}) > 25
