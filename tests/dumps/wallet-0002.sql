SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.replay(tenant uuid, lead bigint, other_points jsonb DEFAULT '{}'::jsonb) RETURNS TABLE(score bigint)
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(sum(change) - least(0, min(plain_sum)), 0)
    FROM (
        SELECT change, sum(change) OVER (ORDER BY position) AS plain_sum
        FROM ledger, coalesce(
            CASE WHEN kind = 'consumption' THEN (other_points ->> content_id::text)::integer END, points
        ) change
        WHERE tenant_id = tenant AND lead_id = lead
    ) steps
$$;
CREATE FUNCTION public.tally_deliveries() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO tallies (tenant_id, publication_id, figure, amount)
    SELECT tenant_id, publication_id, figure, count(*) * TG_ARGV[0]::integer
    FROM changed, LATERAL (VALUES ('consumed', consumed_at), ('expired', expired_at)) figures (figure, at)
    WHERE publication_id IS NOT NULL AND at IS NOT NULL GROUP BY 1, 2, 3;
    RETURN NULL;
END $$;
CREATE FUNCTION public.tally_sends() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO tallies (tenant_id, publication_id, figure, amount)
    SELECT tenant_id, publication_id, state, count(*) * TG_ARGV[0]::integer
    FROM changed WHERE publication_id IS NOT NULL GROUP BY 1, 2, 3;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._yoyo_migration (
    migration_hash character varying(64) NOT NULL,
    migration_id character varying(255),
    applied_at_utc timestamp without time zone
);
CREATE TABLE public._yoyo_version (
    version integer NOT NULL,
    installed_at_utc timestamp without time zone
);
CREATE TABLE public.api_keys (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    tenant_id uuid,
    name text NOT NULL,
    scope text NOT NULL,
    key_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    CONSTRAINT api_keys_check CHECK (((scope = 'admin'::text) = (tenant_id IS NULL))),
    CONSTRAINT api_keys_scope_check CHECK ((scope = ANY (ARRAY['admin'::text, 'manage'::text, 'report_consumption'::text, 'read_context'::text, 'connector'::text])))
);
ALTER TABLE public.api_keys ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.api_keys_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.audit_breaches (
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL
);
CREATE TABLE public.content_communities (
    tenant_id uuid NOT NULL,
    content_id uuid NOT NULL,
    community_id uuid NOT NULL
);
CREATE TABLE public.contents (
    tenant_id uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    type text NOT NULL,
    title text NOT NULL,
    points integer NOT NULL,
    status text NOT NULL,
    object_key text,
    external_ref text,
    description text,
    summary text,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    valid_until timestamp with time zone,
    send_from timestamp with time zone,
    send_until timestamp with time zone,
    target_course_id text,
    consume_within_hours integer,
    penalty integer,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT contents_check CHECK ((num_nonnulls(object_key, external_ref) = 1)),
    CONSTRAINT contents_check1 CHECK ((send_from < send_until)),
    CONSTRAINT contents_consume_within_hours_check CHECK ((consume_within_hours > 0)),
    CONSTRAINT contents_penalty_check CHECK ((penalty >= 0)),
    CONSTRAINT contents_points_check CHECK ((points >= 0)),
    CONSTRAINT contents_status_check CHECK ((status = ANY (ARRAY['draft'::text, 'published'::text, 'archived'::text])))
);
CREATE VIEW public.catalogue AS
 SELECT c.tenant_id,
    c.id,
    c.number,
    c.type,
    c.title,
    c.points,
    c.status,
    c.object_key,
    c.external_ref,
    c.description,
    c.summary,
    c.tags,
    c.valid_until,
    c.send_from,
    c.send_until,
    c.target_course_id,
    c.consume_within_hours,
    c.penalty,
    c.created_at,
    ARRAY( SELECT content_communities.community_id
           FROM public.content_communities
          WHERE ((content_communities.tenant_id = c.tenant_id) AND (content_communities.content_id = c.id))
          ORDER BY content_communities.community_id) AS community_ids
   FROM public.contents c;
CREATE TABLE public.communities (
    tenant_id uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL,
    description text,
    invite_url text,
    invite_lifetime_hours integer,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT communities_invite_lifetime_hours_check CHECK ((invite_lifetime_hours > 0))
);
ALTER TABLE public.communities ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.communities_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contacts (
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    name text NOT NULL,
    email text,
    phone text
);
ALTER TABLE public.contents ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contents_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deliveries (
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    content_id uuid NOT NULL,
    number bigint NOT NULL,
    publication_id uuid,
    channel text NOT NULL,
    first_sent_at timestamp with time zone NOT NULL,
    last_sent_at timestamp with time zone NOT NULL,
    consumed_at timestamp with time zone,
    consumption_type text,
    consumed_position bigint,
    expired_at timestamp with time zone,
    penalty_applied integer,
    expired_position bigint,
    CONSTRAINT deliveries_channel_check CHECK ((channel = ANY (ARRAY['email'::text, 'whatsapp'::text, 'external'::text]))),
    CONSTRAINT deliveries_check CHECK ((first_sent_at <= last_sent_at)),
    CONSTRAINT deliveries_check1 CHECK ((num_nulls(consumed_at, consumption_type, consumed_position) = ANY (ARRAY[0, 3]))),
    CONSTRAINT deliveries_check2 CHECK ((num_nulls(expired_at, penalty_applied, expired_position) = ANY (ARRAY[0, 3]))),
    CONSTRAINT deliveries_consumption_type_check CHECK ((consumption_type = ANY (ARRAY['accessed'::text, 'read'::text, 'completed'::text]))),
    CONSTRAINT deliveries_penalty_applied_check CHECK ((penalty_applied > 0))
);
ALTER TABLE public.deliveries ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.facts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    score bigint NOT NULL,
    trigger text NOT NULL,
    qualified_at timestamp with time zone NOT NULL,
    next_look_at timestamp with time zone,
    relayed_at timestamp with time zone,
    CONSTRAINT facts_check CHECK ((num_nonnulls(next_look_at, relayed_at) = 1))
);
ALTER TABLE public.facts ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.facts_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.installation (
    single boolean DEFAULT true NOT NULL,
    database_instance_id text,
    webhook_secret_hashes text[] DEFAULT '{}'::text[] NOT NULL,
    next_audit_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT installation_single_check CHECK (single)
);
CREATE TABLE public.invites (
    tenant_id uuid NOT NULL,
    community_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    state text NOT NULL,
    invite_count integer DEFAULT 0 NOT NULL,
    invited_at timestamp with time zone,
    joined_at timestamp with time zone,
    expired_at timestamp with time zone,
    CONSTRAINT invites_check CHECK (((state <> ALL (ARRAY['pending'::text, 'expired'::text])) OR (invited_at IS NOT NULL))),
    CONSTRAINT invites_check1 CHECK (((state = 'joined'::text) = (joined_at IS NOT NULL))),
    CONSTRAINT invites_check2 CHECK (((state = 'expired'::text) = (expired_at IS NOT NULL))),
    CONSTRAINT invites_state_check CHECK ((state = ANY (ARRAY['none'::text, 'pending'::text, 'joined'::text, 'expired'::text])))
);
CREATE TABLE public.jobs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    params jsonb NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    cursor jsonb DEFAULT '{}'::jsonb NOT NULL,
    progress jsonb DEFAULT '{}'::jsonb NOT NULL,
    error text,
    crashes integer DEFAULT 0 NOT NULL,
    unique_key text,
    lease_token uuid,
    next_look_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT jobs_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);
CREATE TABLE public.leads (
    tenant_id uuid NOT NULL,
    id bigint NOT NULL,
    identity_ref text NOT NULL,
    state text DEFAULT 'engaging'::text NOT NULL,
    score bigint DEFAULT 0 NOT NULL,
    qualified_at timestamp with time zone,
    bitrix_contact_id text,
    bitrix_deal_id text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT leads_check CHECK (((state <> 'qualified'::text) OR (qualified_at IS NOT NULL))),
    CONSTRAINT leads_check1 CHECK (((state <> 'engaging'::text) OR (qualified_at IS NULL))),
    CONSTRAINT leads_score_check CHECK ((score >= 0)),
    CONSTRAINT leads_state_check CHECK ((state = ANY (ARRAY['engaging'::text, 'inactive'::text, 'qualified'::text, 'student'::text])))
)
WITH (fillfactor='80');
ALTER TABLE public.leads ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.leads_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW public.ledger AS
 SELECT d.tenant_id,
    d.lead_id,
    d.content_id,
    c.title,
    entry."position",
    entry.kind,
    entry.points,
    entry.recorded_at
   FROM ((public.deliveries d
     CROSS JOIN LATERAL ( SELECT contents.title,
            contents.points
           FROM public.contents
          WHERE ((contents.tenant_id = d.tenant_id) AND (contents.id = d.content_id))) c)
     CROSS JOIN LATERAL ( VALUES (d.consumed_position,'consumption'::text,c.points,d.consumed_at), (d.expired_position,'penalty'::text,(- d.penalty_applied),d.expired_at)) entry("position", kind, points, recorded_at))
  WHERE (entry."position" IS NOT NULL);
CREATE SEQUENCE public.ledger_position
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE VIEW public.next_expiries AS
 SELECT c.tenant_id,
    c.id,
    (((c.consume_within_hours)::double precision * '01:00:00'::interval) + ( SELECT min(deliveries.first_sent_at) AS min
           FROM public.deliveries
          WHERE ((deliveries.content_id = c.id) AND (deliveries.consumed_at IS NULL) AND (deliveries.expired_at IS NULL)))) AS due_at
   FROM public.contents c
  WHERE ((c.consume_within_hours IS NOT NULL) AND (c.penalty > 0));
CREATE TABLE public.publications (
    tenant_id uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    content_id uuid NOT NULL,
    community_id uuid NOT NULL,
    channel text NOT NULL,
    audience_size integer NOT NULL,
    published_at timestamp with time zone NOT NULL,
    enrolled integer DEFAULT 0 NOT NULL,
    last_lead_id bigint DEFAULT 0 NOT NULL,
    enrolled_at timestamp with time zone,
    CONSTRAINT publications_channel_check CHECK ((channel = ANY (ARRAY['email'::text, 'whatsapp'::text, 'external'::text])))
);
ALTER TABLE public.publications ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.publications_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.senders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    channel text NOT NULL,
    name text NOT NULL,
    inbox_id integer,
    template_name text,
    daily_cap integer NOT NULL,
    spacing_seconds integer NOT NULL,
    warm_up_from date,
    enabled boolean DEFAULT true NOT NULL,
    pause_reason text,
    resumed_at timestamp with time zone,
    wait_until timestamp with time zone,
    last_sent_at timestamp with time zone,
    sent_that_day integer DEFAULT 0 NOT NULL,
    available_at timestamp with time zone,
    CONSTRAINT senders_channel_check CHECK ((channel = ANY (ARRAY['email'::text, 'whatsapp'::text]))),
    CONSTRAINT senders_check CHECK (((channel = 'whatsapp'::text) = (inbox_id IS NOT NULL))),
    CONSTRAINT senders_daily_cap_check CHECK ((daily_cap > 0)),
    CONSTRAINT senders_spacing_seconds_check CHECK ((spacing_seconds >= 0))
);
ALTER TABLE public.senders ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.senders_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sends (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number bigint NOT NULL,
    tenant_id uuid NOT NULL,
    lead_id bigint NOT NULL,
    content_id uuid,
    community_id uuid,
    publication_id uuid,
    channel text NOT NULL,
    state text NOT NULL,
    reason text,
    detail text,
    turn integer DEFAULT 0 NOT NULL,
    next_look_at timestamp with time zone,
    lease_token uuid,
    tries integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    sender_id uuid,
    address_hash text,
    conversation_id bigint,
    provider_id text,
    proof text,
    harm text,
    requested_at timestamp with time zone NOT NULL,
    attempted_at timestamp with time zone,
    CONSTRAINT sends_channel_check CHECK ((channel = ANY (ARRAY['email'::text, 'whatsapp'::text, 'external'::text]))),
    CONSTRAINT sends_check CHECK ((num_nonnulls(content_id, community_id) = 1)),
    CONSTRAINT sends_check1 CHECK (((state <> ALL (ARRAY['queued'::text, 'sending'::text])) OR (next_look_at IS NOT NULL))),
    CONSTRAINT sends_check2 CHECK (((state <> ALL (ARRAY['sending'::text, 'sent'::text, 'unknown'::text])) OR (attempted_at IS NOT NULL))),
    CONSTRAINT sends_check3 CHECK (((state <> ALL (ARRAY['unknown'::text, 'failed'::text, 'skipped'::text])) OR (reason IS NOT NULL))),
    CONSTRAINT sends_harm_check CHECK ((harm = ANY (ARRAY['bounce'::text, 'complaint'::text]))),
    CONSTRAINT sends_proof_check CHECK ((proof = ANY (ARRAY['accepted'::text, 'delivered'::text]))),
    CONSTRAINT sends_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'sending'::text, 'sent'::text, 'unknown'::text, 'failed'::text, 'skipped'::text])))
);
ALTER TABLE public.sends ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sends_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.suppressions (
    id bigint NOT NULL,
    address_hash text NOT NULL,
    reason text NOT NULL,
    source text NOT NULL,
    suppressed_at timestamp with time zone NOT NULL,
    lifted_at timestamp with time zone,
    lifted_because text,
    conversation_id bigint,
    CONSTRAINT suppressions_check CHECK (((lifted_at IS NULL) = (lifted_because IS NULL))),
    CONSTRAINT suppressions_reason_check CHECK ((reason = ANY (ARRAY['unsubscribed'::text, 'complained'::text, 'undeliverable'::text, 'wrong_person'::text, 'doubtful'::text])))
);
ALTER TABLE public.suppressions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.suppressions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tallies (
    tenant_id uuid NOT NULL,
    publication_id uuid NOT NULL,
    figure text NOT NULL,
    amount bigint NOT NULL,
    folded boolean DEFAULT false NOT NULL
);
CREATE TABLE public.tenants (
    id uuid NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL,
    qualification_threshold integer NOT NULL,
    storage_base_url text,
    created_at timestamp with time zone NOT NULL,
    from_name text,
    reply_to text,
    content_subject text,
    content_text text,
    invite_subject text,
    invite_text text,
    CONSTRAINT tenants_qualification_threshold_check CHECK ((qualification_threshold > 0))
);
ALTER TABLE public.tenants ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tenants_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public._yoyo_migration VALUES
	('701ea232fb70f35a4b37ad694190a5980623641d3ee6e6b3b44f9e3f077002df', '0001_create_wallet', '2026-12-31 05:45:31.150267'),
	('b59ff5b40bcc0be8841742859673cef7969af29e09a37b6411861c24461100b6', '0002_read_replies_and_speak_as_the_tenant', '2026-12-31 05:45:31.200455');
INSERT INTO public._yoyo_version VALUES
	(2, '2026-12-31 05:45:31.146218');
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES
	('a38c4708-cc05-4e58-9314-9b8eba65b721', 1, NULL, 'deploy', 'admin', 'c763610aa71bf1e5d79eae09eca4465646c454d40154f88a176047af877278f2', '2027-01-04 10:55:00+00', NULL),
	('9794c826-70e9-42c9-94d3-16dcd9b4dd3b', 2, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 'first', 'manage', '5ad86c3e932b985ab4dfb589e64cc1a97c52642f892d0868c89117fcc725b23f', '2027-01-04 10:55:00+00', NULL);
INSERT INTO public.communities OVERRIDING SYSTEM VALUE VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '9411ec27-5b77-4758-b418-e6f9535dad02', 1, 'Gestão de obras', NULL, NULL, NULL, '2027-01-04 10:55:00+00');
INSERT INTO public.contacts VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'Alice Fontes', 'alice.fontes@alunos.example.com', NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 2, 'Breno Tavares', 'breno.tavares@alunos.example.com', NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 3, 'Clara Viana', 'clara.viana@alunos.example.com', NULL);
INSERT INTO public.contents OVERRIDING SYSTEM VALUE VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 'e2a90e09-b5ac-4adf-bcbc-113904808de4', 1, 'video', 'Aula 1: leitura de projetos', 30, 'published', NULL, 'https://escola.example.com/aula-1', NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 10:55:00+00'),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 'a0939211-fecd-422b-814b-bedb372aabb9', 2, 'ebook', 'Guia de medição de obra', 25, 'published', NULL, 'https://escola.example.com/guia-de-medicao', NULL, NULL, '{}', NULL, NULL, NULL, NULL, 6, 10, '2027-01-04 10:55:00+00');
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 3, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', 3, '31cce200-95a6-4f9a-8986-a777696276a7', 'email', '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', 1, '31cce200-95a6-4f9a-8986-a777696276a7', 'email', '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00', '2027-01-04 15:00:00+00', 'completed', 1, NULL, NULL, NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 2, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', 2, '31cce200-95a6-4f9a-8986-a777696276a7', 'email', '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00', '2027-01-04 15:00:00+00', 'completed', 2, NULL, NULL, NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'a0939211-fecd-422b-814b-bedb372aabb9', 4, '23c1575d-781e-422a-8584-d22ef312859a', 'email', '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00', '2027-01-04 15:00:00+00', 'completed', 3, NULL, NULL, NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 2, 'a0939211-fecd-422b-814b-bedb372aabb9', 5, '23c1575d-781e-422a-8584-d22ef312859a', 'email', '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00', NULL, NULL, NULL, '2027-01-04 17:00:00+00', 10, 4),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 3, 'a0939211-fecd-422b-814b-bedb372aabb9', 6, '23c1575d-781e-422a-8584-d22ef312859a', 'email', '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00', NULL, NULL, NULL, '2027-01-04 17:00:00+00', 10, 5);
INSERT INTO public.facts OVERRIDING SYSTEM VALUE VALUES
	('5f2ce469-6cd3-431d-85e1-7264f8b62327', 1, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 55, 'consumption', '2027-01-04 15:00:00+00', NULL, '2027-01-04 15:00:00+00');
INSERT INTO public.installation VALUES
	(true, 'sandbox', '{f61ec8bd81fb3e996c485fef89e25e8ace0ce8bc39e533164bde08cf5d64ddda}', '2027-01-12 06:00:00+00');
INSERT INTO public.invites VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '9411ec27-5b77-4758-b418-e6f9535dad02', 1, 'joined', 0, NULL, '2027-01-04 10:55:00+00', NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '9411ec27-5b77-4758-b418-e6f9535dad02', 2, 'joined', 0, NULL, '2027-01-04 10:55:00+00', NULL),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '9411ec27-5b77-4758-b418-e6f9535dad02', 3, 'joined', 0, NULL, '2027-01-04 10:55:00+00', NULL);
INSERT INTO public.jobs VALUES
	('ac2cc1ae-3f6c-4b20-8cd1-ede4ac6371a8', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-04 11:00:00+00', '2027-01-04 11:00:00+00'),
	('a7aa45b0-6ed3-488b-8f10-6b8101c78a15', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-05 11:00:00+00', '2027-01-05 11:00:00+00'),
	('c0ac48b1-f7ae-4207-98af-f5e789287a97', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-06 11:00:00+00', '2027-01-06 11:00:00+00'),
	('85cee073-0aed-4052-a006-53d8cb6967d3', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-07 11:00:00+00', '2027-01-07 11:00:00+00'),
	('db79c372-c1b1-4a93-963a-172d57dc6f2e', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-08 11:00:00+00', '2027-01-08 11:00:00+00'),
	('a0b866fe-4461-4a5b-aef2-91dca37dc7b2', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-10 06:00:00+00', '2027-01-10 06:00:00+00'),
	('4648148e-a409-4eab-88ca-5aa372b2e111', 'audit', '{"tenant_id": "7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01"}', 'done', '{"after": 3}', '{"leads": 3}', NULL, 0, 'audit:7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', NULL, NULL, '2027-01-11 06:00:00+00', '2027-01-11 06:00:00+00');
INSERT INTO public.leads OVERRIDING SYSTEM VALUE VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 3, 'lead-3', 'engaging', 0, NULL, NULL, NULL, '2027-01-04 10:55:00+00'),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'lead-1', 'qualified', 55, '2027-01-04 15:00:00+00', NULL, NULL, '2027-01-04 10:55:00+00'),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 2, 'lead-2', 'engaging', 20, NULL, NULL, NULL, '2027-01-04 10:55:00+00');
INSERT INTO public.publications OVERRIDING SYSTEM VALUE VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '31cce200-95a6-4f9a-8986-a777696276a7', 1, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', '9411ec27-5b77-4758-b418-e6f9535dad02', 'email', 3, '2027-01-04 10:55:00+00', 3, 3, '2027-01-04 10:55:00+00'),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '23c1575d-781e-422a-8584-d22ef312859a', 2, 'a0939211-fecd-422b-814b-bedb372aabb9', '9411ec27-5b77-4758-b418-e6f9535dad02', 'email', 3, '2027-01-04 10:55:00+00', 3, 3, '2027-01-04 10:55:00+00');
INSERT INTO public.senders OVERRIDING SYSTEM VALUE VALUES
	('39a9ee85-2cad-4cb6-b0ac-446408656502', 2, 'whatsapp', 'Wallet1', 7, NULL, 30, 120, NULL, true, NULL, NULL, NULL, NULL, 0, NULL),
	('e928cb93-725f-4e01-8199-8dfbc824d55f', 3, 'whatsapp', 'Wallet2', 8, NULL, 30, 120, NULL, true, NULL, NULL, NULL, NULL, 0, NULL),
	('c26b468f-89be-42fa-92c3-74eaca29c712', 4, 'whatsapp', 'Wallet3', 9, NULL, 30, 120, NULL, true, NULL, NULL, NULL, NULL, 0, NULL),
	('9eaeb426-f8fc-43c1-927c-78e3bd01a525', 1, 'email', 'SES', NULL, NULL, 500, 0, NULL, true, NULL, NULL, NULL, '2027-01-04 10:55:00+00', 6, NULL);
INSERT INTO public.sends OVERRIDING SYSTEM VALUE VALUES
	('ec05e542-a3b9-475b-8dec-41e1a943b3e4', 1, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', NULL, '31cce200-95a6-4f9a-8986-a777696276a7', 'email', 'sent', NULL, NULL, 1, NULL, NULL, 0, 0, '9eaeb426-f8fc-43c1-927c-78e3bd01a525', 'f44540e2ba0920ae783436e3e64d6dfb24a1b526aaa795dea69be07417bcd457', NULL, '0103e76c655c34c8420c88da751e7462c789-000000', 'delivered', NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('5cc9356a-87d7-4d20-be94-136939b07c57', 2, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 2, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', NULL, '31cce200-95a6-4f9a-8986-a777696276a7', 'email', 'sent', NULL, NULL, 2, NULL, NULL, 0, 0, '9eaeb426-f8fc-43c1-927c-78e3bd01a525', '178da290cd780bc0adfcfac388a12c6cb80b5672425ea73ff1416d33afeb2694', NULL, '010303a6219b78e34d5b9690b434e87c6ddc-000000', 'delivered', NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('2c321cab-57c1-4c54-9360-a750a915dbb5', 3, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 3, 'e2a90e09-b5ac-4adf-bcbc-113904808de4', NULL, '31cce200-95a6-4f9a-8986-a777696276a7', 'email', 'sent', NULL, NULL, 3, NULL, NULL, 0, 0, '9eaeb426-f8fc-43c1-927c-78e3bd01a525', '3db417091c0b5d317426e6f783a3a221aacb81c9c9f9df8a8d5d5fee2c8f70dd', NULL, '01039bbc1e421daa4ec9b6e9df989f2c2eaa-000000', 'delivered', NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('4e2e9b78-ac46-4f84-9f64-bdfba4639f7b', 4, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'a0939211-fecd-422b-814b-bedb372aabb9', NULL, '23c1575d-781e-422a-8584-d22ef312859a', 'email', 'sent', NULL, NULL, 1, NULL, NULL, 0, 0, '9eaeb426-f8fc-43c1-927c-78e3bd01a525', 'f44540e2ba0920ae783436e3e64d6dfb24a1b526aaa795dea69be07417bcd457', NULL, '01030974432c97c64e1e8b31493f7f2df320-000000', 'delivered', NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('4537d555-530b-40b9-a9f1-b73c2176c192', 5, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 2, 'a0939211-fecd-422b-814b-bedb372aabb9', NULL, '23c1575d-781e-422a-8584-d22ef312859a', 'email', 'sent', NULL, NULL, 2, NULL, NULL, 0, 0, '9eaeb426-f8fc-43c1-927c-78e3bd01a525', '178da290cd780bc0adfcfac388a12c6cb80b5672425ea73ff1416d33afeb2694', NULL, '010386352132b4fb4128b720f5f9ac558cf6-000000', 'delivered', NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('f65a3e7f-3339-4c40-ab0c-00536a4b4db5', 6, '7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 3, 'a0939211-fecd-422b-814b-bedb372aabb9', NULL, '23c1575d-781e-422a-8584-d22ef312859a', 'email', 'sent', NULL, NULL, 3, NULL, NULL, 0, 0, '9eaeb426-f8fc-43c1-927c-78e3bd01a525', '3db417091c0b5d317426e6f783a3a221aacb81c9c9f9df8a8d5d5fee2c8f70dd', NULL, '01030707b6dfea1d4cd79fd45acfa7f6244f-000000', 'delivered', NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00');
INSERT INTO public.tallies VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '31cce200-95a6-4f9a-8986-a777696276a7', 'sending', 0, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '23c1575d-781e-422a-8584-d22ef312859a', 'consumed', 1, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '23c1575d-781e-422a-8584-d22ef312859a', 'sent', 3, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '23c1575d-781e-422a-8584-d22ef312859a', 'expired', 2, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '31cce200-95a6-4f9a-8986-a777696276a7', 'queued', 0, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '23c1575d-781e-422a-8584-d22ef312859a', 'queued', 0, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '31cce200-95a6-4f9a-8986-a777696276a7', 'sent', 3, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '23c1575d-781e-422a-8584-d22ef312859a', 'sending', 0, true),
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', '31cce200-95a6-4f9a-8986-a777696276a7', 'consumed', 2, true);
INSERT INTO public.tenants OVERRIDING SYSTEM VALUE VALUES
	('7b0c6f0e-52a1-4d53-9a55-0d1f6c1e0a01', 1, 'Escola Exemplo', 50, NULL, '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, NULL);
SELECT pg_catalog.setval('public.api_keys_number_seq', 2, true);
SELECT pg_catalog.setval('public.communities_number_seq', 1, true);
SELECT pg_catalog.setval('public.contents_number_seq', 2, true);
SELECT pg_catalog.setval('public.deliveries_number_seq', 6, true);
SELECT pg_catalog.setval('public.facts_number_seq', 1, true);
SELECT pg_catalog.setval('public.leads_id_seq', 3, true);
SELECT pg_catalog.setval('public.ledger_position', 5, true);
SELECT pg_catalog.setval('public.publications_number_seq', 2, true);
SELECT pg_catalog.setval('public.senders_number_seq', 4, true);
SELECT pg_catalog.setval('public.sends_number_seq', 6, true);
SELECT pg_catalog.setval('public.suppressions_id_seq', 1, false);
SELECT pg_catalog.setval('public.tenants_number_seq', 1, true);
ALTER TABLE ONLY public._yoyo_migration
    ADD CONSTRAINT _yoyo_migration_pkey PRIMARY KEY (migration_hash);
ALTER TABLE ONLY public._yoyo_version
    ADD CONSTRAINT _yoyo_version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_breaches
    ADD CONSTRAINT audit_breaches_pkey PRIMARY KEY (tenant_id, lead_id);
ALTER TABLE ONLY public.communities
    ADD CONSTRAINT communities_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_pkey PRIMARY KEY (tenant_id, lead_id);
ALTER TABLE ONLY public.content_communities
    ADD CONSTRAINT content_communities_pkey PRIMARY KEY (tenant_id, content_id, community_id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (tenant_id, lead_id, content_id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_tenant_id_lead_id_key UNIQUE (tenant_id, lead_id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (single);
ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (tenant_id, community_id, lead_id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_tenant_id_identity_ref_key UNIQUE (tenant_id, identity_ref);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_pkey PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_tenant_id_content_id_community_id_key UNIQUE (tenant_id, content_id, community_id);
ALTER TABLE ONLY public.senders
    ADD CONSTRAINT senders_inbox_id_key UNIQUE (inbox_id);
ALTER TABLE ONLY public.senders
    ADD CONSTRAINT senders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.suppressions
    ADD CONSTRAINT suppressions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_number_key UNIQUE (number);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);
CREATE INDEX contents_listed ON public.contents USING btree (tenant_id, number);
CREATE INDEX deliveries_by_content ON public.deliveries USING btree (content_id, number);
CREATE INDEX deliveries_consumed ON public.deliveries USING btree (content_id, lead_id) WHERE (consumed_at IS NOT NULL);
CREATE INDEX deliveries_listed ON public.deliveries USING btree (tenant_id, number);
CREATE INDEX deliveries_open ON public.deliveries USING btree (content_id, first_sent_at) WHERE ((consumed_at IS NULL) AND (expired_at IS NULL));
CREATE INDEX facts_listed ON public.facts USING btree (tenant_id, number);
CREATE INDEX facts_waiting ON public.facts USING btree (next_look_at) WHERE (relayed_at IS NULL);
CREATE INDEX invites_by_lead ON public.invites USING btree (tenant_id, lead_id);
CREATE INDEX invites_by_state ON public.invites USING btree (community_id, state);
CREATE INDEX invites_pending ON public.invites USING btree (community_id, invited_at) WHERE (state = 'pending'::text);
CREATE UNIQUE INDEX jobs_running ON public.jobs USING btree (unique_key) WHERE (state = 'running'::text);
CREATE INDEX leads_by_state ON public.leads USING btree (tenant_id, state, id);
CREATE INDEX publications_listed ON public.publications USING btree (tenant_id, number);
CREATE UNIQUE INDEX senders_one_for_email ON public.senders USING btree (channel) WHERE (channel = 'email'::text);
CREATE INDEX sends_by_conversation ON public.sends USING btree (conversation_id) WHERE (conversation_id IS NOT NULL);
CREATE INDEX sends_by_lead ON public.sends USING btree (tenant_id, lead_id);
CREATE INDEX sends_by_phone ON public.sends USING btree (address_hash) WHERE (conversation_id IS NOT NULL);
CREATE INDEX sends_by_publication ON public.sends USING btree (publication_id, number) WHERE (publication_id IS NOT NULL);
CREATE INDEX sends_by_sender ON public.sends USING btree (sender_id, attempted_at) WHERE (sender_id IS NOT NULL);
CREATE INDEX sends_in_trouble ON public.sends USING btree (tenant_id, state, number) WHERE (state = ANY (ARRAY['unknown'::text, 'failed'::text]));
CREATE INDEX sends_listed ON public.sends USING btree (tenant_id, number);
CREATE UNIQUE INDEX sends_one_open ON public.sends USING btree (lead_id, COALESCE(content_id, community_id), channel) WHERE (state = ANY (ARRAY['queued'::text, 'sending'::text]));
CREATE INDEX sends_queued ON public.sends USING btree (channel, turn, number) WHERE (state = 'queued'::text);
CREATE INDEX sends_watched ON public.sends USING btree (next_look_at) WHERE ((state <> 'queued'::text) AND (next_look_at IS NOT NULL));
CREATE INDEX suppressions_by_address ON public.suppressions USING btree (address_hash);
CREATE INDEX suppressions_in_doubt ON public.suppressions USING btree (id) WHERE ((reason = 'doubtful'::text) AND (lifted_at IS NULL));
CREATE UNIQUE INDEX suppressions_in_force ON public.suppressions USING btree (address_hash, reason) WHERE (lifted_at IS NULL);
CREATE INDEX tallies_by_publication ON public.tallies USING btree (publication_id);
CREATE INDEX tallies_unfolded ON public.tallies USING btree (publication_id) WHERE (NOT folded);
CREATE TRIGGER tally_deleted AFTER DELETE ON public.deliveries REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_deliveries('-1');
CREATE TRIGGER tally_deleted AFTER DELETE ON public.sends REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_sends('-1');
CREATE TRIGGER tally_inserted AFTER INSERT ON public.sends REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_sends('1');
CREATE TRIGGER tally_new AFTER UPDATE ON public.deliveries REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_deliveries('1');
CREATE TRIGGER tally_new AFTER UPDATE ON public.sends REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_sends('1');
CREATE TRIGGER tally_old AFTER UPDATE ON public.deliveries REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_deliveries('-1');
CREATE TRIGGER tally_old AFTER UPDATE ON public.sends REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_sends('-1');
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.audit_breaches
    ADD CONSTRAINT audit_breaches_tenant_id_lead_id_fkey FOREIGN KEY (tenant_id, lead_id) REFERENCES public.leads(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.communities
    ADD CONSTRAINT communities_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_tenant_id_lead_id_fkey FOREIGN KEY (tenant_id, lead_id) REFERENCES public.leads(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.content_communities
    ADD CONSTRAINT content_communities_tenant_id_community_id_fkey FOREIGN KEY (tenant_id, community_id) REFERENCES public.communities(tenant_id, id);
ALTER TABLE ONLY public.content_communities
    ADD CONSTRAINT content_communities_tenant_id_content_id_fkey FOREIGN KEY (tenant_id, content_id) REFERENCES public.contents(tenant_id, id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_content_id_fkey FOREIGN KEY (tenant_id, content_id) REFERENCES public.contents(tenant_id, id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_lead_id_fkey FOREIGN KEY (tenant_id, lead_id) REFERENCES public.leads(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_publication_id_fkey FOREIGN KEY (tenant_id, publication_id) REFERENCES public.publications(tenant_id, id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_tenant_id_lead_id_fkey FOREIGN KEY (tenant_id, lead_id) REFERENCES public.leads(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_tenant_id_community_id_fkey FOREIGN KEY (tenant_id, community_id) REFERENCES public.communities(tenant_id, id);
ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_tenant_id_lead_id_fkey FOREIGN KEY (tenant_id, lead_id) REFERENCES public.leads(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_tenant_id_community_id_fkey FOREIGN KEY (tenant_id, community_id) REFERENCES public.communities(tenant_id, id);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_tenant_id_content_id_fkey FOREIGN KEY (tenant_id, content_id) REFERENCES public.contents(tenant_id, id);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.senders(id);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_tenant_id_community_id_fkey FOREIGN KEY (tenant_id, community_id) REFERENCES public.communities(tenant_id, id);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_tenant_id_content_id_fkey FOREIGN KEY (tenant_id, content_id) REFERENCES public.contents(tenant_id, id);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_tenant_id_lead_id_fkey FOREIGN KEY (tenant_id, lead_id) REFERENCES public.leads(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_tenant_id_publication_id_fkey FOREIGN KEY (tenant_id, publication_id) REFERENCES public.publications(tenant_id, id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_tenant_id_publication_id_fkey FOREIGN KEY (tenant_id, publication_id) REFERENCES public.publications(tenant_id, id);
