-- Operators ---------------------------------------------------------------------------------------

CREATE TABLE policy_versions (
    version    int PRIMARY KEY,
    document   jsonb NOT NULL,
    changed_by text NOT NULL,
    changed_at timestamptz NOT NULL
);

CREATE TABLE api_keys (
    id         int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name       text NOT NULL,
    role       text NOT NULL CHECK (role IN ('operator', 'viewer', 'callback', 'webhook')),
    key_hash   text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);
CREATE UNIQUE INDEX api_keys_live_name ON api_keys (name) WHERE revoked_at IS NULL;

-- Who changed what. `detail` holds ids and settings, never a lead's data.
CREATE TABLE changes (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at       timestamptz NOT NULL,
    operator text NOT NULL,
    action   text NOT NULL,
    subject  text NOT NULL,
    detail   jsonb NOT NULL
);

CREATE TABLE jobs (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind         text NOT NULL,
    params       jsonb NOT NULL,
    state        text NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'done', 'failed')),
    cursor       jsonb NOT NULL DEFAULT '{}',
    progress     jsonb NOT NULL DEFAULT '{}',
    error        text,
    crashes      int NOT NULL DEFAULT 0,
    unique_key   text,
    lease_token  uuid,
    next_look_at timestamptz,
    created_at   timestamptz NOT NULL,
    finished_at  timestamptz
);
CREATE UNIQUE INDEX jobs_running ON jobs (unique_key) WHERE state = 'running';

-- The message id and parameters of each error that a job, an item or a feed has stored in English.
CREATE TABLE error_messages (
    english text PRIMARY KEY,
    message jsonb NOT NULL
);

-- Ignition and rebooking --------------------------------------------------------------------------

-- What the running rebooking has planned and not yet done. With no `from_day` a cadence starts again.
CREATE TABLE planned_moves (
    person_id  bigint NOT NULL,
    channel    text NOT NULL,
    from_day   date,
    day        date,
    takes_slot boolean,
    PRIMARY KEY (person_id, channel)
);

-- Each filter that was ignited, and where the search for its newcomers stands. 0 is the whole base.
CREATE TABLE ignited_filters (
    filter_id     bigint PRIMARY KEY,
    keep          boolean NOT NULL DEFAULT false,
    ignited_at    timestamptz NOT NULL,
    read_up_to    timestamptz NOT NULL,
    read_whole_at timestamptz, -- null asks for a whole read
    is_stirred    boolean NOT NULL DEFAULT true, -- the poll has since seen someone who is not enrolled
    next_look_at  timestamptz NOT NULL,
    reading       jsonb, -- of a read that is under way
    error         text
);

-- People who were found in an ignited filter and not enrolled.
CREATE TABLE newcomers (
    person_id bigint NOT NULL,
    filter_id bigint NOT NULL REFERENCES ignited_filters ON DELETE CASCADE,
    seen_at   timestamptz NOT NULL,
    PRIMARY KEY (person_id, filter_id)
);

-- Content -----------------------------------------------------------------------------------------

CREATE TABLE feeds (
    id           int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    url          text NOT NULL UNIQUE,
    polled_at    timestamptz,
    error        text,
    next_look_at timestamptz NOT NULL
);

CREATE TABLE contents (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    status        text NOT NULL CHECK (status IN ('pending', 'draft', 'active', 'archived', 'failed')),
    title         text NOT NULL,
    url           text UNIQUE,
    summary       text NOT NULL DEFAULT '',
    tags          text[] NOT NULL DEFAULT '{}',
    created_at    timestamptz NOT NULL,
    summarized_by text, -- 'page' or a model; null when a person wrote the summary
    error         text,
    feed_id       int REFERENCES feeds ON DELETE SET NULL,
    feed_link     text UNIQUE, -- as the feed gave it, so that editing `url` does not bring the article back

    -- While it is pending.
    article       text,
    becomes       text NOT NULL DEFAULT 'active' CHECK (becomes IN ('draft', 'active')),
    attempts      smallint NOT NULL DEFAULT 0,
    lease_token   uuid,
    next_look_at  timestamptz,

    CONSTRAINT contents_pending_is_looked_at CHECK ((status = 'pending') = (next_look_at IS NOT NULL)),
    CONSTRAINT contents_active_has_link CHECK (status <> 'active' OR url IS NOT NULL)
);
CREATE INDEX contents_next_look ON contents (next_look_at) WHERE next_look_at IS NOT NULL;

-- What an item has beyond its text. An item may have no row here.
CREATE TABLE content_details (
    content_id bigint PRIMARY KEY REFERENCES contents ON DELETE CASCADE,
    send_from  date,
    send_until date,
    clusters   smallint[] NOT NULL DEFAULT '{}', -- empty means all
    pitches    jsonb NOT NULL DEFAULT '[]', -- empty means that they are made from the summary
    pitches_by text, -- 'operator' or a model
    imported   jsonb NOT NULL DEFAULT '{}', -- each cell as the last import gave it

    CONSTRAINT content_details_dates_in_order CHECK (send_from <= send_until)
);

-- Senders -----------------------------------------------------------------------------------------

CREATE TABLE senders (
    id              int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name            text NOT NULL,
    transport       text NOT NULL CHECK (transport IN ('bridge', 'official', 'make')),
    inbox_id        bigint,
    templates       jsonb,
    hook_url        text,
    hook_key        text,
    daily_cap       int NOT NULL,
    spacing_seconds int NOT NULL,
    warm_up_from    date,
    paused_at       timestamptz,
    pause_reason    text,
    resumed_at      timestamptz,
    retired         boolean NOT NULL DEFAULT false,
    last_sent_at    timestamptz,
    sent_on         date,
    sent_count      int NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX senders_name ON senders (name) WHERE NOT retired;
CREATE UNIQUE INDEX senders_inbox ON senders (inbox_id) WHERE NOT retired;
CREATE UNIQUE INDEX senders_hook ON senders (hook_url) WHERE NOT retired;

-- A number that belongs to a salesperson.
CREATE TABLE sender_owners (
    sender_id int PRIMARY KEY REFERENCES senders,
    owner_id  bigint NOT NULL
);

-- Leads -------------------------------------------------------------------------------------------

-- A row is never deleted: an erased lead keeps its id and nothing else, so that it cannot come back.
CREATE TABLE leads (
    person_id          bigint PRIMARY KEY,
    status             text NOT NULL CHECK (status IN ('present', 'unread', 'deleted', 'merged', 'erased')),
    merged_into        bigint,
    name               text NOT NULL DEFAULT '',
    first_name         text NOT NULL DEFAULT '',
    job_title          text NOT NULL DEFAULT '',
    org_id             bigint,
    organization       text NOT NULL DEFAULT '',
    search_text        text NOT NULL DEFAULT '',
    owner_id           bigint,
    email              text,
    phone              text,
    email_hash         text,
    phone_hash         text,
    consent            text NOT NULL DEFAULT 'unknown',
    email_frequency    text,
    whatsapp_frequency text,
    junk               boolean NOT NULL DEFAULT false,
    won_deals          int NOT NULL DEFAULT 0,
    open_deals         int NOT NULL DEFAULT 0,
    lost_deals         int NOT NULL DEFAULT 0,
    added_on           date,
    last_activity_on   date,
    oddities           text[] NOT NULL DEFAULT '{}',
    cluster            smallint,
    cluster_in_crm     smallint,
    lead_type          text,
    sender_id          int REFERENCES senders,
    held_until         date,
    pilot_filter_id    bigint,
    crm_updated_at     timestamptz,
    read_at            timestamptz
);
CREATE INDEX leads_email ON leads (email_hash);
CREATE INDEX leads_phone ON leads (phone_hash);
CREATE INDEX leads_cluster_unwritten ON leads (person_id)
    WHERE status = 'present' AND cluster IS DISTINCT FROM cluster_in_crm;
CREATE INDEX leads_organization_unread ON leads (org_id)
    WHERE status = 'present' AND org_id IS NOT NULL AND organization = '';

-- Each row has one open touch, or a reason.
CREATE TABLE enrolments (
    person_id    bigint NOT NULL REFERENCES leads,
    channel      text NOT NULL CHECK (channel IN ('email', 'whatsapp')),
    reason       text,
    address_hash text,
    priority     smallint NOT NULL,
    not_before   date,
    chosen_on    date, -- the day that a salesperson gave the next touch
    last_turn_on date,
    last_kind    text,
    next_kind    text NOT NULL DEFAULT 'nurture',
    PRIMARY KEY (person_id, channel)
);
-- An address has one cadence, however many people share it.
CREATE UNIQUE INDEX enrolments_address ON enrolments (address_hash) WHERE address_hash IS NOT NULL;
CREATE INDEX enrolments_waiting ON enrolments (channel, priority, person_id) WHERE reason = 'waiting_for_slot';

CREATE TABLE touches (
    id                  uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position            bigint GENERATED ALWAYS AS IDENTITY,
    person_id           bigint NOT NULL REFERENCES leads,
    channel             text NOT NULL CHECK (channel IN ('email', 'whatsapp')),
    kind                text NOT NULL CHECK (kind IN ('nurture', 'reactivation')),
    cluster             smallint,
    state               text NOT NULL CHECK (state IN (
        'scheduled', 'composing', 'review', 'ready', 'sending', 'sent', 'unknown', 'failed', 'skipped', 'cancelled'
    )),
    reason              text NOT NULL,
    due_date            date NOT NULL,
    slot_on             date, -- the day whose ignition slot it took
    created_at          timestamptz NOT NULL,
    next_look_at        timestamptz,
    released_on         date,
    lease_token         uuid,
    attempts            smallint NOT NULL DEFAULT 0,
    deferrals           int NOT NULL DEFAULT 0,
    crm_read_at         timestamptz,

    content_id          bigint REFERENCES contents,
    subject             text,
    body                text,
    link                text,
    writer              text,
    model               text,
    prompt_version      text,
    cost_usd            double precision NOT NULL DEFAULT 0,
    drafted_at          timestamptz,

    address_hash        text,
    sender_id           int REFERENCES senders,
    conversation_id     bigint,
    claimed_at          timestamptz,
    claimed_on          date,
    provider_message_id text,
    delivery            text,
    evidence_due_at     timestamptz,
    replied_at          timestamptz,
    opted_out_at        timestamptz,
    closed_at           timestamptz,

    activity_id         bigint,
    activity_type       text,
    activity_due_date   date,
    activity_done       boolean NOT NULL DEFAULT false,
    activity_note       text,
    activity_updated_at timestamptz,

    -- "Open" is therefore the same as "has a time at which it is next looked at".
    CONSTRAINT touches_open_is_looked_at CHECK (
        (state IN ('scheduled', 'composing', 'review', 'ready', 'sending')) = (next_look_at IS NOT NULL)
    )
);
CREATE UNIQUE INDEX touches_one_open ON touches (person_id, channel) WHERE next_look_at IS NOT NULL;
CREATE UNIQUE INDEX touches_activity ON touches (activity_id) WHERE activity_id IS NOT NULL;
CREATE INDEX touches_lead ON touches (person_id, position, claimed_at);
CREATE INDEX touches_closed ON touches (closed_at);
CREATE INDEX touches_next_look ON touches (next_look_at) WHERE next_look_at IS NOT NULL;
CREATE INDEX touches_released ON touches (released_on) WHERE released_on IS NOT NULL;
CREATE INDEX touches_in_hand ON touches (state, next_look_at) WHERE state IN ('composing', 'review', 'sending', 'unknown');
CREATE INDEX touches_slots ON touches (slot_on) WHERE slot_on IS NOT NULL;
CREATE INDEX touches_claimed ON touches (claimed_at) WHERE claimed_at IS NOT NULL;
CREATE INDEX touches_address ON touches (address_hash, claimed_at) WHERE claimed_at IS NOT NULL;
CREATE INDEX touches_content ON touches (content_id) INCLUDE (replied_at)
    WHERE state IN ('sent', 'unknown') AND content_id IS NOT NULL;
CREATE INDEX touches_conversation ON touches (conversation_id) WHERE conversation_id IS NOT NULL;
CREATE INDEX touches_evidence ON touches (evidence_due_at) WHERE evidence_due_at IS NOT NULL;

-- What each lead has had, or has reserved. It outlives the pruning of message texts.
CREATE TABLE content_uses (
    person_id  bigint NOT NULL,
    content_id bigint NOT NULL REFERENCES contents,
    touch_id   uuid, -- null for history that was imported
    PRIMARY KEY (person_id, content_id)
);
CREATE INDEX content_uses_content ON content_uses (content_id, person_id);

-- What a touch's draft was written from, as digests. A draft of an earlier release has no row here.
CREATE TABLE draft_sources (
    touch_id        uuid PRIMARY KEY REFERENCES touches ON DELETE CASCADE,
    lead_digest     text NOT NULL,
    content_version text,
    text_digest     text NOT NULL, -- outlives the text, so that the lead never gets it again
    replaces_edit   boolean NOT NULL, -- it took the place of a text that an operator had edited
    approved        boolean NOT NULL
);

-- Every decision about a lead. `event` is a touch's new state, or something that happened to the lead.
CREATE TABLE timeline (
    person_id bigint NOT NULL,
    id        bigint GENERATED ALWAYS AS IDENTITY,
    at        timestamptz NOT NULL,
    event     text NOT NULL,
    reason    text,
    channel   text,
    touch_id  uuid,
    detail    jsonb,
    PRIMARY KEY (person_id, id)
);
CREATE INDEX timeline_frequencies ON timeline (person_id, channel, id) WHERE event = 'frequency_chosen';
CREATE INDEX timeline_deals ON timeline (at) WHERE event IN ('deal_opened', 'deal_won');

CREATE TABLE replies (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    person_id      bigint REFERENCES leads, -- null when it matches nobody
    channel        text NOT NULL,
    touch_id       uuid,
    nature         text NOT NULL CHECK (nature IN ('human', 'automatic', 'stop')),
    text           text,
    received_at    timestamptz NOT NULL,
    key            text,
    sender         text,
    sender_hash    text,
    address_hash   text,

    intent         text, -- null until a job has read what the first release stored
    named_day      date,
    findings       text[] NOT NULL DEFAULT '{}',
    read_by        text,
    needs_decision boolean NOT NULL DEFAULT false,
    doubted_at     timestamptz,
    decided_at     timestamptz,

    -- What it did, so that another reading can undo it.
    held_addresses text[] NOT NULL DEFAULT '{}', -- whoever has one waits for the decision
    held_until     date,
    held_before    date,
    suppressed     jsonb NOT NULL DEFAULT '[]',
    task_id        bigint
);
CREATE INDEX replies_lead ON replies (person_id);
CREATE INDEX replies_received ON replies (received_at);
CREATE INDEX replies_unmatched ON replies (key) WHERE person_id IS NULL;
CREATE INDEX replies_unread ON replies (id) WHERE intent IS NULL;
CREATE INDEX replies_undecided ON replies USING gin (held_addresses) WHERE needs_decision;

-- The activities that tell owners of replies.
CREATE TABLE reply_tasks (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    person_id   bigint NOT NULL,
    activity_id bigint NOT NULL UNIQUE,
    due_date    date NOT NULL,
    state       text NOT NULL CHECK (state IN ('open', 'done', 'deleted')),
    closed_at   timestamptz
);
CREATE INDEX reply_tasks_lead ON reply_tasks (person_id);

-- What is still owed for a reply: an e-mail to its owner, or the model's opinion.
CREATE TABLE reply_chores (
    reply_id     bigint NOT NULL REFERENCES replies ON DELETE CASCADE,
    kind         text NOT NULL CHECK (kind IN ('notice', 'opinion')),
    attempts     int NOT NULL DEFAULT 0,
    next_look_at timestamptz NOT NULL,
    PRIMARY KEY (reply_id, kind)
);

-- The raw mails in S3. One whose reply is gone is deleted.
CREATE TABLE received_mails (
    object_key   text PRIMARY KEY,
    reply_id     bigint REFERENCES replies ON DELETE SET NULL,
    must_forward boolean NOT NULL,
    warning      text,
    received_at  timestamptz NOT NULL
);
CREATE INDEX received_mails_reply ON received_mails (reply_id);

-- Addresses that get nothing, as keyed hashes, so that the list outlives an erasure.
CREATE TABLE suppressions (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address_hash text NOT NULL,
    channel      text NOT NULL,
    reason       text NOT NULL,
    source       text NOT NULL,
    recorded_at  timestamptz NOT NULL,
    lifted_at    timestamptz,
    lifted_by    text
);
CREATE UNIQUE INDEX suppressions_in_force ON suppressions (address_hash, reason) WHERE lifted_at IS NULL;

-- Requests through n8n's unsigned link, which anyone can make for anyone. `held` ones have stopped the e-mail
-- and told Pipedrive nothing. `vouched` ones were repeated in a way that cannot be forged.
CREATE TABLE unsigned_opt_outs (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    person_id      bigint NOT NULL,
    caller         text NOT NULL, -- a keyed hash of the IP address; empty after an erasure
    received_at    timestamptz NOT NULL,
    state          text NOT NULL CHECK (state IN ('applied', 'held', 'vouched', 'undone')),
    apply_at       timestamptz NOT NULL,
    undo_by        text, -- the operator who asked for it to be undone
    address_hashes text[] NOT NULL DEFAULT '{}'
);
CREATE INDEX unsigned_opt_outs_lead ON unsigned_opt_outs (person_id);
CREATE INDEX unsigned_opt_outs_received ON unsigned_opt_outs (received_at);
CREATE INDEX unsigned_opt_outs_open ON unsigned_opt_outs (apply_at)
    WHERE state = 'held' OR state = 'applied' AND undo_by IS NOT NULL;

-- Pipedrive ---------------------------------------------------------------------------------------

CREATE TABLE crm_outbox (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind        text NOT NULL CHECK (kind IN ('consent', 'activity', 'reply', 'stray')),
    person_id   bigint NOT NULL,
    touch_id    uuid UNIQUE,
    payload     jsonb NOT NULL DEFAULT '{}',
    priority    smallint NOT NULL,
    due_date    date,
    revision    int NOT NULL DEFAULT 1, -- rises when the touch changes while its write is under way
    attempts    int NOT NULL DEFAULT 0,
    lease_token uuid,
    error       text,
    next_try_at timestamptz NOT NULL,
    created_at  timestamptz NOT NULL
);
CREATE INDEX crm_outbox_order ON crm_outbox (priority, due_date, id);
CREATE INDEX crm_outbox_consent ON crm_outbox (person_id, id) WHERE kind = 'consent';
CREATE INDEX crm_outbox_leased ON crm_outbox (person_id) WHERE lease_token IS NOT NULL;

-- Refreshes: records to read again. One that arrives during a read gets a row of its own, and survives it.
CREATE TABLE crm_cues (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    subject     text NOT NULL
        CHECK (subject IN ('person', 'activity', 'activities', 'merge', 'alignment', 'deal')),
    subject_id  bigint NOT NULL,
    detail      jsonb NOT NULL DEFAULT '{}',
    next_try_at timestamptz NOT NULL,
    leased      boolean NOT NULL DEFAULT false
);
CREATE INDEX crm_cues_subject ON crm_cues (subject_id);

-- Each person's latest done activity that no touch owns: of our type for a channel, or of any other.
CREATE TABLE last_activities (
    person_id   bigint NOT NULL,
    type        text NOT NULL CHECK (type IN ('email', 'whatsapp', 'other')),
    activity_id bigint NOT NULL,
    done_on     date NOT NULL,
    PRIMARY KEY (person_id, type)
);
CREATE INDEX last_activities_activity ON last_activities (activity_id);

CREATE TABLE owners (
    id     bigint PRIMARY KEY,
    name   text NOT NULL,
    email  text,
    active boolean NOT NULL
);

CREATE TABLE crm_spending (
    day            date PRIMARY KEY,
    tokens         bigint NOT NULL,
    next_call_at   timestamptz NOT NULL,
    opt_out_tokens bigint NOT NULL DEFAULT 0,
    reply_tokens   bigint NOT NULL DEFAULT 0
);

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

-- Housekeeping ------------------------------------------------------------------------------------

-- One row per provider's event, so that a repeat is recognised. It holds ids only.
CREATE TABLE provider_events (
    provider    text NOT NULL,
    event_key   text NOT NULL,
    type        text NOT NULL,
    received_at timestamptz NOT NULL,
    PRIMARY KEY (provider, event_key)
);

CREATE TABLE pauses (
    subject  text NOT NULL CHECK (subject IN ('all', 'email', 'whatsapp', 'pipedrive', 'model')),
    reason   text NOT NULL,
    since    timestamptz NOT NULL,
    until    timestamptz,
    probe_at timestamptz,
    detail   text,
    PRIMARY KEY (subject, reason)
);

CREATE TABLE daily_counts (
    day    date NOT NULL,
    name   text NOT NULL CHECK (name IN ('email', 'whatsapp', 'bounces', 'complaints', 'model_usd')),
    amount double precision NOT NULL,
    PRIMARY KEY (day, name)
);

-- Checkpoints, where recurring work stands: a poll's watermark, the last daily run.
CREATE TABLE marks (
    name  text PRIMARY KEY,
    value jsonb NOT NULL
);

CREATE TABLE rate_limits (
    caller_hash text NOT NULL,
    minute      timestamptz NOT NULL,
    requests    int NOT NULL,
    PRIMARY KEY (caller_hash, minute)
);

-- Addresses that a running dry run has met, so that it can count duplicates in flat memory.
CREATE TABLE dry_run_addresses (
    job_id       uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    address_hash text NOT NULL,
    PRIMARY KEY (job_id, address_hash)
);
