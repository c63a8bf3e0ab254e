ALTER TABLE crm_cues
    DROP CONSTRAINT crm_cues_subject_check,
    ADD CONSTRAINT crm_cues_subject_check
        CHECK (subject IN ('person', 'activity', 'activities', 'merge', 'alignment', 'deal'));

-- Results -----------------------------------------------------------------------------------------

-- Pipedrive's deals as last read. An erased person's keep their amounts, and lose the person and the title.
CREATE TABLE deals (
    id           bigint PRIMARY KEY,
    title        text NOT NULL,
    status       text NOT NULL CHECK (status IN ('open', 'won', 'lost', 'deleted')),
    value        numeric,
    currency     text,
    person_id    bigint,
    org_id       bigint,
    added_at     timestamptz NOT NULL,
    won_at       timestamptz,
    won_on       date,
    updated_at   timestamptz NOT NULL,
    -- Whose it was when first seen won. A merge changes `person_id`, and must not move a win between arms.
    buyer_id     bigint,
    CONSTRAINT deals_won_is_dated CHECK ((status = 'won') = (won_at IS NOT NULL))
);
CREATE INDEX deals_lead ON deals (person_id, won_on);
CREATE INDEX deals_added ON deals (added_at);
CREATE INDEX deals_won ON deals (won_at) WHERE won_at IS NOT NULL;

-- Requests for a message's link. Neither the caller's IP address nor their browser is kept.
CREATE TABLE clicks (
    touch_id uuid NOT NULL REFERENCES touches ON DELETE CASCADE,
    at       timestamptz NOT NULL,
    verdict  text NOT NULL CHECK (verdict IN ('person', 'machine', 'too_soon')),
    PRIMARY KEY (touch_id, at, verdict)
);
CREATE INDEX clicks_time ON clicks (at);

CREATE TABLE experiments (
    id         int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    share      double precision NOT NULL,
    salt       uuid NOT NULL DEFAULT gen_random_uuid(),
    started_at timestamptz NOT NULL,
    ended_at   timestamptz,
    report     jsonb -- the last verdict, kept when its units are pruned
);
CREATE UNIQUE INDEX experiments_running ON experiments ((true)) WHERE ended_at IS NULL;

-- An organisation, with everyone who shares an address with its people. Its arm never changes.
CREATE TABLE experiment_units (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    experiment_id int NOT NULL REFERENCES experiments,
    arm           text NOT NULL CHECK (arm IN ('control', 'nurtured')),
    -- Both are set when its first message would have gone.
    entered_at    timestamptz,
    segment       text CHECK (segment IN ('customers', 'cold'))
);

-- `key` is 'person:ID', 'org:ID' or 'address:HASH'. A key in a second unit has crossed into the control arm.
CREATE TABLE experiment_members (
    key     text NOT NULL,
    unit_id bigint NOT NULL REFERENCES experiment_units ON DELETE CASCADE,
    crossed boolean NOT NULL,
    since   timestamptz NOT NULL,
    PRIMARY KEY (key, unit_id)
);
CREATE INDEX experiment_members_unit ON experiment_members (unit_id);
CREATE INDEX experiment_members_crossed ON experiment_members (unit_id) WHERE crossed;
CREATE INDEX leads_organization ON leads (org_id) WHERE org_id IS NOT NULL;

-- Totals that a large base works out once a day. They name no lead, and deleting them costs only time.
CREATE TABLE daily_figures (
    name  text PRIMARY KEY,
    day   date NOT NULL,
    value jsonb NOT NULL
);
