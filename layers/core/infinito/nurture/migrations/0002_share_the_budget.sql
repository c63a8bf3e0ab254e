ALTER TABLE crm_cues
    ADD COLUMN leased boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT crm_cues_subject_check,
    ADD CONSTRAINT crm_cues_subject_check
        CHECK (subject IN ('person', 'activity', 'activities', 'merge', 'alignment'));

ALTER TABLE crm_spending
    ADD COLUMN opt_out_tokens bigint NOT NULL DEFAULT 0,
    ADD COLUMN reply_tokens bigint NOT NULL DEFAULT 0;

CREATE INDEX leads_organization_unread ON leads (org_id)
    WHERE status = 'present' AND org_id IS NOT NULL AND organization = '';
CREATE INDEX crm_outbox_leased ON crm_outbox (person_id) WHERE lease_token IS NOT NULL;
