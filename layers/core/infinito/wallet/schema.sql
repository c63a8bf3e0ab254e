-- Every business table carries tenant_id, and every link between two of them includes it.
-- A `number` orders a list and is its cursor.

CREATE TABLE tenants (
    id uuid PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    qualification_threshold integer NOT NULL CHECK (qualification_threshold > 0),
    storage_base_url text,
    created_at timestamptz NOT NULL,
    from_name text,
    reply_to text,
    content_subject text,
    content_text text,
    invite_subject text,
    invite_text text
);

CREATE TABLE api_keys (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    tenant_id uuid REFERENCES tenants,
    name text NOT NULL,
    scope text NOT NULL CHECK (scope IN ('admin', 'manage', 'report_consumption', 'read_context', 'connector')),
    key_hash text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    expires_at timestamptz,
    CHECK ((scope = 'admin') = (tenant_id IS NULL))
);

CREATE TABLE leads (
    tenant_id uuid NOT NULL REFERENCES tenants,
    id bigint GENERATED ALWAYS AS IDENTITY,
    identity_ref text NOT NULL,
    state text NOT NULL DEFAULT 'engaging' CHECK (state IN ('engaging', 'inactive', 'qualified', 'student')),
    score bigint NOT NULL DEFAULT 0 CHECK (score >= 0), -- a cache of replay()
    qualified_at timestamptz,
    bitrix_contact_id text,
    bitrix_deal_id text,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, id),
    UNIQUE (tenant_id, identity_ref),
    CHECK (state <> 'qualified' OR qualified_at IS NOT NULL),
    CHECK (state <> 'engaging' OR qualified_at IS NULL)
) WITH (fillfactor = 80); -- room to rewrite a score without touching the indexes
CREATE INDEX leads_by_state ON leads (tenant_id, state, id);

-- The only table with personal data, so that it can move whole to an identity service.
CREATE TABLE contacts (
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    name text NOT NULL,
    email text,
    phone text,
    PRIMARY KEY (tenant_id, lead_id),
    FOREIGN KEY (tenant_id, lead_id) REFERENCES leads ON DELETE CASCADE
);

CREATE TABLE communities (
    tenant_id uuid NOT NULL REFERENCES tenants,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    name text NOT NULL,
    description text,
    invite_url text,
    invite_lifetime_hours integer CHECK (invite_lifetime_hours > 0),
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, id)
);

-- A lead with no row here is in state 'none' too.
CREATE TABLE invites (
    tenant_id uuid NOT NULL,
    community_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    state text NOT NULL CHECK (state IN ('none', 'pending', 'joined', 'expired')),
    invite_count integer NOT NULL DEFAULT 0,
    invited_at timestamptz,
    joined_at timestamptz,
    expired_at timestamptz,
    PRIMARY KEY (tenant_id, community_id, lead_id),
    FOREIGN KEY (tenant_id, community_id) REFERENCES communities,
    FOREIGN KEY (tenant_id, lead_id) REFERENCES leads ON DELETE CASCADE,
    CHECK (state NOT IN ('pending', 'expired') OR invited_at IS NOT NULL),
    CHECK ((state = 'joined') = (joined_at IS NOT NULL)),
    CHECK ((state = 'expired') = (expired_at IS NOT NULL))
);
CREATE INDEX invites_by_lead ON invites (tenant_id, lead_id);
CREATE INDEX invites_by_state ON invites (community_id, state);
CREATE INDEX invites_pending ON invites (community_id, invited_at) WHERE state = 'pending';

CREATE TABLE contents (
    tenant_id uuid NOT NULL REFERENCES tenants,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    type text NOT NULL,
    title text NOT NULL,
    points integer NOT NULL CHECK (points >= 0),
    status text NOT NULL CHECK (status IN ('draft', 'published', 'archived')),
    object_key text,
    external_ref text,
    description text,
    summary text,
    tags text[] NOT NULL DEFAULT '{}',
    valid_until timestamptz,
    send_from timestamptz,
    send_until timestamptz,
    target_course_id text,
    consume_within_hours integer CHECK (consume_within_hours > 0),
    penalty integer CHECK (penalty >= 0),
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, id),
    CHECK (num_nonnulls(object_key, external_ref) = 1),
    CHECK (send_from < send_until)
);
CREATE INDEX contents_listed ON contents (tenant_id, number);

CREATE TABLE content_communities (
    tenant_id uuid NOT NULL,
    content_id uuid NOT NULL,
    community_id uuid NOT NULL,
    PRIMARY KEY (tenant_id, content_id, community_id),
    FOREIGN KEY (tenant_id, content_id) REFERENCES contents,
    FOREIGN KEY (tenant_id, community_id) REFERENCES communities
);

CREATE VIEW catalogue AS
SELECT c.*, array(
    SELECT community_id FROM content_communities WHERE (tenant_id, content_id) = (c.tenant_id, c.id) ORDER BY 1
) AS community_ids
FROM contents c;

CREATE TABLE publications (
    tenant_id uuid NOT NULL,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    content_id uuid NOT NULL,
    community_id uuid NOT NULL,
    channel text NOT NULL CHECK (channel IN ('email', 'whatsapp', 'external')),
    audience_size integer NOT NULL,
    published_at timestamptz NOT NULL,
    -- How far the audience has been enrolled, that is, given a send each.
    enrolled integer NOT NULL DEFAULT 0,
    last_lead_id bigint NOT NULL DEFAULT 0,
    enrolled_at timestamptz,
    PRIMARY KEY (tenant_id, id),
    UNIQUE (tenant_id, content_id, community_id),
    FOREIGN KEY (tenant_id, content_id) REFERENCES contents,
    FOREIGN KEY (tenant_id, community_id) REFERENCES communities
);
CREATE INDEX publications_listed ON publications (tenant_id, number);

-- The e-mail identity and the WhatsApp numbers. They serve every tenant.
CREATE TABLE senders (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    channel text NOT NULL CHECK (channel IN ('email', 'whatsapp')),
    name text NOT NULL,
    inbox_id integer UNIQUE,
    template_name text,
    daily_cap integer NOT NULL CHECK (daily_cap > 0),
    spacing_seconds integer NOT NULL CHECK (spacing_seconds >= 0),
    warm_up_from date,
    enabled boolean NOT NULL DEFAULT true,
    pause_reason text,
    resumed_at timestamptz,
    wait_until timestamptz,
    last_sent_at timestamptz,
    sent_that_day integer NOT NULL DEFAULT 0,
    available_at timestamptz, -- worked out from the columns above; null when nothing holds it back
    CHECK ((channel = 'whatsapp') = (inbox_id IS NOT NULL))
);
CREATE UNIQUE INDEX senders_one_for_email ON senders (channel) WHERE channel = 'email';
INSERT INTO senders (channel, name, daily_cap, spacing_seconds) VALUES ('email', 'SES', 500, 0);

-- Addresses that get nothing, as keyed hashes. They belong to no tenant, since the senders do not.
CREATE TABLE suppressions (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address_hash text NOT NULL,
    reason text NOT NULL
        CHECK (reason IN ('unsubscribed', 'complained', 'undeliverable', 'wrong_person', 'doubtful')),
    source text NOT NULL,
    suppressed_at timestamptz NOT NULL,
    lifted_at timestamptz,
    lifted_because text,
    conversation_id bigint, -- where the admin can read the reply that raised a doubt
    CHECK ((lifted_at IS NULL) = (lifted_because IS NULL))
);
CREATE INDEX suppressions_by_address ON suppressions (address_hash);
CREATE UNIQUE INDEX suppressions_in_force ON suppressions (address_hash, reason) WHERE lifted_at IS NULL;
CREATE INDEX suppressions_in_doubt ON suppressions (id) WHERE reason = 'doubtful' AND lifted_at IS NULL;

-- One message, of content or of an invite. Deliveries and invites are derived from those that were sent.
CREATE TABLE sends (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    content_id uuid,
    community_id uuid,
    publication_id uuid,
    channel text NOT NULL CHECK (channel IN ('email', 'whatsapp', 'external')),
    state text NOT NULL CHECK (state IN ('queued', 'sending', 'sent', 'unknown', 'failed', 'skipped')),
    reason text,
    detail text,
    -- Its place in its publication, or 0. The queue goes by turn, so no publication can hold up the rest.
    turn integer NOT NULL DEFAULT 0,
    next_look_at timestamptz,
    lease_token uuid,
    tries integer NOT NULL DEFAULT 0,
    crashes integer NOT NULL DEFAULT 0,
    sender_id uuid REFERENCES senders,
    address_hash text,
    conversation_id bigint,
    provider_id text,
    proof text CHECK (proof IN ('accepted', 'delivered')),
    harm text CHECK (harm IN ('bounce', 'complaint')), -- what it did to the sender's reputation
    requested_at timestamptz NOT NULL,
    attempted_at timestamptz,
    FOREIGN KEY (tenant_id, lead_id) REFERENCES leads ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, content_id) REFERENCES contents,
    FOREIGN KEY (tenant_id, community_id) REFERENCES communities,
    FOREIGN KEY (tenant_id, publication_id) REFERENCES publications,
    CHECK (num_nonnulls(content_id, community_id) = 1),
    CHECK (state NOT IN ('queued', 'sending') OR next_look_at IS NOT NULL),
    CHECK (state NOT IN ('sending', 'sent', 'unknown') OR attempted_at IS NOT NULL),
    CHECK (state NOT IN ('unknown', 'failed', 'skipped') OR reason IS NOT NULL)
);
CREATE UNIQUE INDEX sends_one_open ON sends (lead_id, coalesce(content_id, community_id), channel)
    WHERE state IN ('queued', 'sending');
CREATE INDEX sends_by_lead ON sends (tenant_id, lead_id);
CREATE INDEX sends_listed ON sends (tenant_id, number);
CREATE INDEX sends_in_trouble ON sends (tenant_id, state, number) WHERE state IN ('unknown', 'failed');
CREATE INDEX sends_by_publication ON sends (publication_id, number) WHERE publication_id IS NOT NULL;
CREATE INDEX sends_by_sender ON sends (sender_id, attempted_at) WHERE sender_id IS NOT NULL;
CREATE INDEX sends_by_conversation ON sends (conversation_id) WHERE conversation_id IS NOT NULL;
CREATE INDEX sends_by_phone ON sends (address_hash) WHERE conversation_id IS NOT NULL;
CREATE INDEX sends_queued ON sends (channel, turn, number) WHERE state = 'queued';
CREATE INDEX sends_watched ON sends (next_look_at) WHERE state <> 'queued' AND next_look_at IS NOT NULL;

-- Numbers ledger entries. It is drawn under the lead's lock, so each lead's are in the order recorded.
CREATE SEQUENCE ledger_position;

CREATE TABLE deliveries (
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    content_id uuid NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    publication_id uuid,
    channel text NOT NULL CHECK (channel IN ('email', 'whatsapp', 'external')),
    first_sent_at timestamptz NOT NULL,
    last_sent_at timestamptz NOT NULL,
    consumed_at timestamptz,
    consumption_type text CHECK (consumption_type IN ('accessed', 'read', 'completed')),
    consumed_position bigint,
    expired_at timestamptz,
    penalty_applied integer CHECK (penalty_applied > 0),
    expired_position bigint,
    PRIMARY KEY (tenant_id, lead_id, content_id),
    FOREIGN KEY (tenant_id, lead_id) REFERENCES leads ON DELETE CASCADE,
    FOREIGN KEY (tenant_id, content_id) REFERENCES contents,
    FOREIGN KEY (tenant_id, publication_id) REFERENCES publications,
    CHECK (first_sent_at <= last_sent_at),
    CHECK (num_nulls(consumed_at, consumption_type, consumed_position) IN (0, 3)),
    CHECK (num_nulls(expired_at, penalty_applied, expired_position) IN (0, 3))
);
CREATE INDEX deliveries_listed ON deliveries (tenant_id, number);
CREATE INDEX deliveries_by_content ON deliveries (content_id, number);
CREATE INDEX deliveries_consumed ON deliveries (content_id, lead_id) WHERE consumed_at IS NOT NULL;
CREATE INDEX deliveries_open ON deliveries (content_id, first_sent_at)
    WHERE consumed_at IS NULL AND expired_at IS NULL;

-- For each content that penalises, when its oldest open delivery falls due.
CREATE VIEW next_expiries AS
SELECT c.tenant_id, c.id, c.consume_within_hours * interval '1 hour' + (
    SELECT min(first_sent_at) FROM deliveries
    WHERE content_id = c.id AND consumed_at IS NULL AND expired_at IS NULL
) AS due_at
FROM contents c WHERE c.consume_within_hours IS NOT NULL AND c.penalty > 0;

-- A publication's figures are the sums of these rows. Writers only append, so they never wait for each other,
-- and a routine folds the rows together.
CREATE TABLE tallies (
    tenant_id uuid NOT NULL,
    publication_id uuid NOT NULL,
    figure text NOT NULL,
    amount bigint NOT NULL,
    folded boolean NOT NULL DEFAULT false,
    FOREIGN KEY (tenant_id, publication_id) REFERENCES publications
);
CREATE INDEX tallies_by_publication ON tallies (publication_id);
CREATE INDEX tallies_unfolded ON tallies (publication_id) WHERE NOT folded;

-- Each trigger names the rows of its statement `changed`, and says whether they count for or against.
CREATE FUNCTION tally_sends() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tallies (tenant_id, publication_id, figure, amount)
    SELECT tenant_id, publication_id, state, count(*) * TG_ARGV[0]::integer
    FROM changed WHERE publication_id IS NOT NULL GROUP BY 1, 2, 3;
    RETURN NULL;
END $$;
CREATE TRIGGER tally_inserted AFTER INSERT ON sends REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION tally_sends('1');
CREATE TRIGGER tally_new AFTER UPDATE ON sends REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION tally_sends('1');
CREATE TRIGGER tally_old AFTER UPDATE ON sends REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION tally_sends('-1');
CREATE TRIGGER tally_deleted AFTER DELETE ON sends REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION tally_sends('-1');

CREATE FUNCTION tally_deliveries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tallies (tenant_id, publication_id, figure, amount)
    SELECT tenant_id, publication_id, figure, count(*) * TG_ARGV[0]::integer
    FROM changed, LATERAL (VALUES ('consumed', consumed_at), ('expired', expired_at)) figures (figure, at)
    WHERE publication_id IS NOT NULL AND at IS NOT NULL GROUP BY 1, 2, 3;
    RETURN NULL;
END $$;
CREATE TRIGGER tally_new AFTER UPDATE ON deliveries REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION tally_deliveries('1');
CREATE TRIGGER tally_old AFTER UPDATE ON deliveries REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION tally_deliveries('-1');
CREATE TRIGGER tally_deleted AFTER DELETE ON deliveries REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION tally_deliveries('-1');

-- Consumptions at the catalogue's current points, and penalties as they were applied.
CREATE VIEW ledger AS
SELECT d.tenant_id, d.lead_id, d.content_id, c.title, entry.*
FROM deliveries d
CROSS JOIN LATERAL (
    SELECT title, points FROM contents WHERE (tenant_id, id) = (d.tenant_id, d.content_id)
) c
CROSS JOIN LATERAL (
    VALUES (d.consumed_position, 'consumption', c.points, d.consumed_at),
           (d.expired_position, 'penalty', -d.penalty_applied, d.expired_at)
) entry (position, kind, points, recorded_at)
WHERE entry.position IS NOT NULL;

-- A lead's score. Flooring at zero on each step forgives exactly the lowest that the plain sum ever falls.
-- `other_points` maps content ids to points, for dry runs.
CREATE FUNCTION replay(tenant uuid, lead bigint, other_points jsonb DEFAULT '{}') RETURNS TABLE (score bigint)
LANGUAGE sql STABLE AS $$
    SELECT coalesce(sum(change) - least(0, min(plain_sum)), 0)
    FROM (
        SELECT change, sum(change) OVER (ORDER BY position) AS plain_sum
        FROM ledger, coalesce(
            CASE WHEN kind = 'consumption' THEN (other_points ->> content_id::text)::integer END, points
        ) change
        WHERE tenant_id = tenant AND lead_id = lead
    ) steps
$$;

-- The outbox. The unique key is what makes a fact once in a lead's life.
CREATE TABLE facts (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY,
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    score bigint NOT NULL,
    trigger text NOT NULL,
    qualified_at timestamptz NOT NULL,
    next_look_at timestamptz,
    relayed_at timestamptz,
    UNIQUE (tenant_id, lead_id),
    FOREIGN KEY (tenant_id, lead_id) REFERENCES leads ON DELETE CASCADE,
    CHECK (num_nonnulls(next_look_at, relayed_at) = 1)
);
CREATE INDEX facts_listed ON facts (tenant_id, number);
CREATE INDEX facts_waiting ON facts (next_look_at) WHERE relayed_at IS NULL;

-- Leads whose cached score differed from their ledger at the last daily audit.
CREATE TABLE audit_breaches (
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    PRIMARY KEY (tenant_id, lead_id),
    FOREIGN KEY (tenant_id, lead_id) REFERENCES leads ON DELETE CASCADE
);

CREATE TABLE jobs (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind text NOT NULL,
    params jsonb NOT NULL, -- always with a tenant_id
    state text NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'done', 'failed')),
    cursor jsonb NOT NULL DEFAULT '{}',
    progress jsonb NOT NULL DEFAULT '{}',
    error text,
    crashes integer NOT NULL DEFAULT 0,
    unique_key text,
    lease_token uuid,
    next_look_at timestamptz,
    created_at timestamptz NOT NULL,
    finished_at timestamptz
);
CREATE UNIQUE INDEX jobs_running ON jobs (unique_key) WHERE state = 'running';

-- One row, about the service as a whole.
CREATE TABLE installation (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    database_instance_id text,
    webhook_secret_hashes text[] NOT NULL DEFAULT '{}', -- the newest, then the one before
    next_audit_at timestamptz NOT NULL DEFAULT '-infinity'
);
INSERT INTO installation DEFAULT VALUES;
