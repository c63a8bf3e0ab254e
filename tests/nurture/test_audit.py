"""Each rule of the audit sees the breach that is planted for it."""

import pytest

from infinito.nurture.operating.audit import RULES

REPLY = """
    INSERT INTO replies (
        person_id, channel, nature, received_at, doubted_at, intent, needs_decision, task_id, address_hash,
        held_addresses, suppressed, key
    )
    SELECT person_id, 'email', 'human', '{day}', CASE WHEN {undecided} THEN '{day}'::timestamptz END,
        '{intent}', {undecided}, {task}, email_hash,
        CASE WHEN {undecided} THEN ARRAY[email_hash] ELSE '{{}}' END, '[]', 'mail:1'
    FROM leads
"""
PLANTS = {
    "sent_twice": """
        INSERT INTO timeline (person_id, at, event, reason, channel, touch_id)
        SELECT person_id, claimed_at, 'sending', 'gate_passed', channel, id FROM touches WHERE state = 'sent'
    """,
    "two_messages_in_a_day": """
        WITH twin AS (
            INSERT INTO touches (
                person_id, channel, kind, state, reason, due_date, created_at,
                address_hash, claimed_at, claimed_on
            )
            SELECT person_id, channel, kind, state, reason, due_date, created_at,
                address_hash, claimed_at, claimed_on
            FROM touches WHERE state = 'sent' RETURNING *
        )
        INSERT INTO timeline (person_id, at, event, reason, touch_id)
        SELECT person_id, claimed_at, state, reason, id FROM twin
    """,
    "two_channels_in_a_day": """
        UPDATE leads SET phone_hash = 'phone';
        WITH earlier AS (
            INSERT INTO touches (
                person_id, channel, kind, state, reason, due_date, created_at,
                address_hash, claimed_at, claimed_on
            )
            SELECT person_id, 'whatsapp', kind, state, reason, due_date, created_at,
                'phone', created_at, claimed_on
            FROM touches WHERE state = 'sent' RETURNING *
        )
        INSERT INTO timeline (person_id, at, event, reason, touch_id)
        SELECT person_id, claimed_at, state, reason, id FROM earlier
    """,
    "dropped_without_reason": "DELETE FROM touches WHERE state = 'scheduled'",
    "stuck": """
        WITH held AS (
            UPDATE touches SET state = 'composing', next_look_at = '2027-01-04 06:00-03'
            WHERE state = 'scheduled' RETURNING *
        )
        INSERT INTO timeline (person_id, at, event, reason, touch_id)
        SELECT person_id, created_at, state, reason, id FROM held
    """,
    "sent_after_opt_out": """
        UPDATE leads SET consent = 'whatsapp_only';
        INSERT INTO suppressions (address_hash, channel, reason, source, recorded_at)
        SELECT email_hash, 'email', 'opted_out', 'link', '2027-01-03' FROM leads
    """,
    "opt_out_not_in_crm": """
        INSERT INTO suppressions (address_hash, channel, reason, source, recorded_at)
        SELECT email_hash, 'email', 'opted_out', 'link', '2027-01-04 08:06-03' FROM leads
    """,
    "sent_while_held_out": """
        INSERT INTO experiments (share, started_at) VALUES (0.2, '2027-01-03');
        INSERT INTO experiment_units (experiment_id, arm) VALUES (1, 'control');
        INSERT INTO experiment_members SELECT 'address:' || email_hash, 1, false, '2027-01-03' FROM leads
    """,
    "sent_while_undecided": REPLY.format(intent="other", undecided=True, task=1, day="2027-01-03"),
    "reply_not_honoured": REPLY.format(intent="stop", undecided=False, task=1, day="2027-01-04 08:20-03"),
    "reply_not_in_crm": REPLY.format(intent="other", undecided=False, task="NULL", day="2026-12-20"),
    "unexplained": "DELETE FROM timeline WHERE event = 'sent'",
}


@pytest.mark.parametrize("rule", RULES)
def test_a_planted_breach_is_reported(world, rule):
    world.start()
    world.ticks(2)
    world.clock.advance(hours=1)
    assert world.violations() == []

    world.rows(PLANTS[rule])

    (violation,) = world.api("GET", "/api/audit")["violations"]
    assert (violation["rule"], violation["person_id"], violation["channel"]) == (rule, 1, "email")


def test_a_breach_raises_the_metric_until_it_is_mended(world):
    world.start()
    world.rows("UPDATE enrolments SET reason = NULL WHERE channel = 'whatsapp'")
    world.ticks()
    assert world.metric("AuditBreaches") == 1

    world.rows("UPDATE enrolments SET reason = 'no_contact' WHERE channel = 'whatsapp'")
    world.work("2027-01-04", ticks=1)
    assert world.metric("AuditBreaches") == 0
