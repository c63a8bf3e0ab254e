ALTER TABLE tenants
    ADD from_name text,
    ADD reply_to text,
    ADD content_subject text,
    ADD content_text text,
    ADD invite_subject text,
    ADD invite_text text;

ALTER TABLE suppressions
    ADD conversation_id bigint,
    DROP CONSTRAINT suppressions_reason_check,
    ADD CONSTRAINT suppressions_reason_check
        CHECK (reason IN ('unsubscribed', 'complained', 'undeliverable', 'wrong_person', 'doubtful'));
CREATE INDEX suppressions_in_doubt ON suppressions (id) WHERE reason = 'doubtful' AND lifted_at IS NULL;
