from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infinito.sending.links import sign, verify
from infinito.sending.utm import with_utm

payloads = st.dictionaries(
    st.text("abc", min_size=1, max_size=4),
    st.integers(0, 2**63) | st.text("0123456789abcdefç-", max_size=64) | st.none(),
    max_size=3,
)


@given(payloads)
def test_a_token_gives_its_payload_back_only_to_its_key_and_purpose(payload):
    token = sign("key", "unsubscribe", payload)
    assert verify("key", "unsubscribe", token) == payload
    assert verify("other", "unsubscribe", token) is None
    assert verify("key", "preferences", token) is None


@given(payloads)
def test_a_token_survives_a_url_and_an_app_that_trims_punctuation(payload):
    token = sign("key", "unsubscribe", payload)
    assert quote(token, safe="") == token
    assert token[-1].isalnum()


@given(payloads, st.data())
def test_an_edited_or_cut_token_is_worthless(payload, data):
    token = sign("key", "unsubscribe", payload)
    at = data.draw(st.integers(0, len(token) - 2))  # the last character has spare bits
    edited = token[:at] + ("A" if token[at] != "A" else "B") + token[at + 1 :]
    assert verify("key", "unsubscribe", edited) is None
    assert verify("key", "unsubscribe", token[:at]) is None


@given(st.text("ab._-=%/ \n\x00é"))
def test_any_other_text_is_no_token(text):
    assert verify("key", "unsubscribe", text) is None


def test_a_link_in_an_old_email_still_works():
    assert verify("key", "unsubscribe", "eyJsZWFkIjo3fQ.yKuH4mm7GbiYVmLo5udPMZWtrWkrpfqgZR0YEZI22is") == {
        "lead": 7
    }


@pytest.mark.parametrize("address", ["ana@example.com", "+5531987650001"])
def test_a_token_cannot_carry_an_address(address):
    with pytest.raises(ValueError, match="hash"):
        sign("key", "unsubscribe", {"to": address})


def test_a_token_too_long_to_be_verified_is_not_issued():
    with pytest.raises(ValueError, match="does not fit"):
        sign("key", "unsubscribe", {str(number): number**9 for number in range(200)})


@pytest.mark.parametrize(
    ("url", "tagged"),
    [
        ("https://example.com/a", "https://example.com/a?utm_source=s&utm_medium=m&utm_campaign=a%26b"),
        (
            "https://example.com/?q=a%20b&flag&utm_source=blog#top",
            "https://example.com/?q=a%20b&flag&utm_source=blog&utm_medium=m&utm_campaign=a%26b#top",
        ),
    ],
)
def test_utm_tags_are_added_once_and_change_nothing_else(url, tagged):
    assert with_utm(url, source="s", medium="m", campaign="a&b") == tagged
    assert with_utm(tagged, source="s", medium="m", campaign="a&b") == tagged
