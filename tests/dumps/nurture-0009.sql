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
    id integer NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    key_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT api_keys_role_check CHECK ((role = ANY (ARRAY['operator'::text, 'viewer'::text, 'callback'::text, 'webhook'::text])))
);
ALTER TABLE public.api_keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.api_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.changes (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    operator text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail jsonb NOT NULL
);
ALTER TABLE public.changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.clicks (
    touch_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    verdict text NOT NULL,
    CONSTRAINT clicks_verdict_check CHECK ((verdict = ANY (ARRAY['person'::text, 'machine'::text, 'too_soon'::text])))
);
CREATE TABLE public.content_details (
    content_id bigint NOT NULL,
    send_from date,
    send_until date,
    clusters smallint[] DEFAULT '{}'::smallint[] NOT NULL,
    pitches jsonb DEFAULT '[]'::jsonb NOT NULL,
    pitches_by text,
    imported jsonb DEFAULT '{}'::jsonb NOT NULL,
    CONSTRAINT content_details_dates_in_order CHECK ((send_from <= send_until))
);
CREATE TABLE public.content_uses (
    person_id bigint NOT NULL,
    content_id bigint NOT NULL,
    touch_id uuid
);
CREATE TABLE public.contents (
    id bigint NOT NULL,
    status text NOT NULL,
    title text NOT NULL,
    url text,
    summary text DEFAULT ''::text NOT NULL,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    summarized_by text,
    error text,
    feed_id integer,
    feed_link text,
    article text,
    becomes text DEFAULT 'active'::text NOT NULL,
    attempts smallint DEFAULT 0 NOT NULL,
    lease_token uuid,
    next_look_at timestamp with time zone,
    CONSTRAINT contents_active_has_link CHECK (((status <> 'active'::text) OR (url IS NOT NULL))),
    CONSTRAINT contents_becomes_check CHECK ((becomes = ANY (ARRAY['draft'::text, 'active'::text]))),
    CONSTRAINT contents_pending_is_looked_at CHECK (((status = 'pending'::text) = (next_look_at IS NOT NULL))),
    CONSTRAINT contents_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'draft'::text, 'active'::text, 'archived'::text, 'failed'::text])))
);
ALTER TABLE public.contents ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.crm_cues (
    id bigint NOT NULL,
    subject text NOT NULL,
    subject_id bigint NOT NULL,
    detail jsonb DEFAULT '{}'::jsonb NOT NULL,
    next_try_at timestamp with time zone NOT NULL,
    leased boolean DEFAULT false NOT NULL,
    CONSTRAINT crm_cues_subject_check CHECK ((subject = ANY (ARRAY['person'::text, 'activity'::text, 'activities'::text, 'merge'::text, 'alignment'::text, 'deal'::text])))
);
ALTER TABLE public.crm_cues ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.crm_cues_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.crm_outbox (
    id bigint NOT NULL,
    kind text NOT NULL,
    person_id bigint NOT NULL,
    touch_id uuid,
    payload jsonb DEFAULT '{}'::jsonb NOT NULL,
    priority smallint NOT NULL,
    due_date date,
    revision integer DEFAULT 1 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    lease_token uuid,
    error text,
    next_try_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT crm_outbox_kind_check CHECK ((kind = ANY (ARRAY['consent'::text, 'activity'::text, 'reply'::text, 'stray'::text])))
);
ALTER TABLE public.crm_outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.crm_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.crm_spending (
    day date NOT NULL,
    tokens bigint NOT NULL,
    next_call_at timestamp with time zone NOT NULL,
    opt_out_tokens bigint DEFAULT 0 NOT NULL,
    reply_tokens bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.daily_counts (
    day date NOT NULL,
    name text NOT NULL,
    amount double precision NOT NULL,
    CONSTRAINT daily_counts_name_check CHECK ((name = ANY (ARRAY['email'::text, 'whatsapp'::text, 'bounces'::text, 'complaints'::text, 'model_usd'::text])))
);
CREATE TABLE public.daily_figures (
    name text NOT NULL,
    day date NOT NULL,
    value jsonb NOT NULL
);
CREATE TABLE public.deals (
    id bigint NOT NULL,
    title text NOT NULL,
    status text NOT NULL,
    value numeric,
    currency text,
    person_id bigint,
    org_id bigint,
    added_at timestamp with time zone NOT NULL,
    won_at timestamp with time zone,
    won_on date,
    updated_at timestamp with time zone NOT NULL,
    buyer_id bigint,
    CONSTRAINT deals_status_check CHECK ((status = ANY (ARRAY['open'::text, 'won'::text, 'lost'::text, 'deleted'::text]))),
    CONSTRAINT deals_won_is_dated CHECK (((status = 'won'::text) = (won_at IS NOT NULL)))
);
CREATE TABLE public.draft_sources (
    touch_id uuid NOT NULL,
    lead_digest text NOT NULL,
    content_version text,
    text_digest text NOT NULL,
    replaces_edit boolean NOT NULL,
    approved boolean NOT NULL
);
CREATE TABLE public.dry_run_addresses (
    job_id uuid NOT NULL,
    address_hash text NOT NULL
);
CREATE TABLE public.enrolments (
    person_id bigint NOT NULL,
    channel text NOT NULL,
    reason text,
    address_hash text,
    priority smallint NOT NULL,
    not_before date,
    chosen_on date,
    last_turn_on date,
    last_kind text,
    next_kind text DEFAULT 'nurture'::text NOT NULL,
    CONSTRAINT enrolments_channel_check CHECK ((channel = ANY (ARRAY['email'::text, 'whatsapp'::text])))
);
CREATE TABLE public.error_messages (
    english text NOT NULL,
    message jsonb NOT NULL
);
CREATE TABLE public.experiment_members (
    key text NOT NULL,
    unit_id bigint NOT NULL,
    crossed boolean NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.experiment_units (
    id bigint NOT NULL,
    experiment_id integer NOT NULL,
    arm text NOT NULL,
    entered_at timestamp with time zone,
    segment text,
    CONSTRAINT experiment_units_arm_check CHECK ((arm = ANY (ARRAY['control'::text, 'nurtured'::text]))),
    CONSTRAINT experiment_units_segment_check CHECK ((segment = ANY (ARRAY['customers'::text, 'cold'::text])))
);
ALTER TABLE public.experiment_units ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.experiment_units_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.experiments (
    id integer NOT NULL,
    share double precision NOT NULL,
    salt uuid DEFAULT gen_random_uuid() NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    report jsonb
);
ALTER TABLE public.experiments ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.experiments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.feeds (
    id integer NOT NULL,
    url text NOT NULL,
    polled_at timestamp with time zone,
    error text,
    next_look_at timestamp with time zone NOT NULL
);
ALTER TABLE public.feeds ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.feeds_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ignited_filters (
    filter_id bigint NOT NULL,
    keep boolean DEFAULT false NOT NULL,
    ignited_at timestamp with time zone NOT NULL,
    read_up_to timestamp with time zone NOT NULL,
    read_whole_at timestamp with time zone,
    is_stirred boolean DEFAULT true NOT NULL,
    next_look_at timestamp with time zone NOT NULL,
    reading jsonb,
    error text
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
CREATE TABLE public.last_activities (
    person_id bigint NOT NULL,
    type text NOT NULL,
    activity_id bigint NOT NULL,
    done_on date NOT NULL,
    CONSTRAINT last_activities_type_check CHECK ((type = ANY (ARRAY['email'::text, 'whatsapp'::text, 'other'::text])))
);
CREATE TABLE public.leads (
    person_id bigint NOT NULL,
    status text NOT NULL,
    merged_into bigint,
    name text DEFAULT ''::text NOT NULL,
    first_name text DEFAULT ''::text NOT NULL,
    job_title text DEFAULT ''::text NOT NULL,
    org_id bigint,
    organization text DEFAULT ''::text NOT NULL,
    search_text text DEFAULT ''::text NOT NULL,
    owner_id bigint,
    email text,
    phone text,
    email_hash text,
    phone_hash text,
    consent text DEFAULT 'unknown'::text NOT NULL,
    email_frequency text,
    whatsapp_frequency text,
    junk boolean DEFAULT false NOT NULL,
    won_deals integer DEFAULT 0 NOT NULL,
    open_deals integer DEFAULT 0 NOT NULL,
    lost_deals integer DEFAULT 0 NOT NULL,
    added_on date,
    last_activity_on date,
    oddities text[] DEFAULT '{}'::text[] NOT NULL,
    cluster smallint,
    cluster_in_crm smallint,
    lead_type text,
    sender_id integer,
    held_until date,
    pilot_filter_id bigint,
    crm_updated_at timestamp with time zone,
    read_at timestamp with time zone,
    CONSTRAINT leads_status_check CHECK ((status = ANY (ARRAY['present'::text, 'unread'::text, 'deleted'::text, 'merged'::text, 'erased'::text])))
);
CREATE TABLE public.marks (
    name text NOT NULL,
    value jsonb NOT NULL
);
CREATE TABLE public.newcomers (
    person_id bigint NOT NULL,
    filter_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE public.owners (
    id bigint NOT NULL,
    name text NOT NULL,
    email text,
    active boolean NOT NULL
);
CREATE TABLE public.pauses (
    subject text NOT NULL,
    reason text NOT NULL,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone,
    probe_at timestamp with time zone,
    detail text,
    CONSTRAINT pauses_subject_check CHECK ((subject = ANY (ARRAY['all'::text, 'email'::text, 'whatsapp'::text, 'pipedrive'::text, 'model'::text])))
);
CREATE TABLE public.planned_moves (
    person_id bigint NOT NULL,
    channel text NOT NULL,
    from_day date,
    day date,
    takes_slot boolean
);
CREATE TABLE public.policy_versions (
    version integer NOT NULL,
    document jsonb NOT NULL,
    changed_by text NOT NULL,
    changed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.provider_events (
    provider text NOT NULL,
    event_key text NOT NULL,
    type text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.rate_limits (
    caller_hash text NOT NULL,
    minute timestamp with time zone NOT NULL,
    requests integer NOT NULL
);
CREATE TABLE public.received_mails (
    object_key text NOT NULL,
    reply_id bigint,
    must_forward boolean NOT NULL,
    warning text,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.replies (
    id bigint NOT NULL,
    person_id bigint,
    channel text NOT NULL,
    touch_id uuid,
    nature text NOT NULL,
    text text,
    received_at timestamp with time zone NOT NULL,
    key text,
    sender text,
    sender_hash text,
    address_hash text,
    intent text,
    named_day date,
    findings text[] DEFAULT '{}'::text[] NOT NULL,
    read_by text,
    needs_decision boolean DEFAULT false NOT NULL,
    doubted_at timestamp with time zone,
    decided_at timestamp with time zone,
    held_addresses text[] DEFAULT '{}'::text[] NOT NULL,
    held_until date,
    held_before date,
    suppressed jsonb DEFAULT '[]'::jsonb NOT NULL,
    task_id bigint,
    CONSTRAINT replies_nature_check CHECK ((nature = ANY (ARRAY['human'::text, 'automatic'::text, 'stop'::text])))
);
ALTER TABLE public.replies ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.replies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.reply_chores (
    reply_id bigint NOT NULL,
    kind text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    next_look_at timestamp with time zone NOT NULL,
    CONSTRAINT reply_chores_kind_check CHECK ((kind = ANY (ARRAY['notice'::text, 'opinion'::text])))
);
CREATE TABLE public.reply_tasks (
    id bigint NOT NULL,
    person_id bigint NOT NULL,
    activity_id bigint NOT NULL,
    due_date date NOT NULL,
    state text NOT NULL,
    closed_at timestamp with time zone,
    CONSTRAINT reply_tasks_state_check CHECK ((state = ANY (ARRAY['open'::text, 'done'::text, 'deleted'::text])))
);
ALTER TABLE public.reply_tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reply_tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sender_owners (
    sender_id integer NOT NULL,
    owner_id bigint NOT NULL
);
CREATE TABLE public.senders (
    id integer NOT NULL,
    name text NOT NULL,
    transport text NOT NULL,
    inbox_id bigint,
    templates jsonb,
    hook_url text,
    hook_key text,
    daily_cap integer NOT NULL,
    spacing_seconds integer NOT NULL,
    warm_up_from date,
    paused_at timestamp with time zone,
    pause_reason text,
    resumed_at timestamp with time zone,
    retired boolean DEFAULT false NOT NULL,
    last_sent_at timestamp with time zone,
    sent_on date,
    sent_count integer DEFAULT 0 NOT NULL,
    CONSTRAINT senders_transport_check CHECK ((transport = ANY (ARRAY['bridge'::text, 'official'::text, 'make'::text])))
);
ALTER TABLE public.senders ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.senders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.suppressions (
    id bigint NOT NULL,
    address_hash text NOT NULL,
    channel text NOT NULL,
    reason text NOT NULL,
    source text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    lifted_at timestamp with time zone,
    lifted_by text
);
ALTER TABLE public.suppressions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.suppressions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.timeline (
    person_id bigint NOT NULL,
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    event text NOT NULL,
    reason text,
    channel text,
    touch_id uuid,
    detail jsonb
);
ALTER TABLE public.timeline ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.timeline_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.touches (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    person_id bigint NOT NULL,
    channel text NOT NULL,
    kind text NOT NULL,
    cluster smallint,
    state text NOT NULL,
    reason text NOT NULL,
    due_date date NOT NULL,
    slot_on date,
    created_at timestamp with time zone NOT NULL,
    next_look_at timestamp with time zone,
    released_on date,
    lease_token uuid,
    attempts smallint DEFAULT 0 NOT NULL,
    deferrals integer DEFAULT 0 NOT NULL,
    crm_read_at timestamp with time zone,
    content_id bigint,
    subject text,
    body text,
    link text,
    writer text,
    model text,
    prompt_version text,
    cost_usd double precision DEFAULT 0 NOT NULL,
    drafted_at timestamp with time zone,
    address_hash text,
    sender_id integer,
    conversation_id bigint,
    claimed_at timestamp with time zone,
    claimed_on date,
    provider_message_id text,
    delivery text,
    evidence_due_at timestamp with time zone,
    replied_at timestamp with time zone,
    opted_out_at timestamp with time zone,
    closed_at timestamp with time zone,
    activity_id bigint,
    activity_type text,
    activity_due_date date,
    activity_done boolean DEFAULT false NOT NULL,
    activity_note text,
    activity_updated_at timestamp with time zone,
    CONSTRAINT touches_channel_check CHECK ((channel = ANY (ARRAY['email'::text, 'whatsapp'::text]))),
    CONSTRAINT touches_kind_check CHECK ((kind = ANY (ARRAY['nurture'::text, 'reactivation'::text]))),
    CONSTRAINT touches_open_is_looked_at CHECK (((state = ANY (ARRAY['scheduled'::text, 'composing'::text, 'review'::text, 'ready'::text, 'sending'::text])) = (next_look_at IS NOT NULL))),
    CONSTRAINT touches_state_check CHECK ((state = ANY (ARRAY['scheduled'::text, 'composing'::text, 'review'::text, 'ready'::text, 'sending'::text, 'sent'::text, 'unknown'::text, 'failed'::text, 'skipped'::text, 'cancelled'::text])))
);
ALTER TABLE public.touches ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.touches_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.unsigned_opt_outs (
    id bigint NOT NULL,
    person_id bigint NOT NULL,
    caller text NOT NULL,
    received_at timestamp with time zone NOT NULL,
    state text NOT NULL,
    apply_at timestamp with time zone NOT NULL,
    undo_by text,
    address_hashes text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT unsigned_opt_outs_state_check CHECK ((state = ANY (ARRAY['applied'::text, 'held'::text, 'vouched'::text, 'undone'::text])))
);
ALTER TABLE public.unsigned_opt_outs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.unsigned_opt_outs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public._yoyo_migration VALUES
	('42edcc2ee1d34a5105a5fa6319aca8b3b7c5fac4e5560a6907673d7f1675ab26', '0001_create_nurture', '2026-12-31 05:45:30.954007'),
	('d7019a2f1233e4b60c2986ebb42a8aa01068168006c3a435515e1de41da9aa24', '0002_share_the_budget', '2026-12-31 05:45:30.996889'),
	('87bea0153f4f411c60f743462fa46ecaa591f46cde7849fb86b23c913a98b0ce', '0003_read_replies', '2026-12-31 05:45:30.99927'),
	('ed16e0ea71899cc248b9c2027508916bb9fb4af361053f2b6347b8da271573b9', '0004_describe_content_and_drafts', '2026-12-31 05:45:31.006944'),
	('201056ac4def3273ae41263d97e646afcd893719e7c9a022b1cf76d0437605d4', '0005_measure_results', '2026-12-31 05:45:31.010251'),
	('0011b7f035bde8358130dee07287eddec8e538190541a4def16b5e960db3eecc', '0006_listen_by_conversation', '2026-12-31 05:45:31.019959'),
	('0496cfdabfe48a8dfead9eba827a0c3f919219fd3563e17a8d0f118c30aa2015', '0007_plan_moves_and_follow_filters', '2026-12-31 05:45:31.022072'),
	('4a25f1bc5c1ba7d7edef1717bf3e91ae78c1258e71e5e91c378ceccb0985a825', '0008_translate_stored_errors', '2026-12-31 05:45:31.025762'),
	('ebe3f410c7bd780f22d7a25a1698b2bbcd80a50ece908b263f5cd118e32143d1', '0009_hold_unsigned_opt_outs', '2026-12-31 05:45:31.027009');
INSERT INTO public._yoyo_version VALUES
	(2, '2026-12-31 05:45:30.949582');
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES
	(1, 'operator_key', 'operator', 'c695e96e027027162ddd75e6d17e83baa19b153f3f5e3a104cb0b2658ef780f8', '2027-01-04 10:55:00+00', NULL),
	(2, 'callback_secret', 'callback', '2629b186506e706176276ed807035748d1b9592d393fcf0446bd7228afc1c811', '2027-01-04 10:55:00+00', NULL),
	(3, 'webhook_secret', 'webhook', '8dd624034b7dca7c2866b04254ab80fe8ec1b24fafcc698ed653b78ee53e8e5f', '2027-01-04 10:55:00+00', NULL);
INSERT INTO public.changes OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-04 10:55:00+00', 'infinito', 'key.issue', 'first keys', '{}'),
	(2, '2027-01-04 10:55:00+00', 'operator_key', 'policy.change', '1', '{"fields": ["pipedrive.consent.key", "pipedrive.email_frequency.key", "pipedrive.email_frequency.options.mensal", "pipedrive.email_frequency.options.bimestral", "pipedrive.email_frequency.options.semestral", "pipedrive.whatsapp_frequency.key", "pipedrive.whatsapp_frequency.options.mensal", "pipedrive.whatsapp_frequency.options.bimestral", "pipedrive.whatsapp_frequency.options.semestral", "pipedrive.junk.label_ids"]}'),
	(3, '2027-01-04 10:55:00+00', 'operator_key', 'sender.add', '1', '{"transport": "bridge"}'),
	(4, '2027-01-04 10:55:00+00', 'operator_key', 'sender.add', '2', '{"transport": "bridge"}'),
	(5, '2027-01-04 10:55:00+00', 'operator_key', 'sender.add', '3', '{"transport": "bridge"}'),
	(6, '2027-01-04 10:55:00+00', 'operator_key', 'sender.add', '4', '{"transport": "bridge"}'),
	(7, '2027-01-04 10:55:00+00', 'operator_key', 'sender.add', '5', '{"transport": "bridge"}'),
	(8, '2027-01-04 10:55:00+00', 'operator_key', 'sender.add', '6', '{"transport": "bridge"}'),
	(9, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '1', '{}'),
	(10, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '2', '{}'),
	(11, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '3', '{}'),
	(12, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '4', '{}'),
	(13, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '5', '{}'),
	(14, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '6', '{}'),
	(15, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '7', '{}'),
	(16, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '8', '{}'),
	(17, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '9', '{}'),
	(18, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '10', '{}'),
	(19, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '11', '{}'),
	(20, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '12', '{}'),
	(21, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '13', '{}'),
	(22, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '14', '{}'),
	(23, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '15', '{}'),
	(24, '2027-01-04 10:55:00+00', 'operator_key', 'content.add', '16', '{}'),
	(25, '2027-01-04 10:55:00+00', 'operator_key', 'policy.change', '2', '{"fields": ["cadence.mode", "messages.company", "messages.voice.about", "messages.voice.offer", "messages.voice.tone", "messages.voice.never_say"]}'),
	(26, '2027-01-04 10:55:00+00', 'operator_key', 'ignition', 'a8b4f51c-e177-422a-b90b-c0da185a5e3f', '{"filter_id": null}'),
	(27, '2027-01-04 13:00:00+00', 'infinito', 'policy.change', '3', '{"fields": ["pipedrive.cluster"]}'),
	(28, '2027-01-11 20:59:00+00', 'operator_key', 'lead.erase', '10', '{}');
INSERT INTO public.clicks VALUES
	('746291d3-6fac-48a1-bd6a-5b752065cae4', '2027-01-04 20:59:00+00', 'person'),
	('7462284e-59ff-4b16-9f1e-dca47e162bc7', '2027-01-04 20:59:00+00', 'person');
INSERT INTO public.content_details VALUES
	(1, NULL, NULL, '{}', '[]', NULL, '{}'),
	(2, NULL, NULL, '{}', '[]', NULL, '{}'),
	(3, NULL, NULL, '{}', '[]', NULL, '{}'),
	(4, NULL, NULL, '{}', '[]', NULL, '{}'),
	(5, NULL, NULL, '{}', '[]', NULL, '{}'),
	(6, NULL, NULL, '{}', '[]', NULL, '{}'),
	(7, NULL, NULL, '{}', '[]', NULL, '{}'),
	(8, NULL, NULL, '{}', '[]', NULL, '{}'),
	(9, NULL, NULL, '{}', '[]', NULL, '{}'),
	(10, NULL, NULL, '{}', '[]', NULL, '{}'),
	(11, NULL, NULL, '{}', '[]', NULL, '{}'),
	(12, NULL, NULL, '{}', '[]', NULL, '{}'),
	(13, NULL, NULL, '{}', '[]', NULL, '{}'),
	(14, NULL, NULL, '{}', '[]', NULL, '{}'),
	(15, NULL, NULL, '{}', '[]', NULL, '{}'),
	(16, NULL, NULL, '{}', '[]', NULL, '{}');
INSERT INTO public.content_uses VALUES
	(1, 5, '746291d3-6fac-48a1-bd6a-5b752065cae4'),
	(9, 10, '8fb14c12-205b-41b1-b7c2-1e958805cc39'),
	(2, 4, '74626ac3-456f-4bae-807e-9330519e8076'),
	(4, 7, '7462898d-e601-4b52-a25b-925c4b8546a4'),
	(5, 7, '7462941e-f37d-4f74-a67f-19c309dbbecd'),
	(7, 15, '746234fc-062a-4f76-b6ba-292a054891c4'),
	(3, 5, '746202f3-36ac-4e08-8a27-0b7ba8afbe14'),
	(8, 10, '8fb17a48-bd96-4027-a610-819b96229efe'),
	(6, 3, '7462284e-59ff-4b16-9f1e-dca47e162bc7'),
	(8, 11, 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45'),
	(1, 4, 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931'),
	(4, 8, 'e83a3540-7804-4ee4-a819-864cb5dc421b'),
	(5, 8, 'e83a9347-45b9-47b7-b747-e61a3051cd22'),
	(7, 2, 'e83a09a9-61d1-429b-83fe-3b05e591f7b0'),
	(6, 1, 'e83a9ead-0236-479f-a784-be4ec57fba7b');
INSERT INTO public.contents OVERRIDING SYSTEM VALUE VALUES
	(1, 'active', 'Como reduzir o desperdício no canteiro', 'https://blog.example.com/desperdicio-no-canteiro', 'Onde o material se perde entre o recebimento e a aplicação, e como medir essa perda toda semana.', '{canteiro,custo,produtividade}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(2, 'active', 'Cinco erros que estouram o orçamento da obra', 'https://blog.example.com/orcamento-de-obra', 'Quantitativos antigos, frete esquecido e outros descuidos que só aparecem na última medição.', '{orçamento,obra,custo}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(3, 'active', 'Cronograma físico-financeiro na prática', 'https://blog.example.com/cronograma-fisico-financeiro', 'Um passo a passo para ligar o avanço da obra ao desembolso e enxergar atrasos mais cedo.', '{cronograma,obra,planejamento}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(4, 'active', 'Estudo de viabilidade antes de comprar o terreno', 'https://blog.example.com/estudo-de-viabilidade', 'As contas que mostram se um terreno fecha: potencial construtivo, permuta e velocidade de vendas.', '{viabilidade,terreno,incorporação}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(5, 'active', 'O que acelera as vendas no lançamento', 'https://blog.example.com/vendas-no-lancamento', 'Como preparar tabela, corretores e estande nas semanas que antecedem um lançamento.', '{lançamento,vendas,incorporação}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(6, 'active', 'Financiamento da produção sem surpresas', 'https://blog.example.com/financiamento-da-producao', 'O que o banco analisa, quando libera cada parcela e como proteger o caixa nos primeiros meses.', '{financiamento,viabilidade,caixa}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(7, 'active', 'BIM em escritórios pequenos', 'https://blog.example.com/bim-em-escritorios-pequenos', 'Por onde começar a modelar com uma equipe enxuta, sem parar os projetos em andamento.', '{bim,projeto,arquitetura}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(8, 'active', 'Fachadas que melhoram o conforto térmico', 'https://blog.example.com/fachadas-e-conforto', 'Brises, ventilação e escolha de vidros para gastar menos com climatização.', '{fachada,conforto,sustentabilidade}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(9, 'active', 'Compatibilização de projetos sem retrabalho', 'https://blog.example.com/compatibilizacao', 'Uma rotina de revisão entre arquitetura, estrutura e instalações antes que o conflito chegue à obra.', '{projeto,bim,estrutura}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(10, 'active', 'Norma de desempenho no dia a dia', 'https://blog.example.com/norma-de-desempenho', 'Quais decisões de projeto e de compra pesam mais na acústica e na durabilidade do edifício.', '{norma,desempenho,engenharia}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(11, 'active', 'Como ler as fissuras do concreto', 'https://blog.example.com/fissuras-no-concreto', 'O que a forma e a posição de uma fissura dizem sobre a causa, e quando chamar o calculista.', '{concreto,patologia,estrutura}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(12, 'active', 'Sondagem e escolha da fundação', 'https://blog.example.com/escolha-da-fundacao', 'Como o perfil do solo muda o custo e o prazo de sapatas, estacas e radiers.', '{fundação,estrutura,custo}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(13, 'active', 'Cotação de materiais além do menor preço', 'https://blog.example.com/cotacao-de-materiais', 'Um mapa de cotação que compara prazo, frete, perdas e histórico de cada fornecedor.', '{cotação,fornecedor,materiais}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(14, 'active', 'Giro de estoque na loja de materiais', 'https://blog.example.com/giro-de-estoque', 'Como separar o que vende todo dia do que só ocupa espaço, e repor cada grupo no ritmo certo.', '{estoque,varejo,lojista}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(15, 'active', 'Segurança em altura sem perder produtividade', 'https://blog.example.com/seguranca-em-altura', 'Proteções coletivas planejadas junto com a estrutura, para a equipe não esperar nem improvisar.', '{segurança,canteiro,produtividade}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(16, 'active', 'Entrega das chaves com menos chamados', 'https://blog.example.com/entrega-das-chaves', 'A vistoria interna e o manual do proprietário que evitam boa parte da assistência técnica.', '{obra,canteiro,vistoria}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL);
INSERT INTO public.crm_outbox OVERRIDING SYSTEM VALUE VALUES
	(69, 'stray', 10, NULL, '{"activity_id": 70039}', 3, NULL, 1, 0, NULL, NULL, '2027-01-11 20:59:00+00', '2027-01-11 20:59:00+00'),
	(70, 'stray', 10, NULL, '{"activity_id": 70048}', 3, NULL, 1, 0, NULL, NULL, '2027-01-11 20:59:00+00', '2027-01-11 20:59:00+00');
INSERT INTO public.crm_spending VALUES
	('2027-01-06', 259, '2027-01-06 20:55:00.375+00', 6, 0),
	('2027-01-11', 267, '2027-01-11 20:59:00.25+00', 0, 0),
	('2027-01-08', 262, '2027-01-08 20:55:00.375+00', 0, 5),
	('2027-01-09', 21, '2027-01-09 06:00:00.375+00', 0, 0),
	('2027-01-05', 362, '2027-01-05 20:55:00.375+00', 0, 10),
	('2027-01-04', 639, '2027-01-04 20:55:00.375+00', 1, 5),
	('2027-01-10', 81, '2027-01-10 06:00:00.875+00', 0, 0),
	('2027-01-07', 265, '2027-01-07 20:55:00.375+00', 6, 5);
INSERT INTO public.daily_counts VALUES
	('2027-01-04', 'email', 2),
	('2027-01-04', 'whatsapp', 8),
	('2027-01-05', 'bounces', 1),
	('2027-01-05', 'whatsapp', 1),
	('2027-01-05', 'email', 6);
INSERT INTO public.deals VALUES
	(3001, 'Negócio', 'won', NULL, NULL, 1, NULL, '2025-06-30 12:00:00+00', '2025-06-30 12:00:00+00', '2025-06-30', '2027-01-03 10:55:00+00', 1),
	(3002, 'Negócio', 'won', NULL, NULL, 1, NULL, '2025-06-30 12:00:00+00', '2025-06-30 12:00:00+00', '2025-06-30', '2027-01-03 10:55:00+00', 1),
	(3003, 'Negócio', 'won', NULL, NULL, 1, NULL, '2025-06-30 12:00:00+00', '2025-06-30 12:00:00+00', '2025-06-30', '2027-01-03 10:55:00+00', 1),
	(3004, 'Negócio', 'lost', NULL, NULL, 1, NULL, '2025-06-30 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3005, 'Negócio', 'won', NULL, NULL, 2, NULL, '2025-05-30 12:00:00+00', '2025-05-30 12:00:00+00', '2025-05-30', '2027-01-03 10:55:00+00', 2),
	(3006, 'Negócio', 'won', NULL, NULL, 2, NULL, '2025-05-30 12:00:00+00', '2025-05-30 12:00:00+00', '2025-05-30', '2027-01-03 10:55:00+00', 2),
	(3007, 'Negócio', 'won', NULL, NULL, 2, NULL, '2025-05-30 12:00:00+00', '2025-05-30 12:00:00+00', '2025-05-30', '2027-01-03 10:55:00+00', 2),
	(3008, 'Negócio', 'lost', NULL, NULL, 2, NULL, '2025-05-30 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3009, 'Negócio', 'won', NULL, NULL, 3, NULL, '2026-09-01 12:00:00+00', '2026-09-01 12:00:00+00', '2026-09-01', '2027-01-03 10:55:00+00', 3),
	(3010, 'Negócio', 'open', NULL, NULL, 3, NULL, '2026-09-01 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3011, 'Negócio', 'open', NULL, NULL, 3, NULL, '2026-09-01 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3012, 'Negócio', 'won', NULL, NULL, 4, NULL, '2025-07-04 12:00:00+00', '2025-07-04 12:00:00+00', '2025-07-04', '2027-01-03 10:55:00+00', 4),
	(3013, 'Negócio', 'won', NULL, NULL, 4, NULL, '2025-07-04 12:00:00+00', '2025-07-04 12:00:00+00', '2025-07-04', '2027-01-03 10:55:00+00', 4),
	(3014, 'Negócio', 'won', NULL, NULL, 4, NULL, '2025-07-04 12:00:00+00', '2025-07-04 12:00:00+00', '2025-07-04', '2027-01-03 10:55:00+00', 4),
	(3015, 'Negócio', 'open', NULL, NULL, 4, NULL, '2025-07-04 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3016, 'Negócio', 'won', NULL, NULL, 5, NULL, '2026-01-13 12:00:00+00', '2026-01-13 12:00:00+00', '2026-01-13', '2027-01-03 10:55:00+00', 5),
	(3017, 'Negócio', 'won', NULL, NULL, 5, NULL, '2026-01-13 12:00:00+00', '2026-01-13 12:00:00+00', '2026-01-13', '2027-01-03 10:55:00+00', 5),
	(3018, 'Negócio', 'won', NULL, NULL, 5, NULL, '2026-01-13 12:00:00+00', '2026-01-13 12:00:00+00', '2026-01-13', '2027-01-03 10:55:00+00', 5),
	(3019, 'Negócio', 'open', NULL, NULL, 5, NULL, '2026-01-13 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3020, 'Negócio', 'lost', NULL, NULL, 6, NULL, '2025-06-07 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3021, 'Negócio', 'won', NULL, NULL, 7, NULL, '2025-05-18 12:00:00+00', '2025-05-18 12:00:00+00', '2025-05-18', '2027-01-03 10:55:00+00', 7),
	(3022, 'Negócio', 'won', NULL, NULL, 7, NULL, '2025-05-18 12:00:00+00', '2025-05-18 12:00:00+00', '2025-05-18', '2027-01-03 10:55:00+00', 7),
	(3023, 'Negócio', 'won', NULL, NULL, 7, NULL, '2025-05-18 12:00:00+00', '2025-05-18 12:00:00+00', '2025-05-18', '2027-01-03 10:55:00+00', 7),
	(3024, 'Negócio', 'open', NULL, NULL, 7, NULL, '2025-05-18 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3025, 'Negócio', 'open', NULL, NULL, 8, NULL, '2026-08-20 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(3026, 'Negócio', 'won', NULL, NULL, 9, NULL, '2022-08-08 12:00:00+00', '2022-08-08 12:00:00+00', '2022-08-08', '2027-01-03 10:55:00+00', 9),
	(3027, 'Negócio', 'open', NULL, NULL, 9, NULL, '2022-08-08 12:00:00+00', NULL, NULL, '2027-01-03 10:55:00+00', NULL),
	(1000000005, 'Lajes alveolares', 'won', 10200.0, 'BRL', 5, 505, '2027-01-11 20:59:00+00', '2027-01-11 20:59:00+00', '2027-01-11', '2027-01-11 20:59:00+00', 5),
	(3028, '', 'won', NULL, NULL, NULL, NULL, '2026-04-05 12:00:00+00', '2026-04-05 12:00:00+00', '2026-04-05', '2027-01-03 10:55:00+00', NULL);
INSERT INTO public.draft_sources VALUES
	('746291d3-6fac-48a1-bd6a-5b752065cae4', '122e74d9d4bbef82', 'c1501a616254b8a898bb9eae73e948ec', '4a568190fdc37ecd', false, false),
	('8fb14c12-205b-41b1-b7c2-1e958805cc39', '7aa4bae570c6299d', 'ada06910c72f3ad8e82e0b1291c13aef', 'ccac93ebd0aac5e0', false, false),
	('74626ac3-456f-4bae-807e-9330519e8076', '52df8c3b18bcf7ef', '41d657397e60deb35a88ff85009bb554', '9336f667e9ab1d36', false, false),
	('7462898d-e601-4b52-a25b-925c4b8546a4', '0b0d3b44190e68b6', '195a90e6131e23aa88742a957ee62a34', '432566bcca1b86b0', false, false),
	('7462941e-f37d-4f74-a67f-19c309dbbecd', '764271ffcb795618', '195a90e6131e23aa88742a957ee62a34', '156bb44b4cb4e102', false, false),
	('746234fc-062a-4f76-b6ba-292a054891c4', '12fb0775f261dee3', 'f5a128ca747cbfe3a3a58a6179634a96', '767d063d4cfd7798', false, false),
	('746202f3-36ac-4e08-8a27-0b7ba8afbe14', '021c55c261355f02', 'c1501a616254b8a898bb9eae73e948ec', '36b3b8eeabcd3ea6', false, false),
	('8fb17a48-bd96-4027-a610-819b96229efe', 'dc47cfc26e1d6d70', 'ada06910c72f3ad8e82e0b1291c13aef', '4fcbf09ccd5d4465', false, false),
	('7462284e-59ff-4b16-9f1e-dca47e162bc7', 'e76a699f3a08932b', '7b36ed75fec27b69215109cb6ecd5316', '1b187db633495936', false, false),
	('f52b9ef6-0ddf-4242-b297-d519b8f3bb45', '9a86a1be21c6b6ca', '5ff43f0d194316a2e310111753ad2705', '3d70e4bc0aef96ea', false, false),
	('e83a83ed-6b7e-40fb-a72a-810ffc0f2931', 'a9870ab868982bbd', '41d657397e60deb35a88ff85009bb554', 'b10a320a08856538', false, false),
	('e83a3540-7804-4ee4-a819-864cb5dc421b', '0e792e4b982ae14d', '108d9c640ca6b29953e1ef1b88bb6007', '1427ab21252a09f2', false, false),
	('e83a9347-45b9-47b7-b747-e61a3051cd22', 'ea61ce85a8bb4379', '108d9c640ca6b29953e1ef1b88bb6007', 'd8e157e3624e1d78', false, false),
	('e83a09a9-61d1-429b-83fe-3b05e591f7b0', 'f65072d1310f175e', '131e6a0ce8b718d43465a07d77eb5ada', '9b58f31a58bed44f', false, false),
	('e83a9ead-0236-479f-a784-be4ec57fba7b', '9cf3500673a0ad47', '6d13b2c5e128bfd6688eee9022de854b', 'ed2459fca4a859aa', false, false);
INSERT INTO public.enrolments VALUES
	(9, 'whatsapp', 'no_contact', NULL, 4, NULL, NULL, NULL, NULL, 'nurture'),
	(2, 'email', NULL, 'e18b6385034cc4a548d459b0a0b73129ca3f8d9b9f9b5095f301e874b1638515', 0, NULL, NULL, NULL, NULL, 'nurture'),
	(3, 'email', NULL, 'd394056d535bd2410279832b37ebbed72276bb02f678f10498b395e9fbdb5ed0', 1, NULL, NULL, NULL, NULL, 'nurture'),
	(1, 'whatsapp', NULL, '4dd7741d15d7dcbe27861150ea6dfe7ce99c80abe291a1eb5c899f32cd2d301b', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(9, 'email', NULL, '5e42ad9d73bea15dc46a19a7951c206eaddf5d8ba5eeb64bff2da76d5f142617', 4, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(2, 'whatsapp', NULL, 'a4795c7603de1bf0a8a19a130edc924947ce5f73815c1e28b1079fd7eb4c1dd9', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(4, 'whatsapp', NULL, '9549facf5ae0597f8375ac7121bd3e0943e16606fcdc4c354d3fad94927a4e71', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(5, 'whatsapp', NULL, '4fc4eebc4324263b881b09a792eb0474779c22d860ada365ac370cd1a1d252f6', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(7, 'whatsapp', NULL, '1d1bd24ca8bffc54d2996cb27792e63db4f29415c04a25d1aea80b6308d20ff9', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(3, 'whatsapp', NULL, '49b3e1464c0c4347630cc6809c48ffe6dac718903fda79796ee84a7b89e24fb6', 1, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(8, 'email', NULL, 'c311b7e4669b0e945db7a6bd699f2e195eea8498bf7ff99779c64e9df1e2e517', 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture'),
	(6, 'whatsapp', NULL, '44ccc41f1afe4b390b22414dafc985a6806412e30ef9c6e53a42f5e81bcdbe6b', 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture'),
	(1, 'email', NULL, 'f669df82afb92145838df3f246da1337ced4d27ea0c17b7b5799df3a85443c7a', 0, NULL, NULL, '2027-01-05', 'nurture', 'reactivation'),
	(4, 'email', NULL, 'f7e4945bb455c54861dc0ad90944c7a954a840a22f9f204f6e8e3897b5e7fbf8', 0, NULL, NULL, '2027-01-05', 'nurture', 'reactivation'),
	(5, 'email', 'hard_bounce', NULL, 0, NULL, NULL, '2027-01-05', 'nurture', 'reactivation'),
	(7, 'email', NULL, '24faf79ff229c4220885de88e5fd3e939b494a896269af639fa8dae847b5f8ef', 0, NULL, NULL, '2027-01-05', 'nurture', 'reactivation'),
	(6, 'email', 'opted_out', NULL, 5, NULL, NULL, '2027-01-05', 'nurture', 'nurture'),
	(8, 'whatsapp', 'opted_out', NULL, 5, NULL, NULL, '2027-01-05', 'nurture', 'nurture');
INSERT INTO public.ignited_filters VALUES
	(0, false, '2027-01-04 10:55:00+00', '2027-01-11 06:00:00+00', '2027-01-04 10:55:00+00', false, '2027-01-11 06:30:00+00', NULL, NULL);
INSERT INTO public.jobs VALUES
	('ab2ec5c3-99fc-4be6-96bf-c0ed91ae49ff', 'rebooking', '{}', 'done', '{}', '{"done": 0, "total": 0}', NULL, 0, 'rebooking', NULL, NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('a8b4f51c-e177-422a-b90b-c0da185a5e3f', 'ignition', '{"dry_run": false, "filter_id": null}', 'done', '{"page": null, "began": "2027-01-04T10:55:00+00:00", "since": null}', '{"pace": null, "email": {"booked": 10, "binding": null, "waiting": 0, "enrolled": 10, "left_out": {}, "restarted": 0, "finishing_date": "2027-01-05", "already_enrolled": 0}, "stage": "finished", "whatsapp": {"booked": 9, "binding": null, "waiting": 0, "enrolled": 9, "left_out": {"no_contact": {"count": 1, "person_ids": [9]}}, "restarted": 0, "finishing_date": "2027-01-05", "already_enrolled": 0}, "people_read": 10, "activities_read": 10}', NULL, 0, 'ignition:None:False', NULL, NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00');
INSERT INTO public.last_activities VALUES
	(1, 'other', 70001, '2025-06-30'),
	(2, 'other', 70002, '2025-05-30'),
	(3, 'other', 70003, '2026-09-01'),
	(4, 'other', 70004, '2025-07-04'),
	(5, 'other', 70005, '2026-01-13'),
	(6, 'other', 70006, '2025-06-07'),
	(7, 'other', 70007, '2025-05-18'),
	(8, 'other', 70008, '2026-08-20'),
	(9, 'other', 70009, '2022-08-08');
INSERT INTO public.leads VALUES
	(1, 'present', NULL, 'Fabiana Cardoso', 'Fabiana', '', 501, 'Sapucaia Empreendimentos Sul', 'fabiana cardoso sapucaia empreendimentos sul fabiana.cardoso1@sapucaia.example.com +5511990007919', 79, 'fabiana.cardoso1@sapucaia.example.com', '+5511990007919', 'f669df82afb92145838df3f246da1337ced4d27ea0c17b7b5799df3a85443c7a', '4dd7741d15d7dcbe27861150ea6dfe7ce99c80abe291a1eb5c899f32cd2d301b', 'both', NULL, NULL, false, 3, 0, 1, '2025-06-30', '2025-06-30', '{}', 4, 4, 'incorporador', 1, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 13:00:00+00'),
	(5, 'present', NULL, 'Natália Duarte', 'Natália', '', 505, 'Cambará Arquitetura Vale', 'natalia duarte cambara arquitetura vale natalia.duarte5@cambara.example.com +5561990039595', 79, 'natalia.duarte5@cambara.example.com', '+5561990039595', '47727c4e99aa3c47283ef69de3e9e92d895983973aec018d5d0c45a64b396e99', '4fc4eebc4324263b881b09a792eb0474779c22d860ada365ac370cd1a1d252f6', 'both', 'bimestral', 'mensal', false, 4, 1, 0, '2026-01-13', '2027-01-11', '{}', 4, 4, 'arquiteto', 4, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 20:59:00+00'),
	(4, 'present', NULL, 'Larissa Barbosa', 'Larissa', '', 504, 'Baraúna Arquitetura Serra', 'larissa barbosa barauna arquitetura serra larissa.barbosa4@barauna.example.com +5548990031676', 78, 'larissa.barbosa4@barauna.example.com', '+5548990031676', 'f7e4945bb455c54861dc0ad90944c7a954a840a22f9f204f6e8e3897b5e7fbf8', '9549facf5ae0597f8375ac7121bd3e0943e16606fcdc4c354d3fad94927a4e71', 'both', 'mensal', 'bimestral', false, 3, 1, 0, '2025-07-04', '2025-07-04', '{}', 4, 4, 'arquiteto', 3, '2027-01-05', NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(9, 'present', NULL, 'Eng. Débora Cardoso', 'Eng.', '', NULL, '', 'eng debora cardoso debora.cardoso9@sibipiruna.example.com ', 78, 'debora.cardoso9@sibipiruna.example.com', NULL, '5e42ad9d73bea15dc46a19a7951c206eaddf5d8ba5eeb64bff2da76d5f142617', NULL, 'both', 'mensal', NULL, false, 1, 1, 0, '2022-08-08', '2022-08-08', '{}', 5, 5, 'engenheiro', NULL, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(6, 'present', NULL, 'Vitória Pacheco', 'Vitória', '', 506, 'Sibipiruna Construções Oeste', 'vitoria pacheco sibipiruna construcoes oeste vitoria.pacheco6@sibipiruna.example.com +5571990047514', 78, 'vitoria.pacheco6@sibipiruna.example.com', '+5571990047514', '5c56a7baf7fe47c0bf37196cce51de4afdd2c1be6c55c14e523c130fcf7dbc4e', '44ccc41f1afe4b390b22414dafc985a6806412e30ef9c6e53a42f5e81bcdbe6b', 'whatsapp_only', 'bimestral', NULL, false, 0, 0, 1, '2025-06-07', '2025-06-07', '{}', 1, 1, 'construtor', 2, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-06 17:00:00+00'),
	(8, 'present', NULL, 'Lúcia Campos', 'Lúcia', '', 508, 'Tarumã Engenharia Paulista', 'lucia campos taruma engenharia paulista lucia.campos8@taruma.example.com +5585990063352', 79, 'lucia.campos8@taruma.example.com', '+5585990063352', 'c311b7e4669b0e945db7a6bd699f2e195eea8498bf7ff99779c64e9df1e2e517', '042b1f301dc358b629cbb76c5cdfb0bbc544a9563bed8d068c701a2d43d9164f', 'email_only', 'mensal', 'semestral', false, 0, 1, 0, '2026-08-20', '2026-08-20', '{}', 1, 1, 'engenheiro', 3, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-07 17:00:00+00'),
	(2, 'present', NULL, 'Beatriz Duarte', 'Beatriz', '', 502, 'Cambará Incorporadora Norte', 'beatriz duarte cambara incorporadora norte beatriz.duarte2@cambara.example.com +5562990015838', 78, 'beatriz.duarte2@cambara.example.com', '+5562990015838', 'e18b6385034cc4a548d459b0a0b73129ca3f8d9b9f9b5095f301e874b1638515', 'a4795c7603de1bf0a8a19a130edc924947ce5f73815c1e28b1079fd7eb4c1dd9', 'both', 'bimestral', NULL, false, 3, 0, 1, '2025-05-30', '2025-05-30', '{}', 4, 4, 'incorporador', 2, '2027-07-03', NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(3, 'present', NULL, 'Larissa Cardoso', 'Larissa', '', 503, 'Paineira Empreendimentos Litoral', 'larissa cardoso paineira empreendimentos litoral larissa.cardoso3@paineira.example.com +5585990023757', 79, 'larissa.cardoso3@paineira.example.com', '+5585990023757', 'd394056d535bd2410279832b37ebbed72276bb02f678f10498b395e9fbdb5ed0', '49b3e1464c0c4347630cc6809c48ffe6dac718903fda79796ee84a7b89e24fb6', 'both', NULL, 'mensal', false, 1, 2, 0, '2026-09-01', '2026-09-01', '{}', 3, 3, 'incorporador', 6, '2027-01-18', NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(7, 'present', NULL, '', '', '', 507, 'Baraúna Construções Minas', 'barauna construcoes minas joao.barbosa7@barauna.example.com +5571990055433', 79, 'joao.barbosa7@barauna.example.com', '+5571990055433', '24faf79ff229c4220885de88e5fd3e939b494a896269af639fa8dae847b5f8ef', '1d1bd24ca8bffc54d2996cb27792e63db4f29415c04a25d1aea80b6308d20ff9', 'both', NULL, 'semestral', false, 3, 1, 0, '2025-05-18', '2025-05-18', '{blank_name}', 4, 4, 'construtor', 5, '2027-02-11', NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(10, 'erased', NULL, '', '', '', NULL, '', '', NULL, NULL, NULL, NULL, NULL, 'both', NULL, NULL, false, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.marks VALUES
	('database_instance', '"sandbox"'),
	('done_activities', '"2027-01-04T10:55:00+00:00"'),
	('guard', '{"since": "2027-01-04T11:00:00Z"}'),
	('dormancy', '"2027-01-11"'),
	('experiment', '"2027-01-11"'),
	('admission', '"2027-01-11"'),
	('pruning', '"2027-01-11"'),
	('figures', '"2027-01-11"'),
	('audit', '{"at": "2027-01-11T06:00:00Z", "day": "2027-01-11", "breaches": 0}'),
	('deals', '{"since": "2027-01-11T19:00:00+00:00"}'),
	('poll', '{"since": "2027-01-11T20:55:00+00:00"}'),
	('sweep', '"2027-01-11T20:55:00Z"'),
	('heartbeat', '"2027-01-11T20:55:00Z"'),
	('archived_deals', '{"since": "2027-01-11T06:00:00+00:00"}'),
	('owners', '"2027-01-11T06:00:00Z"');
INSERT INTO public.owners VALUES
	(77, 'Integração', 'integracao@vendas.example.com', true),
	(78, 'Helena Prado', 'helena@vendas.example.com', true),
	(79, 'Caio Moura', 'caio@vendas.example.com', true),
	(80, 'Bia Rezende', 'bia@vendas.example.com', true);
INSERT INTO public.policy_versions VALUES
	(1, '{"email": {"from": "company", "reply_to": "owner", "daily_cap": 500, "from_name": "", "ramp_up_from": null, "ramp_up_start": 24, "reply_mailbox": null, "ramp_up_growth": 0.15, "pause_bounce_rate": 0.04, "soft_bounce_limit": 5, "pause_complaint_rate": 0.0008}, "model": {"models": ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"], "max_tokens": 2000, "daily_cap_usd": 5.0, "reasoning_effort": null, "seconds_per_call": 24}, "review": {"share": 0.0, "clusters": []}, "cadence": {"mode": "frequency", "clusters": {"1": {"email": 180, "whatsapp": 180}, "2": {"email": 21, "whatsapp": 45}, "3": {"email": 21, "whatsapp": 30}, "4": {"email": 14, "whatsapp": 18}, "5": {"email": 30, "whatsapp": 90}, "6": {"email": 30, "whatsapp": 60}}, "frequency": {"mensal": 21, "bimestral": 42, "semestral": 126}, "active_years": 2, "reply_hold_days": 30, "channel_gap_days": 1, "default_frequency": "mensal", "only_nurture_open_deals": false}, "control": {"share": 0.0, "months": 12}, "opt_out": {"legacy_link": true, "legacy_requests_per_day": 20, "legacy_requests_per_minute": 30}, "privacy": {"retention_days": 365}, "replies": {"decision_days": 2, "later_hold_days": 90, "interested_hold_days": 30, "not_interested_hold_days": 180}, "results": {"email_usd": 0.0001, "email_calls": false, "track_clicks": true, "whatsapp_usd": 0.0}, "rollout": {"shadow": false, "pilot_filter_id": null}, "touches": {"late_days": 5, "draft_days": 5, "max_attempts": 3, "crm_read_minutes": 15}, "calendar": {"opens": "08:00:00", "state": null, "closes": "18:00:00", "time_zone": "America/Sao_Paulo", "release_until": "17:00:00", "extra_holidays": []}, "ignition": {"per_day": {"email": 24, "whatsapp": 8}, "horizon_days": 20}, "messages": {"voice": {"tone": "", "about": "", "offer": "", "examples": [], "never_say": []}, "company": "", "max_words": 35, "templates": {"greetings": ["Oi", "Olá"], "pitch_openings": ["separei para você um {pitch}.", "achei útil este {pitch}.", "queria te indicar um {pitch}.", "acho que você vai gostar deste {pitch}.", "vale conferir este {pitch}.", "para {audience}, vale ver este {pitch}.", "estou te mandando um {pitch}.", "quando puder, dê uma olhada neste {pitch}.", "trouxe um {pitch}.", "queria dividir com você um {pitch}.", "recomendo este {pitch}.", "vim te sugerir um {pitch}.", "segue um {pitch}."], "dormant_openings": ["faz um tempo desde o nosso último negócio, e queria retomar o contato.", "faz tempo que não nos falamos, e lembrei de você.", "muita coisa deve ter mudado {at_company} desde o nosso último negócio.", "estava revendo nosso histórico e vi que faz tempo que não atendemos vocês.", "queria retomar nossa parceria, que ficou um tempo parada.", "faz um bom tempo que não tenho notícias de vocês."], "nurture_openings": ["separei {material} para você.", "separei {material} pensando no seu dia a dia.", "lembrei de você quando vi {material}.", "acho que {material} pode ser útil {at_company}.", "deixo aqui {material}, que pode render boas ideias {at_company}.", "queria compartilhar com você {material}.", "quando tiver uns minutos, vale conferir {material}.", "tenho indicado {material} para {audience}.", "{material} costuma interessar a {audience}.", "achei que você ia gostar de ver {material}.", "estou passando para indicar {material}.", "fica aqui uma sugestão: {material}.", "vi {material} e achei que valia compartilhar.", "{material} pode render uma boa conversa {at_company}.", "{material} é uma boa pedida para {audience}.", "estou mandando {material} para você ver com calma.", "se sobrar um tempinho, recomendo {material}.", "imagino que a rotina esteja corrida, mas {material} vale a pausa."], "nurture_subjects": ["{title}", "Separei para você: {title}", "Uma sugestão: {title}", "Vale conferir: {title}", "Um material que separei para você", "Uma sugestão para a sua semana", "Achei que isto podia interessar a você"], "subject_questions": ["Como tem sido a experiência de vocês com {topic}?", "O que vocês já fazem hoje para {goal}?", "Vocês têm discutido {topic} por aí?", "Topa uma conversa rápida sobre {topic} nos próximos dias?", "{goal} está entre as prioridades de vocês agora?", "Como vocês lidam com {topic} hoje?", "Quando o assunto é {topic}, o que mais preocupa vocês?", "Quer trocar uma ideia sobre como {goal} por aí?", "Vocês têm olhado para {topic} ultimamente?", "Posso te ligar para trocarmos uma ideia sobre {topic}?"], "follow_up_openings": ["te escrevi há poucos dias e, como a rotina é corrida, resolvi tentar também por aqui.", "não sei se você viu minha última mensagem, então deixo um recado por aqui também.", "mandei uma mensagem esses dias, mas talvez por aqui fique mais fácil para você."], "off_topic_questions": ["Sei que foge um pouco da sua área, mas isso chega a passar por vocês?", "Isso ajuda no seu dia a dia, ou prefere que eu procure outros temas?", "Esse assunto aparece nas conversas com os seus clientes?", "Se não for bem a sua área, que tema seria mais útil para vocês?", "Alguém da equipe ou algum cliente de vocês lida com isso?"], "reactivation_openings": ["estou passando para saber como andam as coisas {at_company}.", "lembrei de você e quis saber das novidades {at_company}.", "estou organizando a agenda das próximas semanas e queria incluir vocês.", "como vocês já são de casa, queria me antecipar ao que vão precisar.", "queria entender o momento de vocês para ajudar na hora certa.", "espero que esteja tudo correndo bem {at_company}.", "gostamos de trabalhar com vocês e queremos seguir por perto.", "estou falando com nossos clientes para me programar com antecedência.", "queria me adiantar para a próxima vez que vocês precisarem de {offer}.", "queria saber como anda o movimento {at_company}.", "nosso último negócio foi {last_purchase}, e queria saber como vocês estão.", "agradeço a parceria até aqui e queria saber o que vem pela frente."], "reactivation_subjects": ["Como andam as coisas {at_company}?", "Uma pergunta rápida", "Seus próximos projetos", "Novidades {at_company}?", "Lembrei de você", "Planos para os próximos meses", "Podemos ajudar em algo?"]}, "lead_types": {"arquiteto": {"audience": "quem trabalha com arquitetura", "keywords": ["arquitet", "urbanista", "interiores", "paisagis"], "interests": ["projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"]}, "comprador": {"audience": "quem cuida de compras", "keywords": ["comprador", "compras", "suprimento"], "interests": ["custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"]}, "construtor": {"audience": "quem toca obra", "keywords": ["construtor", "construções", "empreiteir", "edificações", "mestre de obra"], "interests": ["canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"]}, "engenheiro": {"audience": "quem trabalha com engenharia", "keywords": ["engenh", "calculista", "projetista"], "interests": ["estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"]}, "revendedor": {"audience": "quem vende para a construção", "keywords": ["revend", "lojista", "distribuidor", "materiais de construção", "home center"], "interests": ["vendas", "varejo", "estoque", "tendência", "atendimento"]}, "incorporador": {"audience": "quem trabalha com incorporação", "keywords": ["incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"], "interests": ["viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"]}}, "utm_source": "conteudo-infinito", "utm_campaign": "nutricao", "max_sentences": 2, "question_types": {"timing": {"cues": ["quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre", "trimestre", "data", "este ano", "em breve"], "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.", "nurture": ["Esse assunto está nos planos de vocês para os próximos meses?", "Esse tema deve entrar na pauta de vocês em breve?", "Isso pode ser útil para vocês nos próximos meses?"], "reactivation": ["Vocês vão precisar de {offer} nos próximos meses?", "Tem alguma cotação prevista para os próximos meses?", "Já existe previsão para a próxima compra de {offer}?", "Já tem data para o próximo projeto de vocês?", "Quais são os planos de vocês para os próximos meses?"]}, "project": {"cues": ["obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"], "goal": "Descobrir se há um projeto ou uma demanda em andamento ou a caminho.", "nurture": ["Isso se aplica a algum projeto de vocês hoje?", "Vocês têm algum projeto em andamento em que isso ajudaria?", "Esse tema tem aparecido nos projetos de vocês?", "Tem alguma demanda por aí ligada a isso?"], "reactivation": ["Tem algum projeto novo a caminho por aí?", "Como anda a demanda de vocês?", "Tem algum projeto em andamento em que a gente possa ajudar?", "Surgiu alguma demanda de {offer} por aí?", "Apareceu alguma demanda nova em que possamos ajudar?"]}, "challenge": {"cues": ["desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça", "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"], "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.", "nurture": ["Como vocês lidam com isso hoje?", "Qual é a maior dificuldade de vocês nessa parte?", "Esse assunto faz parte do dia a dia por aí?", "Esse tema tem gerado dúvidas por aí?", "Esse assunto está entre as prioridades de vocês agora?"], "reactivation": ["Tem algum gargalo que a gente possa ajudar a resolver?", "Como vocês estão de {offer} no momento?", "Qual é a prioridade de vocês neste momento?", "Tem algo em que a gente possa ajudar agora?"]}, "next_step": {"cues": ["convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta", "agendar", "marcar", "falar", "trocar"], "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.", "nurture": ["Quer conversar dez minutos sobre como isso funcionaria por aí?", "Posso te ligar para ouvir a sua opinião sobre o assunto?", "Quer trocar uma ideia depois de dar uma olhada?", "Que tal marcarmos uma conversa rápida sobre isso?"], "reactivation": ["Podemos marcar uma conversa rápida nos próximos dias?", "Tem algo que a gente possa orçar para vocês?", "Qual é o melhor dia para eu te ligar?", "Posso te ligar para colocarmos a conversa em dia?", "Quer que eu prepare um orçamento atualizado de {offer}?"]}}, "shortlist_size": 20, "max_subject_length": 80}, "whatsapp": {"warm_up": [5, 5, 10, 10, 15, 15, 20, 20, 25, 25], "stop_words": ["sair", "parar", "pare", "stop", "cancelar", "descadastrar"], "official_limit": 250, "move_after_days": 2, "failures_before_pause": 3, "make_deadline_minutes": 30}, "pipedrive": {"junk": {"key": null, "label_ids": [14], "option_ids": []}, "cluster": {"key": null, "filters": {}, "options": {}}, "consent": {"key": "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81", "both": 396, "none": 397, "email_only": 394, "whatsapp_only": 395}, "sweep_days": 7, "daily_tokens": 25000, "poll_minutes": 15, "activity_types": {"email": "nutricao_email", "reply": "task", "whatsapp": "nutricao_whatsapp"}, "email_frequency": {"key": "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab", "options": {"mensal": 401, "bimestral": 402, "semestral": 403}}, "whatsapp_frequency": {"key": "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247", "options": {"mensal": 404, "bimestral": 405, "semestral": 406}}, "requests_per_second": 8}}', 'operator_key', '2027-01-04 10:55:00+00'),
	(2, '{"email": {"from": "company", "reply_to": "owner", "daily_cap": 500, "from_name": "", "ramp_up_from": null, "ramp_up_start": 24, "reply_mailbox": null, "ramp_up_growth": 0.15, "pause_bounce_rate": 0.04, "soft_bounce_limit": 5, "pause_complaint_rate": 0.0008}, "model": {"models": ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"], "max_tokens": 2000, "daily_cap_usd": 5.0, "reasoning_effort": null, "seconds_per_call": 24}, "review": {"share": 0.0, "clusters": []}, "cadence": {"mode": "clusters", "clusters": {"1": {"email": 180, "whatsapp": 180}, "2": {"email": 21, "whatsapp": 45}, "3": {"email": 21, "whatsapp": 30}, "4": {"email": 14, "whatsapp": 18}, "5": {"email": 30, "whatsapp": 90}, "6": {"email": 30, "whatsapp": 60}}, "frequency": {"mensal": 21, "bimestral": 42, "semestral": 126}, "active_years": 2, "reply_hold_days": 30, "channel_gap_days": 1, "default_frequency": "mensal", "only_nurture_open_deals": false}, "control": {"share": 0.0, "months": 12}, "opt_out": {"legacy_link": true, "legacy_requests_per_day": 20, "legacy_requests_per_minute": 30}, "privacy": {"retention_days": 365}, "replies": {"decision_days": 2, "later_hold_days": 90, "interested_hold_days": 30, "not_interested_hold_days": 180}, "results": {"email_usd": 0.0001, "email_calls": false, "track_clicks": true, "whatsapp_usd": 0.0}, "rollout": {"shadow": false, "pilot_filter_id": null}, "touches": {"late_days": 5, "draft_days": 5, "max_attempts": 3, "crm_read_minutes": 15}, "calendar": {"opens": "08:00:00", "state": null, "closes": "18:00:00", "time_zone": "America/Sao_Paulo", "release_until": "17:00:00", "extra_holidays": []}, "ignition": {"per_day": {"email": 24, "whatsapp": 8}, "horizon_days": 20}, "messages": {"voice": {"tone": "Próximo e direto, de quem conhece obra.", "about": "Fábrica de pré-moldados que atende construtoras e lojas de Minas Gerais.", "offer": "blocos e lajes", "examples": [], "never_say": ["imperdível", "promoção"]}, "company": "Alicerce Pré-Moldados", "max_words": 35, "templates": {"greetings": ["Oi", "Olá"], "pitch_openings": ["separei para você um {pitch}.", "achei útil este {pitch}.", "queria te indicar um {pitch}.", "acho que você vai gostar deste {pitch}.", "vale conferir este {pitch}.", "para {audience}, vale ver este {pitch}.", "estou te mandando um {pitch}.", "quando puder, dê uma olhada neste {pitch}.", "trouxe um {pitch}.", "queria dividir com você um {pitch}.", "recomendo este {pitch}.", "vim te sugerir um {pitch}.", "segue um {pitch}."], "dormant_openings": ["faz um tempo desde o nosso último negócio, e queria retomar o contato.", "faz tempo que não nos falamos, e lembrei de você.", "muita coisa deve ter mudado {at_company} desde o nosso último negócio.", "estava revendo nosso histórico e vi que faz tempo que não atendemos vocês.", "queria retomar nossa parceria, que ficou um tempo parada.", "faz um bom tempo que não tenho notícias de vocês."], "nurture_openings": ["separei {material} para você.", "separei {material} pensando no seu dia a dia.", "lembrei de você quando vi {material}.", "acho que {material} pode ser útil {at_company}.", "deixo aqui {material}, que pode render boas ideias {at_company}.", "queria compartilhar com você {material}.", "quando tiver uns minutos, vale conferir {material}.", "tenho indicado {material} para {audience}.", "{material} costuma interessar a {audience}.", "achei que você ia gostar de ver {material}.", "estou passando para indicar {material}.", "fica aqui uma sugestão: {material}.", "vi {material} e achei que valia compartilhar.", "{material} pode render uma boa conversa {at_company}.", "{material} é uma boa pedida para {audience}.", "estou mandando {material} para você ver com calma.", "se sobrar um tempinho, recomendo {material}.", "imagino que a rotina esteja corrida, mas {material} vale a pausa."], "nurture_subjects": ["{title}", "Separei para você: {title}", "Uma sugestão: {title}", "Vale conferir: {title}", "Um material que separei para você", "Uma sugestão para a sua semana", "Achei que isto podia interessar a você"], "subject_questions": ["Como tem sido a experiência de vocês com {topic}?", "O que vocês já fazem hoje para {goal}?", "Vocês têm discutido {topic} por aí?", "Topa uma conversa rápida sobre {topic} nos próximos dias?", "{goal} está entre as prioridades de vocês agora?", "Como vocês lidam com {topic} hoje?", "Quando o assunto é {topic}, o que mais preocupa vocês?", "Quer trocar uma ideia sobre como {goal} por aí?", "Vocês têm olhado para {topic} ultimamente?", "Posso te ligar para trocarmos uma ideia sobre {topic}?"], "follow_up_openings": ["te escrevi há poucos dias e, como a rotina é corrida, resolvi tentar também por aqui.", "não sei se você viu minha última mensagem, então deixo um recado por aqui também.", "mandei uma mensagem esses dias, mas talvez por aqui fique mais fácil para você."], "off_topic_questions": ["Sei que foge um pouco da sua área, mas isso chega a passar por vocês?", "Isso ajuda no seu dia a dia, ou prefere que eu procure outros temas?", "Esse assunto aparece nas conversas com os seus clientes?", "Se não for bem a sua área, que tema seria mais útil para vocês?", "Alguém da equipe ou algum cliente de vocês lida com isso?"], "reactivation_openings": ["estou passando para saber como andam as coisas {at_company}.", "lembrei de você e quis saber das novidades {at_company}.", "estou organizando a agenda das próximas semanas e queria incluir vocês.", "como vocês já são de casa, queria me antecipar ao que vão precisar.", "queria entender o momento de vocês para ajudar na hora certa.", "espero que esteja tudo correndo bem {at_company}.", "gostamos de trabalhar com vocês e queremos seguir por perto.", "estou falando com nossos clientes para me programar com antecedência.", "queria me adiantar para a próxima vez que vocês precisarem de {offer}.", "queria saber como anda o movimento {at_company}.", "nosso último negócio foi {last_purchase}, e queria saber como vocês estão.", "agradeço a parceria até aqui e queria saber o que vem pela frente."], "reactivation_subjects": ["Como andam as coisas {at_company}?", "Uma pergunta rápida", "Seus próximos projetos", "Novidades {at_company}?", "Lembrei de você", "Planos para os próximos meses", "Podemos ajudar em algo?"]}, "lead_types": {"arquiteto": {"audience": "quem trabalha com arquitetura", "keywords": ["arquitet", "urbanista", "interiores", "paisagis"], "interests": ["projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"]}, "comprador": {"audience": "quem cuida de compras", "keywords": ["comprador", "compras", "suprimento"], "interests": ["custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"]}, "construtor": {"audience": "quem toca obra", "keywords": ["construtor", "construções", "empreiteir", "edificações", "mestre de obra"], "interests": ["canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"]}, "engenheiro": {"audience": "quem trabalha com engenharia", "keywords": ["engenh", "calculista", "projetista"], "interests": ["estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"]}, "revendedor": {"audience": "quem vende para a construção", "keywords": ["revend", "lojista", "distribuidor", "materiais de construção", "home center"], "interests": ["vendas", "varejo", "estoque", "tendência", "atendimento"]}, "incorporador": {"audience": "quem trabalha com incorporação", "keywords": ["incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"], "interests": ["viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"]}}, "utm_source": "conteudo-infinito", "utm_campaign": "nutricao", "max_sentences": 2, "question_types": {"timing": {"cues": ["quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre", "trimestre", "data", "este ano", "em breve"], "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.", "nurture": ["Esse assunto está nos planos de vocês para os próximos meses?", "Esse tema deve entrar na pauta de vocês em breve?", "Isso pode ser útil para vocês nos próximos meses?"], "reactivation": ["Vocês vão precisar de {offer} nos próximos meses?", "Tem alguma cotação prevista para os próximos meses?", "Já existe previsão para a próxima compra de {offer}?", "Já tem data para o próximo projeto de vocês?", "Quais são os planos de vocês para os próximos meses?"]}, "project": {"cues": ["obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"], "goal": "Descobrir se há um projeto ou uma demanda em andamento ou a caminho.", "nurture": ["Isso se aplica a algum projeto de vocês hoje?", "Vocês têm algum projeto em andamento em que isso ajudaria?", "Esse tema tem aparecido nos projetos de vocês?", "Tem alguma demanda por aí ligada a isso?"], "reactivation": ["Tem algum projeto novo a caminho por aí?", "Como anda a demanda de vocês?", "Tem algum projeto em andamento em que a gente possa ajudar?", "Surgiu alguma demanda de {offer} por aí?", "Apareceu alguma demanda nova em que possamos ajudar?"]}, "challenge": {"cues": ["desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça", "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"], "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.", "nurture": ["Como vocês lidam com isso hoje?", "Qual é a maior dificuldade de vocês nessa parte?", "Esse assunto faz parte do dia a dia por aí?", "Esse tema tem gerado dúvidas por aí?", "Esse assunto está entre as prioridades de vocês agora?"], "reactivation": ["Tem algum gargalo que a gente possa ajudar a resolver?", "Como vocês estão de {offer} no momento?", "Qual é a prioridade de vocês neste momento?", "Tem algo em que a gente possa ajudar agora?"]}, "next_step": {"cues": ["convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta", "agendar", "marcar", "falar", "trocar"], "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.", "nurture": ["Quer conversar dez minutos sobre como isso funcionaria por aí?", "Posso te ligar para ouvir a sua opinião sobre o assunto?", "Quer trocar uma ideia depois de dar uma olhada?", "Que tal marcarmos uma conversa rápida sobre isso?"], "reactivation": ["Podemos marcar uma conversa rápida nos próximos dias?", "Tem algo que a gente possa orçar para vocês?", "Qual é o melhor dia para eu te ligar?", "Posso te ligar para colocarmos a conversa em dia?", "Quer que eu prepare um orçamento atualizado de {offer}?"]}}, "shortlist_size": 20, "max_subject_length": 80}, "whatsapp": {"warm_up": [5, 5, 10, 10, 15, 15, 20, 20, 25, 25], "stop_words": ["sair", "parar", "pare", "stop", "cancelar", "descadastrar"], "official_limit": 250, "move_after_days": 2, "failures_before_pause": 3, "make_deadline_minutes": 30}, "pipedrive": {"junk": {"key": null, "label_ids": [14], "option_ids": []}, "cluster": {"key": null, "filters": {}, "options": {}}, "consent": {"key": "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81", "both": 396, "none": 397, "email_only": 394, "whatsapp_only": 395}, "sweep_days": 7, "daily_tokens": 25000, "poll_minutes": 15, "activity_types": {"email": "nutricao_email", "reply": "task", "whatsapp": "nutricao_whatsapp"}, "email_frequency": {"key": "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab", "options": {"mensal": 401, "bimestral": 402, "semestral": 403}}, "whatsapp_frequency": {"key": "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247", "options": {"mensal": 404, "bimestral": 405, "semestral": 406}}, "requests_per_second": 8}}', 'operator_key', '2027-01-04 10:55:00+00'),
	(3, '{"email": {"from": "company", "reply_to": "owner", "daily_cap": 500, "from_name": "", "ramp_up_from": null, "ramp_up_start": 24, "reply_mailbox": null, "ramp_up_growth": 0.15, "pause_bounce_rate": 0.04, "soft_bounce_limit": 5, "pause_complaint_rate": 0.0008}, "model": {"models": ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"], "max_tokens": 2000, "daily_cap_usd": 5.0, "reasoning_effort": null, "seconds_per_call": 24}, "review": {"share": 0.0, "clusters": []}, "cadence": {"mode": "clusters", "clusters": {"1": {"email": 180, "whatsapp": 180}, "2": {"email": 21, "whatsapp": 45}, "3": {"email": 21, "whatsapp": 30}, "4": {"email": 14, "whatsapp": 18}, "5": {"email": 30, "whatsapp": 90}, "6": {"email": 30, "whatsapp": 60}}, "frequency": {"mensal": 21, "bimestral": 42, "semestral": 126}, "active_years": 2, "reply_hold_days": 30, "channel_gap_days": 1, "default_frequency": "mensal", "only_nurture_open_deals": false}, "control": {"share": 0.0, "months": 12}, "opt_out": {"legacy_link": true, "legacy_requests_per_day": 20, "legacy_requests_per_minute": 30}, "privacy": {"retention_days": 365}, "replies": {"decision_days": 2, "later_hold_days": 90, "interested_hold_days": 30, "not_interested_hold_days": 180}, "results": {"email_usd": 0.0001, "email_calls": false, "track_clicks": true, "whatsapp_usd": 0.0}, "rollout": {"shadow": false, "pilot_filter_id": null}, "touches": {"late_days": 5, "draft_days": 5, "max_attempts": 3, "crm_read_minutes": 15}, "calendar": {"opens": "08:00:00", "state": null, "closes": "18:00:00", "time_zone": "America/Sao_Paulo", "release_until": "17:00:00", "extra_holidays": []}, "ignition": {"per_day": {"email": 24, "whatsapp": 8}, "horizon_days": 20}, "messages": {"voice": {"tone": "Próximo e direto, de quem conhece obra.", "about": "Fábrica de pré-moldados que atende construtoras e lojas de Minas Gerais.", "offer": "blocos e lajes", "examples": [], "never_say": ["imperdível", "promoção"]}, "company": "Alicerce Pré-Moldados", "max_words": 35, "templates": {"greetings": ["Oi", "Olá"], "pitch_openings": ["separei para você um {pitch}.", "achei útil este {pitch}.", "queria te indicar um {pitch}.", "acho que você vai gostar deste {pitch}.", "vale conferir este {pitch}.", "para {audience}, vale ver este {pitch}.", "estou te mandando um {pitch}.", "quando puder, dê uma olhada neste {pitch}.", "trouxe um {pitch}.", "queria dividir com você um {pitch}.", "recomendo este {pitch}.", "vim te sugerir um {pitch}.", "segue um {pitch}."], "dormant_openings": ["faz um tempo desde o nosso último negócio, e queria retomar o contato.", "faz tempo que não nos falamos, e lembrei de você.", "muita coisa deve ter mudado {at_company} desde o nosso último negócio.", "estava revendo nosso histórico e vi que faz tempo que não atendemos vocês.", "queria retomar nossa parceria, que ficou um tempo parada.", "faz um bom tempo que não tenho notícias de vocês."], "nurture_openings": ["separei {material} para você.", "separei {material} pensando no seu dia a dia.", "lembrei de você quando vi {material}.", "acho que {material} pode ser útil {at_company}.", "deixo aqui {material}, que pode render boas ideias {at_company}.", "queria compartilhar com você {material}.", "quando tiver uns minutos, vale conferir {material}.", "tenho indicado {material} para {audience}.", "{material} costuma interessar a {audience}.", "achei que você ia gostar de ver {material}.", "estou passando para indicar {material}.", "fica aqui uma sugestão: {material}.", "vi {material} e achei que valia compartilhar.", "{material} pode render uma boa conversa {at_company}.", "{material} é uma boa pedida para {audience}.", "estou mandando {material} para você ver com calma.", "se sobrar um tempinho, recomendo {material}.", "imagino que a rotina esteja corrida, mas {material} vale a pausa."], "nurture_subjects": ["{title}", "Separei para você: {title}", "Uma sugestão: {title}", "Vale conferir: {title}", "Um material que separei para você", "Uma sugestão para a sua semana", "Achei que isto podia interessar a você"], "subject_questions": ["Como tem sido a experiência de vocês com {topic}?", "O que vocês já fazem hoje para {goal}?", "Vocês têm discutido {topic} por aí?", "Topa uma conversa rápida sobre {topic} nos próximos dias?", "{goal} está entre as prioridades de vocês agora?", "Como vocês lidam com {topic} hoje?", "Quando o assunto é {topic}, o que mais preocupa vocês?", "Quer trocar uma ideia sobre como {goal} por aí?", "Vocês têm olhado para {topic} ultimamente?", "Posso te ligar para trocarmos uma ideia sobre {topic}?"], "follow_up_openings": ["te escrevi há poucos dias e, como a rotina é corrida, resolvi tentar também por aqui.", "não sei se você viu minha última mensagem, então deixo um recado por aqui também.", "mandei uma mensagem esses dias, mas talvez por aqui fique mais fácil para você."], "off_topic_questions": ["Sei que foge um pouco da sua área, mas isso chega a passar por vocês?", "Isso ajuda no seu dia a dia, ou prefere que eu procure outros temas?", "Esse assunto aparece nas conversas com os seus clientes?", "Se não for bem a sua área, que tema seria mais útil para vocês?", "Alguém da equipe ou algum cliente de vocês lida com isso?"], "reactivation_openings": ["estou passando para saber como andam as coisas {at_company}.", "lembrei de você e quis saber das novidades {at_company}.", "estou organizando a agenda das próximas semanas e queria incluir vocês.", "como vocês já são de casa, queria me antecipar ao que vão precisar.", "queria entender o momento de vocês para ajudar na hora certa.", "espero que esteja tudo correndo bem {at_company}.", "gostamos de trabalhar com vocês e queremos seguir por perto.", "estou falando com nossos clientes para me programar com antecedência.", "queria me adiantar para a próxima vez que vocês precisarem de {offer}.", "queria saber como anda o movimento {at_company}.", "nosso último negócio foi {last_purchase}, e queria saber como vocês estão.", "agradeço a parceria até aqui e queria saber o que vem pela frente."], "reactivation_subjects": ["Como andam as coisas {at_company}?", "Uma pergunta rápida", "Seus próximos projetos", "Novidades {at_company}?", "Lembrei de você", "Planos para os próximos meses", "Podemos ajudar em algo?"]}, "lead_types": {"arquiteto": {"audience": "quem trabalha com arquitetura", "keywords": ["arquitet", "urbanista", "interiores", "paisagis"], "interests": ["projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"]}, "comprador": {"audience": "quem cuida de compras", "keywords": ["comprador", "compras", "suprimento"], "interests": ["custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"]}, "construtor": {"audience": "quem toca obra", "keywords": ["construtor", "construções", "empreiteir", "edificações", "mestre de obra"], "interests": ["canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"]}, "engenheiro": {"audience": "quem trabalha com engenharia", "keywords": ["engenh", "calculista", "projetista"], "interests": ["estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"]}, "revendedor": {"audience": "quem vende para a construção", "keywords": ["revend", "lojista", "distribuidor", "materiais de construção", "home center"], "interests": ["vendas", "varejo", "estoque", "tendência", "atendimento"]}, "incorporador": {"audience": "quem trabalha com incorporação", "keywords": ["incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"], "interests": ["viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"]}}, "utm_source": "conteudo-infinito", "utm_campaign": "nutricao", "max_sentences": 2, "question_types": {"timing": {"cues": ["quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre", "trimestre", "data", "este ano", "em breve"], "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.", "nurture": ["Esse assunto está nos planos de vocês para os próximos meses?", "Esse tema deve entrar na pauta de vocês em breve?", "Isso pode ser útil para vocês nos próximos meses?"], "reactivation": ["Vocês vão precisar de {offer} nos próximos meses?", "Tem alguma cotação prevista para os próximos meses?", "Já existe previsão para a próxima compra de {offer}?", "Já tem data para o próximo projeto de vocês?", "Quais são os planos de vocês para os próximos meses?"]}, "project": {"cues": ["obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"], "goal": "Descobrir se há um projeto ou uma demanda em andamento ou a caminho.", "nurture": ["Isso se aplica a algum projeto de vocês hoje?", "Vocês têm algum projeto em andamento em que isso ajudaria?", "Esse tema tem aparecido nos projetos de vocês?", "Tem alguma demanda por aí ligada a isso?"], "reactivation": ["Tem algum projeto novo a caminho por aí?", "Como anda a demanda de vocês?", "Tem algum projeto em andamento em que a gente possa ajudar?", "Surgiu alguma demanda de {offer} por aí?", "Apareceu alguma demanda nova em que possamos ajudar?"]}, "challenge": {"cues": ["desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça", "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"], "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.", "nurture": ["Como vocês lidam com isso hoje?", "Qual é a maior dificuldade de vocês nessa parte?", "Esse assunto faz parte do dia a dia por aí?", "Esse tema tem gerado dúvidas por aí?", "Esse assunto está entre as prioridades de vocês agora?"], "reactivation": ["Tem algum gargalo que a gente possa ajudar a resolver?", "Como vocês estão de {offer} no momento?", "Qual é a prioridade de vocês neste momento?", "Tem algo em que a gente possa ajudar agora?"]}, "next_step": {"cues": ["convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta", "agendar", "marcar", "falar", "trocar"], "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.", "nurture": ["Quer conversar dez minutos sobre como isso funcionaria por aí?", "Posso te ligar para ouvir a sua opinião sobre o assunto?", "Quer trocar uma ideia depois de dar uma olhada?", "Que tal marcarmos uma conversa rápida sobre isso?"], "reactivation": ["Podemos marcar uma conversa rápida nos próximos dias?", "Tem algo que a gente possa orçar para vocês?", "Qual é o melhor dia para eu te ligar?", "Posso te ligar para colocarmos a conversa em dia?", "Quer que eu prepare um orçamento atualizado de {offer}?"]}}, "shortlist_size": 20, "max_subject_length": 80}, "whatsapp": {"warm_up": [5, 5, 10, 10, 15, 15, 20, 20, 25, 25], "stop_words": ["sair", "parar", "pare", "stop", "cancelar", "descadastrar"], "official_limit": 250, "move_after_days": 2, "failures_before_pause": 3, "make_deadline_minutes": 30}, "pipedrive": {"junk": {"key": null, "label_ids": [14], "option_ids": []}, "cluster": {"key": "7b6cd83c068001c1f63279886ae3e2b206ee99ec", "filters": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6}, "options": {"1": 407, "2": 408, "3": 409, "4": 410, "5": 411, "6": 412}}, "consent": {"key": "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81", "both": 396, "none": 397, "email_only": 394, "whatsapp_only": 395}, "sweep_days": 7, "daily_tokens": 25000, "poll_minutes": 15, "activity_types": {"email": "nutricao_email", "reply": "task", "whatsapp": "nutricao_whatsapp"}, "email_frequency": {"key": "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab", "options": {"mensal": 401, "bimestral": 402, "semestral": 403}}, "whatsapp_frequency": {"key": "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247", "options": {"mensal": 404, "bimestral": 405, "semestral": 406}}, "requests_per_second": 8}}', 'infinito', '2027-01-04 13:00:00+00');
INSERT INTO public.provider_events VALUES
	('ses', '01030f8ce682974f43eab8969564ce3fad6a-000000:Send:', 'Send', '2027-01-04 11:00:00+00'),
	('ses', '01030f8ce682974f43eab8969564ce3fad6a-000000:Delivery:', 'Delivery', '2027-01-04 11:00:00+00'),
	('reply', 'fde1edc2:chatwoot:905', 'reply', '2027-01-04 15:00:00+00'),
	('ses', '01035c166074b21b4adbba79ded92b22d393-000000:Send:', 'Send', '2027-01-04 17:00:00+00'),
	('ses', '01035c166074b21b4adbba79ded92b22d393-000000:Delivery:', 'Delivery', '2027-01-04 17:00:00+00'),
	('reply', '2f7bc58b:chatwoot:910', 'reply', '2027-01-04 20:59:00+00'),
	('reply', '05ffd57d:chatwoot:911', 'reply', '2027-01-04 20:59:00+00'),
	('pipedrive', 'a35ab2e1-3d41-4e85-a236-1f98ca83e2cd', 'create.activity', '2027-01-05 06:00:00+00'),
	('ses', '0103c548834c82744fa28cc8ccb2763ad9fc-000000:Send:', 'Send', '2027-01-05 11:00:00+00'),
	('ses', '0103c548834c82744fa28cc8ccb2763ad9fc-000000:Delivery:', 'Delivery', '2027-01-05 11:00:00+00'),
	('ses', '010302dd63bb62844e99bcdbd3b38af13a46-000000:Send:', 'Send', '2027-01-05 13:00:00+00'),
	('ses', '010302dd63bb62844e99bcdbd3b38af13a46-000000:Delivery:', 'Delivery', '2027-01-05 13:00:00+00'),
	('ses', '0103c42025fc4ff44a108ba4e44117d69a60-000000:Send:', 'Send', '2027-01-05 15:00:00+00'),
	('ses', '0103c42025fc4ff44a108ba4e44117d69a60-000000:Delivery:', 'Delivery', '2027-01-05 15:00:00+00'),
	('ses', '0103c42025fc4ff44a108ba4e44117d69a60-000000:Bounce:a2765323-a81d-42ba-9b3e-6a1360263fcc', 'Bounce', '2027-01-05 15:00:00+00'),
	('ses', '01038af7bd9f87334701b835367ef4f96f82-000000:Send:', 'Send', '2027-01-05 17:00:00+00'),
	('ses', '01038af7bd9f87334701b835367ef4f96f82-000000:Delivery:', 'Delivery', '2027-01-05 17:00:00+00'),
	('ses', '0103d56d999b988e49b8b1fbdf8289a49279-000000:Send:', 'Send', '2027-01-05 17:00:00+00'),
	('ses', '0103d56d999b988e49b8b1fbdf8289a49279-000000:Delivery:', 'Delivery', '2027-01-05 17:00:00+00'),
	('ses', '0103d5e7ecd6c0b746bcab7525faf6e2d299-000000:Send:', 'Send', '2027-01-05 19:00:00+00'),
	('ses', '0103d5e7ecd6c0b746bcab7525faf6e2d299-000000:Delivery:', 'Delivery', '2027-01-05 19:00:00+00'),
	('pipedrive', '00d81458-cc66-42df-a525-c1602c283d13', 'change.person', '2027-01-06 17:00:00+00'),
	('reply', '2d023dea:chatwoot:913', 'reply', '2027-01-07 15:00:00+00'),
	('pipedrive', '46a6ab8c-08d7-49a8-9dc3-c74f8fd8c39c', 'change.person', '2027-01-07 17:00:00+00'),
	('pipedrive', 'c51c362e-7272-43bd-8d42-a2ca1f0c2a2e', 'create.activity', '2027-01-07 17:00:00+00'),
	('ses', '5cd775cf01a042ee89f361695a0511ee:Received', 'Received', '2027-01-08 15:00:00+00'),
	('reply', 'f79dfdf2:mail:b5c272ba4782373002f2e98d0b6b049f', 'reply', '2027-01-08 15:00:00+00'),
	('pipedrive', '3d420230-d47a-4c8e-8e8b-40deb7de4118', 'create.deal', '2027-01-11 20:59:00+00');
INSERT INTO public.received_mails VALUES
	('5cd775cf01a042ee89f361695a0511ee', 5, false, NULL, '2027-01-08 15:00:00+00');
INSERT INTO public.replies OVERRIDING SYSTEM VALUE VALUES
	(1, 4, 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', 'human', 'Oi! Temos uma obra começando no mês que vem. Pode me ligar amanhã?', '2027-01-04 15:00:00+00', 'chatwoot:905', 'Larissa Barbosa +5548990031676', '9549facf5ae0597f8375ac7121bd3e0943e16606fcdc4c354d3fad94927a4e71', '9549facf5ae0597f8375ac7121bd3e0943e16606fcdc4c354d3fad94927a4e71', 'later', '2027-01-05', '{}', 'rules', false, NULL, NULL, '{}', '2027-01-05', NULL, '[]', 1),
	(2, 2, 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', 'human', 'No momento não temos interesse, obrigado.', '2027-01-04 20:59:00+00', 'chatwoot:910', 'Beatriz Duarte +5562990015838', 'a4795c7603de1bf0a8a19a130edc924947ce5f73815c1e28b1079fd7eb4c1dd9', 'a4795c7603de1bf0a8a19a130edc924947ce5f73815c1e28b1079fd7eb4c1dd9', 'not_interested', NULL, '{}', 'rules', false, NULL, NULL, '{}', '2027-07-03', NULL, '[]', 2),
	(3, 3, 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', 'human', 'Agora não, me procura daqui a duas semanas.', '2027-01-04 20:59:00+00', 'chatwoot:911', 'Larissa Cardoso +5585990023757', '49b3e1464c0c4347630cc6809c48ffe6dac718903fda79796ee84a7b89e24fb6', '49b3e1464c0c4347630cc6809c48ffe6dac718903fda79796ee84a7b89e24fb6', 'later', '2027-01-18', '{}', 'rules', false, NULL, NULL, '{}', '2027-01-18', NULL, '[]', 3),
	(4, 8, 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', 'stop', 'Sair', '2027-01-07 15:00:00+00', 'chatwoot:913', 'Lúcia Campos +5585990063352', '042b1f301dc358b629cbb76c5cdfb0bbc544a9563bed8d068c701a2d43d9164f', '042b1f301dc358b629cbb76c5cdfb0bbc544a9563bed8d068c701a2d43d9164f', 'stop', NULL, '{}', 'rules', false, NULL, NULL, '{}', NULL, NULL, '[["whatsapp", "042b1f301dc358b629cbb76c5cdfb0bbc544a9563bed8d068c701a2d43d9164f", "opted_out"]]', 4),
	(5, 7, 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', 'human', 'Bom dia. Estamos sem obra agora, me procure depois do carnaval.', '2027-01-08 15:00:00+00', 'mail:b5c272ba4782373002f2e98d0b6b049f', 'joao.barbosa7@barauna.example.com', '24faf79ff229c4220885de88e5fd3e939b494a896269af639fa8dae847b5f8ef', '24faf79ff229c4220885de88e5fd3e939b494a896269af639fa8dae847b5f8ef', 'later', '2027-02-11', '{}', 'rules', false, NULL, NULL, '{}', '2027-02-11', NULL, '[]', 5);
INSERT INTO public.reply_tasks OVERRIDING SYSTEM VALUE VALUES
	(1, 4, 70035, '2027-01-05', 'open', NULL),
	(2, 2, 70041, '2027-01-05', 'done', '2027-01-05 06:00:00+00'),
	(3, 3, 70042, '2027-01-18', 'open', NULL),
	(4, 8, 70050, '2027-01-07', 'done', '2027-01-07 17:00:00+00'),
	(5, 7, 70051, '2027-02-11', 'open', NULL);
INSERT INTO public.senders OVERRIDING SYSTEM VALUE VALUES
	(4, 'Vendas4', 'bridge', 4, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 15:00:00+00', '2027-01-04', 1),
	(5, 'Vendas5', 'bridge', 5, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 17:00:00+00', '2027-01-04', 1),
	(6, 'Vendas6', 'bridge', 6, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 17:00:00+00', '2027-01-04', 1),
	(1, 'Vendas1', 'bridge', 1, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 19:00:00+00', '2027-01-04', 2),
	(2, 'Vendas2', 'bridge', 2, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 19:00:00+00', '2027-01-04', 2),
	(3, 'Vendas3', 'bridge', 3, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-05 11:00:00+00', '2027-01-05', 1);
INSERT INTO public.suppressions OVERRIDING SYSTEM VALUE VALUES
	(1, '47727c4e99aa3c47283ef69de3e9e92d895983973aec018d5d0c45a64b396e99', 'email', 'hard_bounce', 'ses', '2027-01-05 15:00:00+00', NULL, NULL),
	(2, '5c56a7baf7fe47c0bf37196cce51de4afdd2c1be6c55c14e523c130fcf7dbc4e', 'email', 'opted_out', 'link', '2027-01-06 15:00:00+00', NULL, NULL),
	(3, '042b1f301dc358b629cbb76c5cdfb0bbc544a9563bed8d068c701a2d43d9164f', 'whatsapp', 'opted_out', 'stop_word', '2027-01-07 15:00:00+00', NULL, NULL),
	(4, 'a81c4d8ef5ec9dc5bfc9cb59f822b67b0f54e621b149f46d7650a31c827cf74f', 'email', 'erased', 'erasure', '2027-01-11 20:59:00+00', NULL, NULL),
	(5, '0a58d7259e266484d08914edf326bea6d0c64c5c6344680681c89aa9a0ddb97a', 'whatsapp', 'erased', 'erasure', '2027-01-11 20:59:00+00', NULL, NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(7, 1, '2027-01-04 10:55:00+00', 'odd_record', NULL, NULL, NULL, '{"oddities": ["blank_name"]}'),
	(1, 2, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(1, 3, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(2, 4, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(2, 5, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(3, 6, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(3, 7, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(4, 8, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(4, 9, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(5, 10, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(5, 11, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(6, 12, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(6, 13, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(7, 14, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(7, 15, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(8, 16, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(8, 17, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'whatsapp', NULL, NULL),
	(9, 18, '2027-01-04 10:55:00+00', 'enrolled', 'waiting_for_slot', 'email', NULL, NULL),
	(9, 19, '2027-01-04 10:55:00+00', 'enrolled', 'no_contact', 'whatsapp', NULL, NULL),
	(1, 22, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '746291d3-6fac-48a1-bd6a-5b752065cae4', '{"due_date": "2027-01-04"}'),
	(2, 23, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', '{"due_date": "2027-01-04"}'),
	(4, 24, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', '{"due_date": "2027-01-04"}'),
	(5, 25, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '7462941e-f37d-4f74-a67f-19c309dbbecd', '{"due_date": "2027-01-04"}'),
	(7, 26, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '746234fc-062a-4f76-b6ba-292a054891c4', '{"due_date": "2027-01-04"}'),
	(3, 27, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', '{"due_date": "2027-01-04"}'),
	(6, 29, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '7462284e-59ff-4b16-9f1e-dca47e162bc7', '{"due_date": "2027-01-04"}'),
	(8, 30, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', '{"due_date": "2027-01-05"}'),
	(9, 31, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '8fb14c12-205b-41b1-b7c2-1e958805cc39', '{"due_date": "2027-01-04"}'),
	(8, 32, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '8fb17a48-bd96-4027-a610-819b96229efe', '{"due_date": "2027-01-04"}'),
	(1, 33, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931', '{"due_date": "2027-01-05"}'),
	(2, 34, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a2abb-9bcb-43b0-b4ea-9a2e178fe905', '{"due_date": "2027-01-05"}'),
	(4, 35, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a3540-7804-4ee4-a819-864cb5dc421b', '{"due_date": "2027-01-05"}'),
	(5, 36, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', '{"due_date": "2027-01-05"}'),
	(7, 37, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', '{"due_date": "2027-01-05"}'),
	(3, 38, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a2e72-f0b3-4acb-8f8d-9860fa8f07c8', '{"due_date": "2027-01-05"}'),
	(6, 40, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'e83a9ead-0236-479f-a784-be4ec57fba7b', '{"due_date": "2027-01-05"}'),
	(1, 41, '2027-01-04 11:00:00+00', 'composing', 'released', 'whatsapp', '746291d3-6fac-48a1-bd6a-5b752065cae4', NULL),
	(1, 42, '2027-01-04 11:00:00+00', 'ready', 'drafted', 'whatsapp', '746291d3-6fac-48a1-bd6a-5b752065cae4', '{"writer": "template", "content_id": 5}'),
	(9, 43, '2027-01-04 11:00:00+00', 'composing', 'released', 'email', '8fb14c12-205b-41b1-b7c2-1e958805cc39', NULL),
	(9, 44, '2027-01-04 11:00:00+00', 'ready', 'drafted', 'email', '8fb14c12-205b-41b1-b7c2-1e958805cc39', '{"writer": "template", "content_id": 10}'),
	(1, 45, '2027-01-04 11:00:00+00', 'sending', 'gate_passed', 'whatsapp', '746291d3-6fac-48a1-bd6a-5b752065cae4', '{"sender": "Vendas1", "channel_gap_days": 1}'),
	(1, 46, '2027-01-04 11:00:00+00', 'sent', 'accepted', 'whatsapp', '746291d3-6fac-48a1-bd6a-5b752065cae4', NULL),
	(1, 47, '2027-01-04 11:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '2d4b3ce9-bc11-45fa-b8eb-407aa5fc281c', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(9, 48, '2027-01-04 11:00:00+00', 'sending', 'gate_passed', 'email', '8fb14c12-205b-41b1-b7c2-1e958805cc39', '{"channel_gap_days": 1}'),
	(9, 49, '2027-01-04 11:00:00+00', 'sent', 'accepted', 'email', '8fb14c12-205b-41b1-b7c2-1e958805cc39', NULL),
	(9, 50, '2027-01-04 11:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'bfce77e9-f660-45e4-b481-c77d77c1fa69', '{"kind": "reactivation", "cluster": 5, "due_date": "2027-02-03"}'),
	(9, 51, '2027-01-04 11:00:00+00', 'delivery', NULL, 'email', '8fb14c12-205b-41b1-b7c2-1e958805cc39', '{"status": "delivered"}'),
	(2, 52, '2027-01-04 13:00:00+00', 'composing', 'released', 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', NULL),
	(2, 53, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', '{"writer": "template", "content_id": 4}'),
	(2, 54, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', '{"sender": "Vendas2", "channel_gap_days": 1}');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(2, 55, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', NULL),
	(2, 56, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '5ed7556a-3f42-4389-98f0-643237593d99', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(4, 57, '2027-01-04 15:00:00+00', 'composing', 'released', 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', NULL),
	(4, 58, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', '{"writer": "template", "content_id": 7}'),
	(5, 59, '2027-01-04 15:00:00+00', 'composing', 'released', 'whatsapp', '7462941e-f37d-4f74-a67f-19c309dbbecd', NULL),
	(5, 60, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'whatsapp', '7462941e-f37d-4f74-a67f-19c309dbbecd', '{"writer": "template", "content_id": 7}'),
	(4, 61, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', '{"sender": "Vendas3", "channel_gap_days": 1}'),
	(4, 62, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', NULL),
	(4, 63, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '4bc73366-9f84-49b3-8b14-d8d693f2e1c0', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(5, 64, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'whatsapp', '7462941e-f37d-4f74-a67f-19c309dbbecd', '{"sender": "Vendas4", "channel_gap_days": 1}'),
	(5, 65, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'whatsapp', '7462941e-f37d-4f74-a67f-19c309dbbecd', NULL),
	(5, 66, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '04d791f6-3cff-4ffe-91cd-de2ed5e61cb7', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(4, 67, '2027-01-04 15:00:00+00', 'replied', NULL, 'whatsapp', '7462898d-e601-4b52-a25b-925c4b8546a4', '{"nature": "human", "reply_id": 1}'),
	(4, 68, '2027-01-04 15:00:00+00', 'held', 'held', NULL, NULL, '{"by": "a reply", "until": "2027-01-05"}'),
	(7, 69, '2027-01-04 17:00:00+00', 'composing', 'released', 'whatsapp', '746234fc-062a-4f76-b6ba-292a054891c4', NULL),
	(7, 70, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'whatsapp', '746234fc-062a-4f76-b6ba-292a054891c4', '{"writer": "template", "content_id": 15}'),
	(3, 71, '2027-01-04 17:00:00+00', 'composing', 'released', 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', NULL),
	(3, 72, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', '{"writer": "template", "content_id": 5}'),
	(8, 73, '2027-01-04 17:00:00+00', 'composing', 'released', 'email', '8fb17a48-bd96-4027-a610-819b96229efe', NULL),
	(8, 74, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'email', '8fb17a48-bd96-4027-a610-819b96229efe', '{"writer": "template", "content_id": 10}'),
	(6, 87, '2027-01-04 19:00:00+00', 'composing', 'released', 'whatsapp', '7462284e-59ff-4b16-9f1e-dca47e162bc7', NULL),
	(6, 88, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'whatsapp', '7462284e-59ff-4b16-9f1e-dca47e162bc7', '{"writer": "template", "content_id": 3}'),
	(8, 102, '2027-01-05 11:00:00+00', 'composing', 'released', 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', NULL),
	(8, 103, '2027-01-05 11:00:00+00', 'ready', 'drafted', 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', '{"writer": "template", "content_id": 11}'),
	(1, 104, '2027-01-05 11:00:00+00', 'composing', 'released', 'email', 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931', NULL),
	(1, 105, '2027-01-05 11:00:00+00', 'ready', 'drafted', 'email', 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931', '{"writer": "template", "content_id": 4}'),
	(4, 113, '2027-01-05 13:00:00+00', 'composing', 'released', 'email', 'e83a3540-7804-4ee4-a819-864cb5dc421b', NULL),
	(4, 114, '2027-01-05 13:00:00+00', 'ready', 'drafted', 'email', 'e83a3540-7804-4ee4-a819-864cb5dc421b', '{"writer": "template", "content_id": 8}'),
	(5, 119, '2027-01-05 15:00:00+00', 'composing', 'released', 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', NULL),
	(5, 120, '2027-01-05 15:00:00+00', 'ready', 'drafted', 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', '{"writer": "template", "content_id": 8}'),
	(7, 128, '2027-01-05 17:00:00+00', 'composing', 'released', 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', NULL),
	(7, 129, '2027-01-05 17:00:00+00', 'ready', 'drafted', 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', '{"writer": "template", "content_id": 2}'),
	(6, 140, '2027-01-05 19:00:00+00', 'composing', 'released', 'email', 'e83a9ead-0236-479f-a784-be4ec57fba7b', NULL),
	(6, 141, '2027-01-05 19:00:00+00', 'ready', 'drafted', 'email', 'e83a9ead-0236-479f-a784-be4ec57fba7b', '{"writer": "template", "content_id": 1}'),
	(7, 75, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'whatsapp', '746234fc-062a-4f76-b6ba-292a054891c4', '{"sender": "Vendas5", "channel_gap_days": 1}'),
	(7, 76, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'whatsapp', '746234fc-062a-4f76-b6ba-292a054891c4', NULL),
	(7, 77, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'cc4fd63e-61c1-42c6-b1e0-21531c35b0f4', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(3, 78, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', '{"sender": "Vendas6", "channel_gap_days": 1}'),
	(3, 79, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', NULL),
	(3, 80, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '5bc912a8-7e2e-4ca0-a5bc-1f5ce5715be7', '{"kind": "reactivation", "cluster": 3, "due_date": "2027-02-03"}'),
	(8, 81, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'email', '8fb17a48-bd96-4027-a610-819b96229efe', '{"channel_gap_days": 1}'),
	(8, 82, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'email', '8fb17a48-bd96-4027-a610-819b96229efe', NULL),
	(8, 83, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'email', '551dd335-f055-460c-b8f3-27ae958ba8d4', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(6, 92, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'whatsapp', '7462284e-59ff-4b16-9f1e-dca47e162bc7', '{"sender": "Vendas2", "channel_gap_days": 1}'),
	(6, 93, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'whatsapp', '7462284e-59ff-4b16-9f1e-dca47e162bc7', NULL),
	(6, 94, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'ed88fa5d-16f6-4d70-9212-ee62fcb9e740', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(8, 106, '2027-01-05 11:00:00+00', 'sending', 'gate_passed', 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', '{"sender": "Vendas3", "channel_gap_days": 1}'),
	(8, 107, '2027-01-05 11:00:00+00', 'sent', 'accepted', 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', NULL),
	(8, 108, '2027-01-05 11:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '0c67a529-f48a-492a-bc05-2f1ea518bdf4', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(1, 109, '2027-01-05 11:00:00+00', 'sending', 'gate_passed', 'email', 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931', '{"channel_gap_days": 1}');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(1, 110, '2027-01-05 11:00:00+00', 'sent', 'accepted', 'email', 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931', NULL),
	(1, 111, '2027-01-05 11:00:00+00', 'scheduled', 'next_in_cadence', 'email', '2837b797-35bf-40fe-9c7f-3375127fa48e', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-19"}'),
	(4, 115, '2027-01-05 13:00:00+00', 'sending', 'gate_passed', 'email', 'e83a3540-7804-4ee4-a819-864cb5dc421b', '{"channel_gap_days": 1}'),
	(4, 116, '2027-01-05 13:00:00+00', 'sent', 'accepted', 'email', 'e83a3540-7804-4ee4-a819-864cb5dc421b', NULL),
	(4, 117, '2027-01-05 13:00:00+00', 'scheduled', 'next_in_cadence', 'email', '4afddcdb-2f17-4dd2-a65e-1012da2ce132', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-19"}'),
	(5, 121, '2027-01-05 15:00:00+00', 'sending', 'gate_passed', 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', '{"channel_gap_days": 1}'),
	(5, 122, '2027-01-05 15:00:00+00', 'sent', 'accepted', 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', NULL),
	(5, 123, '2027-01-05 15:00:00+00', 'scheduled', 'next_in_cadence', 'email', '6e845b17-9150-4d88-8b6d-cd4179fb0dee', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-19"}'),
	(7, 132, '2027-01-05 17:00:00+00', 'sending', 'gate_passed', 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', '{"channel_gap_days": 1}'),
	(7, 133, '2027-01-05 17:00:00+00', 'sent', 'accepted', 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', NULL),
	(7, 134, '2027-01-05 17:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'fc222d5b-01fa-462a-aab7-6b5acf759c75', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-19"}'),
	(6, 142, '2027-01-05 19:00:00+00', 'sending', 'gate_passed', 'email', 'e83a9ead-0236-479f-a784-be4ec57fba7b', '{"channel_gap_days": 1}'),
	(6, 143, '2027-01-05 19:00:00+00', 'sent', 'accepted', 'email', 'e83a9ead-0236-479f-a784-be4ec57fba7b', NULL),
	(6, 144, '2027-01-05 19:00:00+00', 'scheduled', 'next_in_cadence', 'email', '1b7b6efa-2c60-457a-9932-acdb219eff45', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-06"}'),
	(8, 84, '2027-01-04 17:00:00+00', 'delivery', NULL, 'email', '8fb17a48-bd96-4027-a610-819b96229efe', '{"status": "delivered"}'),
	(2, 95, '2027-01-04 20:59:00+00', 'replied', NULL, 'whatsapp', '74626ac3-456f-4bae-807e-9330519e8076', '{"nature": "human", "reply_id": 2}'),
	(2, 96, '2027-01-04 20:59:00+00', 'held', 'held', NULL, NULL, '{"by": "a reply", "until": "2027-07-03"}'),
	(2, 97, '2027-01-04 20:59:00+00', 'scheduled', 'held', 'email', 'e83a2abb-9bcb-43b0-b4ea-9a2e178fe905', '{"due_date": "2027-07-05"}'),
	(2, 98, '2027-01-04 20:59:00+00', 'scheduled', 'held', 'whatsapp', '5ed7556a-3f42-4389-98f0-643237593d99', '{"due_date": "2027-07-05"}'),
	(3, 99, '2027-01-04 20:59:00+00', 'replied', NULL, 'whatsapp', '746202f3-36ac-4e08-8a27-0b7ba8afbe14', '{"nature": "human", "reply_id": 3}'),
	(3, 100, '2027-01-04 20:59:00+00', 'held', 'held', NULL, NULL, '{"by": "a reply", "until": "2027-01-18"}'),
	(3, 101, '2027-01-04 20:59:00+00', 'scheduled', 'held', 'email', 'e83a2e72-f0b3-4acb-8f8d-9860fa8f07c8', '{"due_date": "2027-01-18"}'),
	(1, 112, '2027-01-05 11:00:00+00', 'delivery', NULL, 'email', 'e83a83ed-6b7e-40fb-a72a-810ffc0f2931', '{"status": "delivered"}'),
	(4, 118, '2027-01-05 13:00:00+00', 'delivery', NULL, 'email', 'e83a3540-7804-4ee4-a819-864cb5dc421b', '{"status": "delivered"}'),
	(5, 124, '2027-01-05 15:00:00+00', 'delivery', NULL, 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', '{"status": "delivered"}'),
	(5, 125, '2027-01-05 15:00:00+00', 'suppressed', 'hard_bounce', 'email', NULL, '{"source": "ses"}'),
	(5, 126, '2027-01-05 15:00:00+00', 'cancelled', 'hard_bounce', 'email', '6e845b17-9150-4d88-8b6d-cd4179fb0dee', NULL),
	(5, 127, '2027-01-05 15:00:00+00', 'delivery', NULL, 'email', 'e83a9347-45b9-47b7-b747-e61a3051cd22', '{"status": "bounced"}'),
	(7, 138, '2027-01-05 17:00:00+00', 'delivery', NULL, 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', '{"status": "delivered"}'),
	(6, 145, '2027-01-05 19:00:00+00', 'delivery', NULL, 'email', 'e83a9ead-0236-479f-a784-be4ec57fba7b', '{"status": "delivered"}'),
	(6, 146, '2027-01-06 15:00:00+00', 'opted_out', 'opted_out', 'email', NULL, '{"source": "link"}'),
	(6, 147, '2027-01-06 15:00:00+00', 'cancelled', 'opted_out', 'email', '1b7b6efa-2c60-457a-9932-acdb219eff45', NULL),
	(6, 148, '2027-01-06 17:00:00+00', 'consent_written', NULL, 'email', NULL, '{"after": "whatsapp_only", "before": "both"}'),
	(6, 149, '2027-01-06 17:00:00+00', 'consent_changed', NULL, NULL, NULL, '{"after": "whatsapp_only", "before": "both"}'),
	(8, 150, '2027-01-07 15:00:00+00', 'replied', NULL, 'whatsapp', 'f52b9ef6-0ddf-4242-b297-d519b8f3bb45', '{"nature": "stop", "reply_id": 4}'),
	(8, 151, '2027-01-07 15:00:00+00', 'opted_out', 'opted_out', 'whatsapp', NULL, '{"source": "stop_word"}'),
	(8, 152, '2027-01-07 15:00:00+00', 'cancelled', 'opted_out', 'whatsapp', '0c67a529-f48a-492a-bc05-2f1ea518bdf4', NULL),
	(8, 153, '2027-01-07 17:00:00+00', 'consent_written', NULL, 'whatsapp', NULL, '{"after": "email_only", "before": "both"}'),
	(8, 154, '2027-01-07 17:00:00+00', 'consent_changed', NULL, NULL, NULL, '{"after": "email_only", "before": "both"}'),
	(7, 155, '2027-01-08 15:00:00+00', 'replied', NULL, 'email', 'e83a09a9-61d1-429b-83fe-3b05e591f7b0', '{"nature": "human", "reply_id": 5}'),
	(7, 156, '2027-01-08 15:00:00+00', 'held', 'held', NULL, NULL, '{"by": "a reply", "until": "2027-02-11"}'),
	(7, 157, '2027-01-08 15:00:00+00', 'scheduled', 'held', 'email', 'fc222d5b-01fa-462a-aab7-6b5acf759c75', '{"due_date": "2027-02-11"}'),
	(7, 158, '2027-01-08 15:00:00+00', 'scheduled', 'held', 'whatsapp', 'cc4fd63e-61c1-42c6-b1e0-21531c35b0f4', '{"due_date": "2027-02-11"}'),
	(5, 159, '2027-01-11 20:59:00+00', 'deal_opened', NULL, NULL, NULL, NULL),
	(5, 160, '2027-01-11 20:59:00+00', 'deal_won', NULL, NULL, NULL, NULL);
INSERT INTO public.touches OVERRIDING SYSTEM VALUE VALUES
	('8fb14c12-205b-41b1-b7c2-1e958805cc39', 10, 9, 'email', 'nurture', 5, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 11:00:00+00', 10, 'Separei para você: Norma de desempenho no dia a dia', 'Débora, vale conferir este material, que explica quais decisões de projeto e de compra pesam mais na acústica e na durabilidade do edifício. Posso te ligar para trocarmos uma ideia sobre norma de desempenho?', 'https://blog.example.com/norma-de-desempenho?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 11:00:00+00', '5e42ad9d73bea15dc46a19a7951c206eaddf5d8ba5eeb64bff2da76d5f142617', NULL, NULL, '2027-01-04 11:00:00+00', '2027-01-04', '01030f8ce682974f43eab8969564ce3fad6a-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 11:00:00+00', 70012, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 11:00:00+00'),
	('2d4b3ce9-bc11-45fa-b8eb-407aa5fc281c', 20, 1, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 11:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70030, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 11:00:00+00'),
	('bfce77e9-f660-45e4-b481-c77d77c1fa69', 21, 9, 'email', 'reactivation', 5, 'scheduled', 'next_in_cadence', '2027-02-03', NULL, '2027-01-04 11:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70031, 'nutricao_email', '2027-02-03', false, NULL, '2027-01-04 11:00:00+00'),
	('4bc73366-9f84-49b3-8b14-d8d693f2e1c0', 23, 4, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 15:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70033, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 15:00:00+00'),
	('04d791f6-3cff-4ffe-91cd-de2ed5e61cb7', 24, 5, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 15:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70034, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 15:00:00+00'),
	('e83a2e72-f0b3-4acb-8f8d-9860fa8f07c8', 17, 3, 'email', 'nurture', 3, 'scheduled', 'held', '2027-01-18', NULL, '2027-01-04 10:55:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70027, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-05 06:00:00+00'),
	('e83a2abb-9bcb-43b0-b4ea-9a2e178fe905', 13, 2, 'email', 'nurture', 4, 'scheduled', 'held', '2027-07-05', NULL, '2027-01-04 10:55:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70023, 'nutricao_email', '2027-07-05', false, NULL, '2027-01-05 06:00:00+00'),
	('5ed7556a-3f42-4389-98f0-643237593d99', 22, 2, 'whatsapp', 'reactivation', 4, 'scheduled', 'held', '2027-07-05', NULL, '2027-01-04 13:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70032, 'nutricao_whatsapp', '2027-07-05', false, NULL, '2027-01-05 06:00:00+00'),
	('e83a3540-7804-4ee4-a819-864cb5dc421b', 14, 4, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 13:00:00+00', 8, 'Uma sugestão: Fachadas que melhoram o conforto térmico', 'Olá, Larissa, para quem trabalha com arquitetura, vale ver este conteúdo sobre fachadas: brises, ventilação e escolha de vidros para gastar menos com climatização. Tem alguma demanda por aí ligada a isso?', 'https://blog.example.com/fachadas-e-conforto?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 13:00:00+00', 'f7e4945bb455c54861dc0ad90944c7a954a840a22f9f204f6e8e3897b5e7fbf8', NULL, NULL, '2027-01-05 13:00:00+00', '2027-01-05', '010302dd63bb62844e99bcdbd3b38af13a46-000000', 'delivered', NULL, NULL, NULL, '2027-01-05 13:00:00+00', 70024, 'nutricao_email', '2027-01-05', true, NULL, '2027-01-05 13:00:00+00'),
	('fc222d5b-01fa-462a-aab7-6b5acf759c75', 34, 7, 'email', 'reactivation', 4, 'scheduled', 'held', '2027-02-11', NULL, '2027-01-05 17:00:00+00', '2027-02-11 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70047, 'nutricao_email', '2027-02-11', false, NULL, '2027-01-08 17:00:00+00'),
	('746291d3-6fac-48a1-bd6a-5b752065cae4', 1, 1, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 11:00:00+00', 5, NULL, 'Olá, Fabiana, achei útil este material, que mostra como preparar tabela, corretores e estande nas semanas que antecedem um lançamento. Isso se aplica a algum projeto de vocês hoje?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 11:00:00+00', '4dd7741d15d7dcbe27861150ea6dfe7ce99c80abe291a1eb5c899f32cd2d301b', 1, 1, '2027-01-04 11:00:00+00', '2027-01-04', '901', NULL, NULL, NULL, NULL, '2027-01-04 11:00:00+00', 70011, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 11:00:00+00'),
	('7462898d-e601-4b52-a25b-925c4b8546a4', 3, 4, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 7, NULL, 'Olá, Larissa, segue um conteúdo que mostra por onde começar a modelar com uma equipe enxuta, sem parar os projetos em andamento. Vocês têm discutido BIM por aí?', 'https://blog.example.com/bim-em-escritorios-pequenos?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '9549facf5ae0597f8375ac7121bd3e0943e16606fcdc4c354d3fad94927a4e71', 3, 3, '2027-01-04 15:00:00+00', '2027-01-04', '903', NULL, NULL, '2027-01-04 15:00:00+00', NULL, '2027-01-04 15:00:00+00', 70014, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('746202f3-36ac-4e08-8a27-0b7ba8afbe14', 6, 3, 'whatsapp', 'nurture', 3, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 5, NULL, 'Larissa, para quem trabalha com incorporação, vale ver este conteúdo, que mostra como preparar tabela, corretores e estande nas semanas que antecedem um lançamento. Esse assunto está nos planos de vocês para os próximos meses?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', '49b3e1464c0c4347630cc6809c48ffe6dac718903fda79796ee84a7b89e24fb6', 6, 6, '2027-01-04 17:00:00+00', '2027-01-04', '907', NULL, NULL, '2027-01-04 20:59:00+00', NULL, '2027-01-04 17:00:00+00', 70017, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('7462284e-59ff-4b16-9f1e-dca47e162bc7', 8, 6, 'whatsapp', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 3, NULL, 'Vitória, trouxe um material com um passo a passo para ligar o avanço da obra ao desembolso e enxergar atrasos mais cedo. Quando o assunto é cronograma físico-financeiro, o que mais preocupa vocês?', 'https://blog.example.com/cronograma-fisico-financeiro?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', '44ccc41f1afe4b390b22414dafc985a6806412e30ef9c6e53a42f5e81bcdbe6b', 2, 8, '2027-01-04 19:00:00+00', '2027-01-04', '909', NULL, NULL, NULL, NULL, '2027-01-04 19:00:00+00', 70019, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('e83a09a9-61d1-429b-83fe-3b05e591f7b0', 16, 7, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 17:00:00+00', 2, 'Vale conferir: Cinco erros que estouram o orçamento da obra', 'Olá, queria dividir com você um conteúdo sobre orçamento da obra: quantitativos antigos, frete esquecido e outros descuidos que só aparecem na última medição. Posso te ligar para ouvir a sua opinião sobre o assunto?', 'https://blog.example.com/orcamento-de-obra?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 17:00:00+00', '24faf79ff229c4220885de88e5fd3e939b494a896269af639fa8dae847b5f8ef', NULL, NULL, '2027-01-05 17:00:00+00', '2027-01-05', '01038af7bd9f87334701b835367ef4f96f82-000000', 'delivered', NULL, '2027-01-08 15:00:00+00', NULL, '2027-01-05 17:00:00+00', 70026, 'nutricao_email', '2027-01-05', true, NULL, '2027-01-05 17:00:00+00'),
	('7462941e-f37d-4f74-a67f-19c309dbbecd', 4, 5, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 7, NULL, 'Natália, quando puder, dê uma olhada neste conteúdo, que mostra por onde começar a modelar com uma equipe enxuta, sem parar os projetos em andamento. Topa uma conversa rápida sobre BIM nos próximos dias?', 'https://blog.example.com/bim-em-escritorios-pequenos?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '4fc4eebc4324263b881b09a792eb0474779c22d860ada365ac370cd1a1d252f6', 4, 4, '2027-01-04 15:00:00+00', '2027-01-04', '904', NULL, NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70015, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('2837b797-35bf-40fe-9c7f-3375127fa48e', 31, 1, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-19', NULL, '2027-01-05 11:00:00+00', '2027-01-19 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70043, 'nutricao_email', '2027-01-19', false, NULL, '2027-01-05 11:00:00+00'),
	('8fb17a48-bd96-4027-a610-819b96229efe', 11, 8, 'email', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 10, 'Uma sugestão: Norma de desempenho no dia a dia', 'Lúcia, vale conferir este material, que explica quais decisões de projeto e de compra pesam mais na acústica e na durabilidade do edifício. Posso te ligar para trocarmos uma ideia sobre norma de desempenho?', 'https://blog.example.com/norma-de-desempenho?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', 'c311b7e4669b0e945db7a6bd699f2e195eea8498bf7ff99779c64e9df1e2e517', NULL, NULL, '2027-01-04 17:00:00+00', '2027-01-04', '01035c166074b21b4adbba79ded92b22d393-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70020, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('5bc912a8-7e2e-4ca0-a5bc-1f5ce5715be7', 26, 3, 'whatsapp', 'reactivation', 3, 'scheduled', 'next_in_cadence', '2027-02-03', NULL, '2027-01-04 17:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70037, 'nutricao_whatsapp', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('551dd335-f055-460c-b8f3-27ae958ba8d4', 27, 8, 'email', 'nurture', 1, 'scheduled', 'next_in_cadence', '2027-07-05', NULL, '2027-01-04 17:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70038, 'nutricao_email', '2027-07-05', false, NULL, '2027-01-04 17:00:00+00'),
	('ed88fa5d-16f6-4d70-9212-ee62fcb9e740', 29, 6, 'whatsapp', 'nurture', 1, 'scheduled', 'next_in_cadence', '2027-07-05', NULL, '2027-01-04 19:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70040, 'nutricao_whatsapp', '2027-07-05', false, NULL, '2027-01-04 19:00:00+00'),
	('e83a83ed-6b7e-40fb-a72a-810ffc0f2931', 12, 1, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 11:00:00+00', 4, 'Estudo de viabilidade antes de comprar o terreno', 'Oi, Fabiana, recomendo este conteúdo com as contas que mostram se um terreno fecha: potencial construtivo, permuta e velocidade de vendas. Como tem sido a experiência de vocês com estudo de viabilidade?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 11:00:00+00', 'f669df82afb92145838df3f246da1337ced4d27ea0c17b7b5799df3a85443c7a', NULL, NULL, '2027-01-05 11:00:00+00', '2027-01-05', '0103c548834c82744fa28cc8ccb2763ad9fc-000000', 'delivered', NULL, NULL, NULL, '2027-01-05 11:00:00+00', 70022, 'nutricao_email', '2027-01-05', true, NULL, '2027-01-05 11:00:00+00'),
	('4afddcdb-2f17-4dd2-a65e-1012da2ce132', 32, 4, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-19', NULL, '2027-01-05 13:00:00+00', '2027-01-19 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70045, 'nutricao_email', '2027-01-19', false, NULL, '2027-01-05 13:00:00+00'),
	('e83a9347-45b9-47b7-b747-e61a3051cd22', 15, 5, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 15:00:00+00', 8, 'Uma sugestão: Fachadas que melhoram o conforto térmico', 'Oi, Natália, acho que você vai gostar deste conteúdo sobre fachadas: brises, ventilação e escolha de vidros para gastar menos com climatização. Esse assunto está entre as prioridades de vocês agora?', 'https://blog.example.com/fachadas-e-conforto?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 15:00:00+00', '47727c4e99aa3c47283ef69de3e9e92d895983973aec018d5d0c45a64b396e99', NULL, NULL, '2027-01-05 15:00:00+00', '2027-01-05', '0103c42025fc4ff44a108ba4e44117d69a60-000000', 'bounced', NULL, NULL, NULL, '2027-01-05 15:00:00+00', 70025, 'nutricao_email', '2027-01-05', true, NULL, '2027-01-05 15:00:00+00'),
	('6e845b17-9150-4d88-8b6d-cd4179fb0dee', 33, 5, 'email', 'reactivation', 4, 'cancelled', 'hard_bounce', '2027-01-19', NULL, '2027-01-05 15:00:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-05 15:00:00+00', 70046, 'nutricao_email', '2027-01-19', true, NULL, '2027-01-05 17:00:00+00'),
	('0c67a529-f48a-492a-bc05-2f1ea518bdf4', 30, 8, 'whatsapp', 'nurture', 1, 'cancelled', 'opted_out', '2027-07-05', NULL, '2027-01-05 11:00:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-07 15:00:00+00', 70044, 'nutricao_whatsapp', '2027-07-05', true, NULL, '2027-01-07 17:00:00+00'),
	('f52b9ef6-0ddf-4242-b297-d519b8f3bb45', 9, 8, 'whatsapp', 'nurture', 1, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 11:00:00+00', 11, NULL, 'Lúcia, segue um material que explica o que a forma e a posição de uma fissura dizem sobre a causa. Quer trocar uma ideia depois de dar uma olhada?', 'https://blog.example.com/fissuras-no-concreto?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 11:00:00+00', '042b1f301dc358b629cbb76c5cdfb0bbc544a9563bed8d068c701a2d43d9164f', 3, 9, '2027-01-05 11:00:00+00', '2027-01-05', '912', NULL, '2027-01-12 11:00:00+00', NULL, '2027-01-07 15:00:00+00', '2027-01-05 11:00:00+00', 70021, 'nutricao_whatsapp', '2027-01-05', true, NULL, '2027-01-05 11:00:00+00'),
	('cc4fd63e-61c1-42c6-b1e0-21531c35b0f4', 25, 7, 'whatsapp', 'reactivation', 4, 'scheduled', 'held', '2027-02-11', NULL, '2027-01-04 17:00:00+00', '2027-02-11 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70036, 'nutricao_whatsapp', '2027-02-11', false, NULL, '2027-01-08 17:00:00+00'),
	('74626ac3-456f-4bae-807e-9330519e8076', 2, 2, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 4, NULL, 'Oi, Beatriz, vale conferir este material com as contas que mostram se um terreno fecha: potencial construtivo, permuta e velocidade de vendas. Quando o assunto é estudo de viabilidade, o que mais preocupa vocês?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', 'a4795c7603de1bf0a8a19a130edc924947ce5f73815c1e28b1079fd7eb4c1dd9', 2, 2, '2027-01-04 13:00:00+00', '2027-01-04', '902', NULL, NULL, '2027-01-04 20:59:00+00', NULL, '2027-01-04 13:00:00+00', 70013, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('746234fc-062a-4f76-b6ba-292a054891c4', 5, 7, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 15, NULL, 'Oi, estou te mandando um material sobre segurança: proteções coletivas planejadas junto com a estrutura, para a equipe não esperar nem improvisar. Isso pode ser útil para vocês nos próximos meses?', 'https://blog.example.com/seguranca-em-altura?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', '1d1bd24ca8bffc54d2996cb27792e63db4f29415c04a25d1aea80b6308d20ff9', 5, 5, '2027-01-04 17:00:00+00', '2027-01-04', '906', NULL, NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70016, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('e83a9ead-0236-479f-a784-be4ec57fba7b', 19, 6, 'email', 'nurture', 1, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 19:00:00+00', 1, 'Separei para você: Como reduzir o desperdício no canteiro', 'Oi, Vitória, acho que você vai gostar deste conteúdo, que mostra onde o material se perde entre o recebimento e a aplicação, e como medir essa perda toda semana. Como vocês lidam com desperdício hoje?', 'https://blog.example.com/desperdicio-no-canteiro?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 19:00:00+00', '5c56a7baf7fe47c0bf37196cce51de4afdd2c1be6c55c14e523c130fcf7dbc4e', NULL, NULL, '2027-01-05 19:00:00+00', '2027-01-05', '0103d5e7ecd6c0b746bcab7525faf6e2d299-000000', 'delivered', NULL, NULL, '2027-01-06 15:00:00+00', '2027-01-05 19:00:00+00', 70029, 'nutricao_email', '2027-01-05', true, NULL, '2027-01-05 19:00:00+00'),
	('1b7b6efa-2c60-457a-9932-acdb219eff45', 36, 6, 'email', 'nurture', 1, 'cancelled', 'opted_out', '2027-07-06', NULL, '2027-01-05 19:00:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-06 15:00:00+00', 70049, 'nutricao_email', '2027-07-06', true, NULL, '2027-01-06 17:00:00+00');
SELECT pg_catalog.setval('public.api_keys_id_seq', 3, true);
SELECT pg_catalog.setval('public.changes_id_seq', 28, true);
SELECT pg_catalog.setval('public.contents_id_seq', 16, true);
SELECT pg_catalog.setval('public.crm_cues_id_seq', 6, true);
SELECT pg_catalog.setval('public.crm_outbox_id_seq', 70, true);
SELECT pg_catalog.setval('public.experiment_units_id_seq', 1, false);
SELECT pg_catalog.setval('public.experiments_id_seq', 1, false);
SELECT pg_catalog.setval('public.feeds_id_seq', 1, false);
SELECT pg_catalog.setval('public.replies_id_seq', 5, true);
SELECT pg_catalog.setval('public.reply_tasks_id_seq', 5, true);
SELECT pg_catalog.setval('public.senders_id_seq', 6, true);
SELECT pg_catalog.setval('public.suppressions_id_seq', 5, true);
SELECT pg_catalog.setval('public.timeline_id_seq', 160, true);
SELECT pg_catalog.setval('public.touches_position_seq', 36, true);
SELECT pg_catalog.setval('public.unsigned_opt_outs_id_seq', 1, false);
ALTER TABLE ONLY public._yoyo_migration
    ADD CONSTRAINT _yoyo_migration_pkey PRIMARY KEY (migration_hash);
ALTER TABLE ONLY public._yoyo_version
    ADD CONSTRAINT _yoyo_version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT clicks_pkey PRIMARY KEY (touch_id, at, verdict);
ALTER TABLE ONLY public.content_details
    ADD CONSTRAINT content_details_pkey PRIMARY KEY (content_id);
ALTER TABLE ONLY public.content_uses
    ADD CONSTRAINT content_uses_pkey PRIMARY KEY (person_id, content_id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_feed_link_key UNIQUE (feed_link);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_url_key UNIQUE (url);
ALTER TABLE ONLY public.crm_cues
    ADD CONSTRAINT crm_cues_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.crm_outbox
    ADD CONSTRAINT crm_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.crm_outbox
    ADD CONSTRAINT crm_outbox_touch_id_key UNIQUE (touch_id);
ALTER TABLE ONLY public.crm_spending
    ADD CONSTRAINT crm_spending_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.daily_counts
    ADD CONSTRAINT daily_counts_pkey PRIMARY KEY (day, name);
ALTER TABLE ONLY public.daily_figures
    ADD CONSTRAINT daily_figures_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.deals
    ADD CONSTRAINT deals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.draft_sources
    ADD CONSTRAINT draft_sources_pkey PRIMARY KEY (touch_id);
ALTER TABLE ONLY public.dry_run_addresses
    ADD CONSTRAINT dry_run_addresses_pkey PRIMARY KEY (job_id, address_hash);
ALTER TABLE ONLY public.enrolments
    ADD CONSTRAINT enrolments_pkey PRIMARY KEY (person_id, channel);
ALTER TABLE ONLY public.error_messages
    ADD CONSTRAINT error_messages_pkey PRIMARY KEY (english);
ALTER TABLE ONLY public.experiment_members
    ADD CONSTRAINT experiment_members_pkey PRIMARY KEY (key, unit_id);
ALTER TABLE ONLY public.experiment_units
    ADD CONSTRAINT experiment_units_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.experiments
    ADD CONSTRAINT experiments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_url_key UNIQUE (url);
ALTER TABLE ONLY public.ignited_filters
    ADD CONSTRAINT ignited_filters_pkey PRIMARY KEY (filter_id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.last_activities
    ADD CONSTRAINT last_activities_pkey PRIMARY KEY (person_id, type);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_pkey PRIMARY KEY (person_id);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.newcomers
    ADD CONSTRAINT newcomers_pkey PRIMARY KEY (person_id, filter_id);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pauses
    ADD CONSTRAINT pauses_pkey PRIMARY KEY (subject, reason);
ALTER TABLE ONLY public.planned_moves
    ADD CONSTRAINT planned_moves_pkey PRIMARY KEY (person_id, channel);
ALTER TABLE ONLY public.policy_versions
    ADD CONSTRAINT policy_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT provider_events_pkey PRIMARY KEY (provider, event_key);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (caller_hash, minute);
ALTER TABLE ONLY public.received_mails
    ADD CONSTRAINT received_mails_pkey PRIMARY KEY (object_key);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reply_chores
    ADD CONSTRAINT reply_chores_pkey PRIMARY KEY (reply_id, kind);
ALTER TABLE ONLY public.reply_tasks
    ADD CONSTRAINT reply_tasks_activity_id_key UNIQUE (activity_id);
ALTER TABLE ONLY public.reply_tasks
    ADD CONSTRAINT reply_tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sender_owners
    ADD CONSTRAINT sender_owners_pkey PRIMARY KEY (sender_id);
ALTER TABLE ONLY public.senders
    ADD CONSTRAINT senders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.suppressions
    ADD CONSTRAINT suppressions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (person_id, id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.unsigned_opt_outs
    ADD CONSTRAINT unsigned_opt_outs_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX api_keys_live_name ON public.api_keys USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX clicks_time ON public.clicks USING btree (at);
CREATE INDEX content_uses_content ON public.content_uses USING btree (content_id, person_id);
CREATE INDEX contents_next_look ON public.contents USING btree (next_look_at) WHERE (next_look_at IS NOT NULL);
CREATE INDEX crm_cues_subject ON public.crm_cues USING btree (subject_id);
CREATE INDEX crm_outbox_consent ON public.crm_outbox USING btree (person_id, id) WHERE (kind = 'consent'::text);
CREATE INDEX crm_outbox_leased ON public.crm_outbox USING btree (person_id) WHERE (lease_token IS NOT NULL);
CREATE INDEX crm_outbox_order ON public.crm_outbox USING btree (priority, due_date, id);
CREATE INDEX deals_added ON public.deals USING btree (added_at);
CREATE INDEX deals_lead ON public.deals USING btree (person_id, won_on);
CREATE INDEX deals_won ON public.deals USING btree (won_at) WHERE (won_at IS NOT NULL);
CREATE UNIQUE INDEX enrolments_address ON public.enrolments USING btree (address_hash) WHERE (address_hash IS NOT NULL);
CREATE INDEX enrolments_waiting ON public.enrolments USING btree (channel, priority, person_id) WHERE (reason = 'waiting_for_slot'::text);
CREATE INDEX experiment_members_crossed ON public.experiment_members USING btree (unit_id) WHERE crossed;
CREATE INDEX experiment_members_unit ON public.experiment_members USING btree (unit_id);
CREATE UNIQUE INDEX experiments_running ON public.experiments USING btree ((true)) WHERE (ended_at IS NULL);
CREATE UNIQUE INDEX jobs_running ON public.jobs USING btree (unique_key) WHERE (state = 'running'::text);
CREATE INDEX last_activities_activity ON public.last_activities USING btree (activity_id);
CREATE INDEX leads_cluster_unwritten ON public.leads USING btree (person_id) WHERE ((status = 'present'::text) AND (cluster IS DISTINCT FROM cluster_in_crm));
CREATE INDEX leads_email ON public.leads USING btree (email_hash);
CREATE INDEX leads_organization ON public.leads USING btree (org_id) WHERE (org_id IS NOT NULL);
CREATE INDEX leads_organization_unread ON public.leads USING btree (org_id) WHERE ((status = 'present'::text) AND (org_id IS NOT NULL) AND (organization = ''::text));
CREATE INDEX leads_phone ON public.leads USING btree (phone_hash);
CREATE INDEX received_mails_reply ON public.received_mails USING btree (reply_id);
CREATE INDEX replies_lead ON public.replies USING btree (person_id);
CREATE INDEX replies_received ON public.replies USING btree (received_at);
CREATE INDEX replies_undecided ON public.replies USING gin (held_addresses) WHERE needs_decision;
CREATE INDEX replies_unmatched ON public.replies USING btree (key) WHERE (person_id IS NULL);
CREATE INDEX replies_unread ON public.replies USING btree (id) WHERE (intent IS NULL);
CREATE INDEX reply_tasks_lead ON public.reply_tasks USING btree (person_id);
CREATE UNIQUE INDEX senders_hook ON public.senders USING btree (hook_url) WHERE (NOT retired);
CREATE UNIQUE INDEX senders_inbox ON public.senders USING btree (inbox_id) WHERE (NOT retired);
CREATE UNIQUE INDEX senders_name ON public.senders USING btree (name) WHERE (NOT retired);
CREATE UNIQUE INDEX suppressions_in_force ON public.suppressions USING btree (address_hash, reason) WHERE (lifted_at IS NULL);
CREATE INDEX timeline_deals ON public.timeline USING btree (at) WHERE (event = ANY (ARRAY['deal_opened'::text, 'deal_won'::text]));
CREATE INDEX timeline_frequencies ON public.timeline USING btree (person_id, channel, id) WHERE (event = 'frequency_chosen'::text);
CREATE UNIQUE INDEX touches_activity ON public.touches USING btree (activity_id) WHERE (activity_id IS NOT NULL);
CREATE INDEX touches_address ON public.touches USING btree (address_hash, claimed_at) WHERE (claimed_at IS NOT NULL);
CREATE INDEX touches_claimed ON public.touches USING btree (claimed_at) WHERE (claimed_at IS NOT NULL);
CREATE INDEX touches_closed ON public.touches USING btree (closed_at);
CREATE INDEX touches_content ON public.touches USING btree (content_id) INCLUDE (replied_at) WHERE ((state = ANY (ARRAY['sent'::text, 'unknown'::text])) AND (content_id IS NOT NULL));
CREATE INDEX touches_conversation ON public.touches USING btree (conversation_id) WHERE (conversation_id IS NOT NULL);
CREATE INDEX touches_evidence ON public.touches USING btree (evidence_due_at) WHERE (evidence_due_at IS NOT NULL);
CREATE INDEX touches_in_hand ON public.touches USING btree (state, next_look_at) WHERE (state = ANY (ARRAY['composing'::text, 'review'::text, 'sending'::text, 'unknown'::text]));
CREATE INDEX touches_lead ON public.touches USING btree (person_id, "position", claimed_at);
CREATE INDEX touches_next_look ON public.touches USING btree (next_look_at) WHERE (next_look_at IS NOT NULL);
CREATE UNIQUE INDEX touches_one_open ON public.touches USING btree (person_id, channel) WHERE (next_look_at IS NOT NULL);
CREATE INDEX touches_released ON public.touches USING btree (released_on) WHERE (released_on IS NOT NULL);
CREATE INDEX touches_slots ON public.touches USING btree (slot_on) WHERE (slot_on IS NOT NULL);
CREATE INDEX unsigned_opt_outs_lead ON public.unsigned_opt_outs USING btree (person_id);
CREATE INDEX unsigned_opt_outs_open ON public.unsigned_opt_outs USING btree (apply_at) WHERE ((state = 'held'::text) OR ((state = 'applied'::text) AND (undo_by IS NOT NULL)));
CREATE INDEX unsigned_opt_outs_received ON public.unsigned_opt_outs USING btree (received_at);
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT clicks_touch_id_fkey FOREIGN KEY (touch_id) REFERENCES public.touches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.content_details
    ADD CONSTRAINT content_details_content_id_fkey FOREIGN KEY (content_id) REFERENCES public.contents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.content_uses
    ADD CONSTRAINT content_uses_content_id_fkey FOREIGN KEY (content_id) REFERENCES public.contents(id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.draft_sources
    ADD CONSTRAINT draft_sources_touch_id_fkey FOREIGN KEY (touch_id) REFERENCES public.touches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.dry_run_addresses
    ADD CONSTRAINT dry_run_addresses_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.enrolments
    ADD CONSTRAINT enrolments_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.leads(person_id);
ALTER TABLE ONLY public.experiment_members
    ADD CONSTRAINT experiment_members_unit_id_fkey FOREIGN KEY (unit_id) REFERENCES public.experiment_units(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.experiment_units
    ADD CONSTRAINT experiment_units_experiment_id_fkey FOREIGN KEY (experiment_id) REFERENCES public.experiments(id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.senders(id);
ALTER TABLE ONLY public.newcomers
    ADD CONSTRAINT newcomers_filter_id_fkey FOREIGN KEY (filter_id) REFERENCES public.ignited_filters(filter_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.received_mails
    ADD CONSTRAINT received_mails_reply_id_fkey FOREIGN KEY (reply_id) REFERENCES public.replies(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.leads(person_id);
ALTER TABLE ONLY public.reply_chores
    ADD CONSTRAINT reply_chores_reply_id_fkey FOREIGN KEY (reply_id) REFERENCES public.replies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sender_owners
    ADD CONSTRAINT sender_owners_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.senders(id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_content_id_fkey FOREIGN KEY (content_id) REFERENCES public.contents(id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.leads(person_id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.senders(id);
