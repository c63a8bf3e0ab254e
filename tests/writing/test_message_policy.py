import pytest
from pydantic import ValidationError

from infinito.nurture.rules.policy import Policy


def templates(**fields):
    return {"templates": fields}


def test_the_default_wording_survives_its_own_validation():
    assert Policy().patched({}) == Policy()
    assert len(Policy().messages.question_types) == 4


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        (templates(nurture_openings=["veja {titulo}."]), "{titulo} is not a placeholder"),
        (templates(nurture_openings=["veja isto."]), "must hold {material}"),
        (templates(nurture_openings=["veja {material} {{ 7*7 }}."]), "plain text"),
        (templates(nurture_openings=["veja {material} {material.__class__}."]), "plain text"),
        (templates(nurture_openings=["gostei de {material}."]), "cannot follow de"),
        (templates(nurture_openings=["veja {material}. É bom."]), "one sentence"),
        (templates(nurture_openings=["veja {material}"]), "one sentence"),
        (templates(nurture_openings=["aqui é o Thiago, veja {material}."]), "introduce"),
        (templates(nurture_openings=["veja " * 30 + "{material}."]), "more words"),
        (templates(reactivation_openings=["veja {material}."]), "not a placeholder"),
        (templates(reactivation_openings=[]), "at least 1"),
        (templates(nurture_subjects=["{title}"]), "one subject without"),
        (templates(reactivation_subjects=["Re: proposta"]), "pose as a reply"),
        (templates(greetings=["Oi!"]), "pattern"),
        (templates(pitch_openings=["veja isto."]), "must hold {pitch}"),
        (templates(subject_questions=["Como vai {tema}?"]), "{tema} is not a placeholder"),
        ({"question_types": {"timing": {"nurture": ["Diga quando."]}}}, "ends in ?"),
        ({"lead_types": {"outro": {"keywords": ["x"]}}}, "lead of no type"),
        ({"utm_source": "a&b=c"}, "pattern"),
    ],
)
def test_wording_that_could_not_be_sent_is_not_saved(patch, cause):
    with pytest.raises(ValidationError) as refusal:
        Policy().patched({"messages": patch})
    assert cause in refusal.value.errors()[0]["msg"]


def test_one_lead_type_can_be_added_and_another_removed():
    patch = {"lead_types": {"síndico": {"keywords": ["condomínio"]}, "revendedor": None}}
    types = Policy().patched({"messages": patch}).messages.lead_types
    assert {"síndico", "arquiteto"} <= types.keys() and "revendedor" not in types
