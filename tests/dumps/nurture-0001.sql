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
CREATE TABLE public._yoyo_log (
    id character varying(36) NOT NULL,
    migration_hash character varying(64),
    migration_id character varying(255),
    operation character varying(10),
    username character varying(255),
    hostname character varying(255),
    comment character varying(255),
    created_at_utc timestamp without time zone
);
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
    CONSTRAINT crm_cues_subject_check CHECK ((subject = ANY (ARRAY['person'::text, 'activity'::text, 'activities'::text, 'merge'::text])))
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
    next_call_at timestamp with time zone NOT NULL
);
CREATE TABLE public.daily_counts (
    day date NOT NULL,
    name text NOT NULL,
    amount double precision NOT NULL,
    CONSTRAINT daily_counts_name_check CHECK ((name = ANY (ARRAY['email'::text, 'whatsapp'::text, 'bounces'::text, 'complaints'::text, 'model_usd'::text])))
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
CREATE TABLE public.replies (
    id bigint NOT NULL,
    person_id bigint NOT NULL,
    channel text NOT NULL,
    touch_id uuid,
    nature text NOT NULL,
    text text,
    received_at timestamp with time zone NOT NULL,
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
CREATE TABLE public.yoyo_lock (
    locked integer DEFAULT 1 NOT NULL,
    ctime timestamp without time zone,
    pid integer NOT NULL
);
INSERT INTO public._yoyo_migration VALUES
	('42edcc2ee1d34a5105a5fa6319aca8b3b7c5fac4e5560a6907673d7f1675ab26', '0001_create_nurture', '2026-12-26 07:41:19.614637');
INSERT INTO public._yoyo_version VALUES
	(2, '2026-12-26 07:41:19.409472');
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES
	(1, 'operator_key', 'operator', 'c7cc24a4026c722720c9ed551f048922e49d44d0a4a1514f27567cd2869e8031', '2027-01-04 10:55:00+00', NULL),
	(2, 'callback_secret', 'callback', 'e41d69019278fde3314a0ae50f3edb22f0804648ad6d39e983639872ddd5f482', '2027-01-04 10:55:00+00', NULL),
	(3, 'webhook_secret', 'webhook', '152a47930c8dba5adb2af9dbb33db0752a826fa8b1101e83c7d815a4085aaca0', '2027-01-04 10:55:00+00', NULL);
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
	(25, '2027-01-04 10:55:00+00', 'operator_key', 'policy.change', '2', '{"fields": ["cadence.mode"]}'),
	(26, '2027-01-04 10:55:00+00', 'operator_key', 'ignition', '1d8baa42-1285-483d-b207-b6b3d38d8e29', '{"filter_id": null}'),
	(27, '2027-01-04 13:00:00+00', 'infinito', 'policy.change', '3', '{"fields": ["pipedrive.cluster"]}'),
	(28, '2027-01-11 20:55:00+00', 'operator_key', 'lead.erase', '10', '{}');
INSERT INTO public.content_uses VALUES
	(1, 4, 'fad8a368-36af-4a86-958e-2b2a99961427'),
	(1, 5, '004a3460-5764-4874-94f7-50448cce5c08'),
	(2, 4, '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169'),
	(4, 7, '005b2825-5275-425a-997a-2293cf8c1da0'),
	(2, 5, '4f7bc2f5-6f19-4ed0-946d-187f6099ddb7'),
	(5, 7, '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f'),
	(7, 15, 'fd5efd17-5007-40c4-a196-4a86e35105a2'),
	(4, 8, 'd94d55b7-72b4-4797-8052-c32ecfba0e74'),
	(5, 8, '445ef12d-d0d9-449c-b72d-4ce82f6530a0'),
	(3, 5, '1996edfd-9763-42c3-8c61-bc7f23dd6321'),
	(7, 3, '394027af-3ec3-4b72-a1a3-b1a18b5aedfa'),
	(3, 4, '22790bf0-ab7c-44bf-86c6-0cfc37de6e28'),
	(9, 10, '374ce7a0-11de-4b49-a5f9-07f132f923a6'),
	(6, 15, '313fe1b7-dab1-440c-8240-e0afe3673d17'),
	(6, 3, '59170afa-77dd-4ec1-8323-cd012bb3b3d9'),
	(8, 10, '822c96d7-66a0-4432-82a2-d176a1adc1d1'),
	(8, 11, 'ec6736d3-9b8e-49c9-b3f2-742881734438');
INSERT INTO public.contents OVERRIDING SYSTEM VALUE VALUES
	(1, 'active', 'Como reduzir o desperdício no canteiro', 'https://blog.example.com/desperdicio-no-canteiro', 'Onde o material se perde entre o recebimento e a aplicação, e como medir essa perda toda semana.', '{canteiro,custo,produtividade}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(2, 'active', 'Cinco erros que estouram o orçamento da obra', 'https://blog.example.com/orcamento-de-obra', 'Quantitativos antigos, frete esquecido e outros descuidos que só aparecem na última medição.', '{orçamento,obra,custo}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(3, 'active', 'Cronograma físico-financeiro na prática', 'https://blog.example.com/cronograma-fisico-financeiro', 'Um passo a passo para ligar o avanço da obra ao desembolso e enxergar atrasos mais cedo.', '{cronograma,obra,planejamento}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(4, 'active', 'Estudo de viabilidade antes de comprar o terreno', 'https://blog.example.com/estudo-de-viabilidade', 'As contas que mostram se um terreno fecha: potencial construtivo, permuta e velocidade de vendas.', '{viabilidade,terreno,incorporação}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(5, 'active', 'O que acelera as vendas no lançamento', 'https://blog.example.com/vendas-no-lancamento', 'Como preparar tabela, corretores e estande nas semanas que antecedem a abertura.', '{lançamento,vendas,incorporação}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(6, 'active', 'Financiamento da produção sem surpresas', 'https://blog.example.com/financiamento-da-producao', 'O que o banco analisa, quando libera cada parcela e como proteger o caixa nos primeiros meses.', '{financiamento,viabilidade,caixa}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(7, 'active', 'BIM em escritórios pequenos', 'https://blog.example.com/bim-em-escritorios-pequenos', 'Por onde começar a modelar com uma equipe enxuta, sem parar os projetos em andamento.', '{bim,projeto,arquitetura}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(8, 'active', 'Fachadas que melhoram o conforto térmico', 'https://blog.example.com/fachadas-e-conforto', 'Brises, ventilação e escolha de vidros para gastar menos com climatização.', '{fachada,conforto,sustentabilidade}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(9, 'active', 'Compatibilização de projetos sem retrabalho', 'https://blog.example.com/compatibilizacao', 'Uma rotina de revisão entre arquitetura, estrutura e instalações antes que o conflito chegue à obra.', '{projeto,bim,estrutura}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(10, 'active', 'Norma de desempenho no dia a dia', 'https://blog.example.com/norma-de-desempenho', 'Quais decisões de projeto e de compra pesam mais na acústica e na durabilidade do edifício.', '{norma,desempenho,engenharia}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(11, 'active', 'Como ler as fissuras do concreto', 'https://blog.example.com/fissuras-no-concreto', 'O que a forma e a posição de uma fissura dizem sobre a causa, e quando chamar o calculista.', '{concreto,patologia,estrutura}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(12, 'active', 'Sondagem e escolha da fundação', 'https://blog.example.com/escolha-da-fundacao', 'Como o perfil do solo muda o custo e o prazo de sapatas, estacas e radiers.', '{fundação,estrutura,custo}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(13, 'active', 'Cotação de materiais além do menor preço', 'https://blog.example.com/cotacao-de-materiais', 'Um mapa de cotação que compara prazo, frete, perdas e histórico de cada fornecedor.', '{cotação,fornecedor,materiais}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(14, 'active', 'Giro de estoque na loja de materiais', 'https://blog.example.com/giro-de-estoque', 'Como separar o que vende todo dia do que só ocupa espaço, e repor cada grupo no ritmo certo.', '{estoque,varejo,vendas}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(15, 'active', 'Segurança em altura sem perder produtividade', 'https://blog.example.com/seguranca-em-altura', 'Proteções coletivas planejadas junto com a estrutura, para a equipe não esperar nem improvisar.', '{segurança,canteiro,produtividade}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL),
	(16, 'active', 'Entrega das chaves com menos chamados', 'https://blog.example.com/entrega-das-chaves', 'A vistoria interna e o manual do proprietário que evitam boa parte da assistência técnica.', '{acabamento,atendimento,obra}', '2027-01-04 10:55:00+00', NULL, NULL, NULL, NULL, NULL, 'active', 0, NULL, NULL);
INSERT INTO public.crm_outbox OVERRIDING SYSTEM VALUE VALUES
	(66, 'stray', 10, NULL, '{"activity_id": 70042}', 3, NULL, 1, 0, NULL, NULL, '2027-01-11 20:55:00+00', '2027-01-11 20:55:00+00');
INSERT INTO public.crm_spending VALUES
	('2027-01-08', 167, '2027-01-08 20:55:00.375+00'),
	('2027-01-09', 21, '2027-01-09 06:00:00.375+00'),
	('2027-01-10', 41, '2027-01-10 06:00:00.5+00'),
	('2027-01-11', 174, '2027-01-11 20:55:00.375+00'),
	('2027-01-04', 1044, '2027-01-04 20:55:01.125+00'),
	('2027-01-05', 194, '2027-01-05 20:55:00.375+00'),
	('2027-01-06', 179, '2027-01-06 20:55:00.375+00'),
	('2027-01-07', 179, '2027-01-07 20:55:00.375+00');
INSERT INTO public.daily_counts VALUES
	('2027-01-04', 'whatsapp', 8),
	('2027-01-04', 'email', 10),
	('2027-01-05', 'whatsapp', 1),
	('2027-01-05', 'bounces', 1);
INSERT INTO public.enrolments VALUES
	(9, 'whatsapp', 'no_contact', NULL, 4, NULL, NULL, NULL, NULL, 'nurture'),
	(1, 'email', NULL, '484adf07d60ac98fda252d6af9246ded486157cbf676e1f3553fbf4afb8c2682', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(1, 'whatsapp', NULL, '8d5d0ed2237d590682983d29f26d77dee90cbd10f8c35722172a3dd99ebe5a11', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(2, 'email', NULL, '7e803033e001729944f044f65f63df991b1bdda9dca5f25dbbc3993b738b31c8', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(4, 'email', NULL, '2db38c1efdadb83384ea09f0a95a7ffeab5d94ca0741c3b0fd9708123f579de7', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(2, 'whatsapp', NULL, '339786de34ff25584e04ae818d40201c525f7d366e3f8cd8ad4326329a7073be', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(5, 'email', NULL, '0b37563e10276d707f7047970abc873ec86fa435bb7332872b399413686b3474', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(7, 'email', NULL, '5918cbe42edd79bef847b439eee0bf92a7dffa59d0e310661ca7ed7526390edf', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(4, 'whatsapp', NULL, '1d39af924194d0cf64e12aebab388c9fd8fe6dc6e97e90e7458d839b74feef58', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(5, 'whatsapp', NULL, '033137f6215d05b3a76768a18dbd6c9544d84bb62ed2760a0bc56129572da8b5', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(3, 'email', NULL, '8b08f8320cf14f42ad63ed6b434e7a6d85579c6323a1e3dbae242cad225fd55d', 1, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(7, 'whatsapp', NULL, 'bdc38b64cec2da10c014691fef914431ba2ab7a87108ef704e2538e9700a699a', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(3, 'whatsapp', NULL, 'c625b6347e9f87634f259ff72e86464cd718eddc6fee7141f59c53f76bca0d57', 1, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(9, 'email', NULL, '0118b2966593345342a127dbb23a1adc5ee2cd2f56f1817c30679ee1beac56be', 4, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(6, 'whatsapp', NULL, 'ec99af5c2ebf0edd4edb6e5a87019cad9481bf1f637de015f5763aec5960c55e', 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture'),
	(8, 'whatsapp', NULL, '7169e807a85c1c15a65019bc78dfd80488ae5161f31fd1c23cdbcc4c45127227', 5, NULL, NULL, '2027-01-05', 'nurture', 'nurture'),
	(8, 'email', 'hard_bounce', NULL, 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture'),
	(6, 'email', 'opted_out', NULL, 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture');
INSERT INTO public.jobs VALUES
	('4cacbd18-0192-458d-912c-3d3c30213b6d', 'rebooking', '{}', 'done', '{}', '{"done": 0, "total": 0}', NULL, 0, 'rebooking', NULL, NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('1d8baa42-1285-483d-b207-b6b3d38d8e29', 'ignition', '{"dry_run": false, "filter_id": null}', 'done', '{"page": null, "began": "2027-01-04T10:55:00+00:00", "since": null}', '{"email": {"booked": 10, "binding": null, "waiting": 0, "enrolled": 10, "left_out": {}, "restarted": 0, "finishing_date": "2027-01-04", "already_enrolled": 0}, "stage": "finished", "whatsapp": {"booked": 9, "binding": null, "waiting": 0, "enrolled": 9, "left_out": {"no_contact": {"count": 1, "person_ids": [9]}}, "restarted": 0, "finishing_date": "2027-01-05", "already_enrolled": 0}, "people_read": 10, "activities_read": 10}', NULL, 0, 'ignition:None:False', NULL, NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00');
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
	(9, 'present', NULL, 'Eng. Débora Cardoso', 'Eng.', '', NULL, '', 'eng debora cardoso debora.cardoso9@sibipiruna.example.com ', 78, 'debora.cardoso9@sibipiruna.example.com', NULL, '0118b2966593345342a127dbb23a1adc5ee2cd2f56f1817c30679ee1beac56be', NULL, 'both', 'mensal', NULL, false, 1, 1, 0, '2022-08-08', '2022-08-08', '{}', 5, 5, 'engenheiro', NULL, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(3, 'present', NULL, 'Larissa Cardoso', 'Larissa', '', 503, 'Paineira Empreendimentos', 'larissa cardoso paineira empreendimentos larissa.cardoso3@paineira.example.com +5585990023757', 79, 'larissa.cardoso3@paineira.example.com', '+5585990023757', '8b08f8320cf14f42ad63ed6b434e7a6d85579c6323a1e3dbae242cad225fd55d', 'c625b6347e9f87634f259ff72e86464cd718eddc6fee7141f59c53f76bca0d57', 'both', NULL, 'mensal', false, 1, 2, 0, '2026-09-01', '2026-09-01', '{}', 3, 3, 'incorporador', 6, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 19:00:00+00'),
	(10, 'erased', NULL, '', '', '', NULL, '', '', NULL, NULL, NULL, NULL, NULL, 'both', NULL, NULL, false, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 'present', NULL, 'Fabiana Cardoso', 'Fabiana', '', 501, 'Sapucaia Empreendimentos', 'fabiana cardoso sapucaia empreendimentos fabiana.cardoso1@sapucaia.example.com +5511990007919', 79, 'fabiana.cardoso1@sapucaia.example.com', '+5511990007919', '484adf07d60ac98fda252d6af9246ded486157cbf676e1f3553fbf4afb8c2682', '8d5d0ed2237d590682983d29f26d77dee90cbd10f8c35722172a3dd99ebe5a11', 'both', NULL, NULL, false, 3, 0, 1, '2025-06-30', '2025-06-30', '{}', 4, 4, 'incorporador', 1, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 13:00:00+00'),
	(2, 'present', NULL, 'Beatriz Duarte', 'Beatriz', '', 502, 'Cambará Incorporadora', 'beatriz duarte cambara incorporadora beatriz.duarte2@cambara.example.com +5562990015838', 78, 'beatriz.duarte2@cambara.example.com', '+5562990015838', '7e803033e001729944f044f65f63df991b1bdda9dca5f25dbbc3993b738b31c8', '339786de34ff25584e04ae818d40201c525f7d366e3f8cd8ad4326329a7073be', 'both', 'bimestral', NULL, false, 3, 0, 1, '2025-05-30', '2025-05-30', '{}', 4, 4, 'incorporador', 2, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 15:00:00+00'),
	(8, 'present', NULL, 'Lúcia Campos', 'Lúcia', '', 508, 'Tarumã Engenharia', 'lucia campos taruma engenharia lucia.campos8@taruma.example.com +5585990063352', 79, 'lucia.campos8@taruma.example.com', '+5585990063352', 'd1d775161809ded3e3a68e15e12101e1255e6141010e546a52fc9c2ba00e3931', '7169e807a85c1c15a65019bc78dfd80488ae5161f31fd1c23cdbcc4c45127227', 'both', 'mensal', 'semestral', false, 0, 1, 0, '2026-08-20', '2026-08-20', '{}', 1, 1, 'engenheiro', 3, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-04 20:55:00+00'),
	(6, 'present', NULL, 'Vitória Pacheco', 'Vitória', '', 506, 'Sibipiruna Construções', 'vitoria pacheco sibipiruna construcoes vitoria.pacheco6@sibipiruna.example.com +5571990047514', 78, 'vitoria.pacheco6@sibipiruna.example.com', '+5571990047514', '50358fbe0c01b287c7777e84c1c60f5072ad30d39f8f79bf23d8b56c6eac69f1', 'ec99af5c2ebf0edd4edb6e5a87019cad9481bf1f637de015f5763aec5960c55e', 'whatsapp_only', 'bimestral', NULL, false, 0, 0, 1, '2025-06-07', '2025-06-07', '{}', 1, 1, 'construtor', 2, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-06 17:00:00+00'),
	(4, 'present', NULL, 'Larissa Barbosa', 'Larissa', '', 504, 'Baraúna Arquitetura', 'larissa barbosa barauna arquitetura larissa.barbosa4@barauna.example.com +5548990031676', 78, 'larissa.barbosa4@barauna.example.com', '+5548990031676', '2db38c1efdadb83384ea09f0a95a7ffeab5d94ca0741c3b0fd9708123f579de7', '1d39af924194d0cf64e12aebab388c9fd8fe6dc6e97e90e7458d839b74feef58', 'both', 'mensal', 'bimestral', false, 3, 1, 0, '2025-07-04', '2025-07-04', '{}', 4, 4, 'arquiteto', 3, '2027-02-03', NULL, '2027-01-03 10:55:00+00', '2027-01-11 15:00:00+00'),
	(7, 'present', NULL, '', '', '', 507, 'Baraúna Construções', 'barauna construcoes joao.barbosa7@barauna.example.com +5571990055433', 79, 'joao.barbosa7@barauna.example.com', '+5571990055433', '5918cbe42edd79bef847b439eee0bf92a7dffa59d0e310661ca7ed7526390edf', 'bdc38b64cec2da10c014691fef914431ba2ab7a87108ef704e2538e9700a699a', 'both', NULL, 'semestral', false, 3, 1, 0, '2025-05-18', '2025-05-18', '{blank_name}', 4, 4, 'construtor', 5, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 17:00:00+00'),
	(5, 'present', NULL, 'Natália Duarte', 'Natália', '', 505, 'Cambará Arquitetura', 'natalia duarte cambara arquitetura natalia.duarte5@cambara.example.com +5561990039595', 79, 'natalia.duarte5@cambara.example.com', '+5561990039595', '0b37563e10276d707f7047970abc873ec86fa435bb7332872b399413686b3474', '033137f6215d05b3a76768a18dbd6c9544d84bb62ed2760a0bc56129572da8b5', 'both', 'bimestral', 'mensal', false, 3, 1, 0, '2026-01-13', '2026-01-13', '{}', 4, 4, 'arquiteto', 4, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 17:00:00+00');
INSERT INTO public.marks VALUES
	('database_instance', '"sandbox"'),
	('done_activities', '"2027-01-04T10:55:00+00:00"'),
	('owners', '"2027-01-11T06:00:00Z"'),
	('dormancy', '"2027-01-11"'),
	('admission', '"2027-01-11"'),
	('pruning', '"2027-01-11"'),
	('audit', '{"at": "2027-01-11T06:00:00Z", "day": "2027-01-11", "breaches": 0}'),
	('poll', '{"since": "2027-01-11T20:55:00+00:00"}'),
	('sweep', '"2027-01-11T20:55:00Z"'),
	('heartbeat', '"2027-01-11T20:55:00Z"');
INSERT INTO public.owners VALUES
	(77, 'Integração', 'integracao@vendas.example.com', true),
	(78, 'Helena Prado', 'helena@vendas.example.com', true),
	(79, 'Caio Moura', 'caio@vendas.example.com', true),
	(80, 'Bia Rezende', 'bia@vendas.example.com', true);
INSERT INTO public.policy_versions VALUES
	(1, '{"email": {"reply_to": "owner", "daily_cap": 500, "reply_mailbox": null, "pause_bounce_rate": 0.04, "soft_bounce_limit": 5, "pause_complaint_rate": 0.0008}, "model": {"models": ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"], "max_tokens": 2000, "daily_cap_usd": 5.0, "reasoning_effort": null}, "review": {"share": 0.0, "clusters": []}, "cadence": {"mode": "frequency", "clusters": {"1": {"email": 180, "whatsapp": 180}, "2": {"email": 21, "whatsapp": 45}, "3": {"email": 21, "whatsapp": 30}, "4": {"email": 14, "whatsapp": 18}, "5": {"email": 30, "whatsapp": 90}, "6": {"email": 30, "whatsapp": 60}}, "frequency": {"mensal": 21, "bimestral": 42, "semestral": 126}, "active_years": 2, "reply_hold_days": 30, "default_frequency": "mensal", "only_nurture_open_deals": false}, "opt_out": {"legacy_link": true, "legacy_requests_per_minute": 30}, "privacy": {"retention_days": 365}, "rollout": {"shadow": false, "pilot_filter_id": null}, "touches": {"late_days": 5, "draft_days": 5, "max_attempts": 3, "crm_read_minutes": 15}, "calendar": {"opens": "08:00:00", "state": null, "closes": "18:00:00", "time_zone": "America/Sao_Paulo", "release_until": "17:00:00", "extra_holidays": []}, "ignition": {"per_day": {"email": 24, "whatsapp": 8}, "horizon_days": 20}, "messages": {"company": "", "max_words": 35, "templates": {"greetings": ["Oi", "Olá"], "dormant_openings": ["já faz um tempo desde o nosso último trabalho juntos.", "faz tempo que não trabalhamos juntos, e lembrei de você.", "muita coisa deve ter mudado {at_company} desde o nosso último negócio.", "estava revendo nosso histórico e quis retomar o contato.", "queria retomar nossa parceria, que ficou um tempo parada.", "faz um bom tempo que não tenho notícias de vocês."], "nurture_openings": ["separei {material} para você.", "separei {material} pensando no seu dia a dia.", "lembrei de você quando vi {material}.", "acho que {material} pode ser útil {at_company}.", "deixo aqui {material}, que pode render boas ideias {at_company}.", "queria compartilhar com você {material}.", "quando tiver uns minutos, vale conferir {material}.", "tenho indicado {material} para {audience}.", "{material} costuma interessar a {audience}.", "achei que você ia gostar de ver {material}.", "estou passando para indicar {material}.", "fica aqui uma sugestão: {material}.", "vi {material} e achei que valia compartilhar.", "{material} pode render uma boa conversa {at_company}.", "{material} é uma boa pedida para {audience}.", "estou mandando {material} para você ver com calma.", "se sobrar um tempinho, recomendo {material}.", "imagino que a rotina esteja corrida, mas {material} vale a pausa."], "nurture_subjects": ["{title}", "Separei para você: {title}", "Uma sugestão: {title}", "Vale conferir: {title}", "Um material que separei para você", "Uma sugestão para a sua semana", "Achei que isto podia interessar a você"], "reactivation_openings": ["estou passando para saber como andam as coisas {at_company}.", "lembrei de você e quis saber das novidades {at_company}.", "estou organizando as próximas semanas e lembrei de você.", "gosto de acompanhar de perto quem já trabalhou com a gente.", "queria entender o momento de vocês para ajudar na hora certa.", "espero que esteja tudo correndo bem {at_company}.", "seria muito bom trabalhar com vocês outra vez.", "sei que a rotina é corrida, então vou direto ao ponto.", "queria saber se podemos dar uma força em algo {at_company}.", "tenho uma pergunta rápida para você."], "reactivation_subjects": ["Como andam as coisas {at_company}?", "Uma pergunta rápida", "Seus próximos projetos", "Novidades {at_company}?", "Lembrei de você", "Planos para os próximos meses", "Podemos ajudar em algo?"]}, "lead_types": {"arquiteto": {"audience": "quem trabalha com arquitetura", "keywords": ["arquitet", "urbanista", "interiores", "paisagis"], "interests": ["projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"]}, "comprador": {"audience": "quem cuida de compras", "keywords": ["comprador", "compras", "suprimento"], "interests": ["custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"]}, "construtor": {"audience": "quem toca obra", "keywords": ["construtor", "construções", "empreiteir", "edificações", "mestre de obra"], "interests": ["canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"]}, "engenheiro": {"audience": "quem trabalha com engenharia", "keywords": ["engenh", "calculista", "projetista"], "interests": ["estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"]}, "revendedor": {"audience": "quem vende para a construção", "keywords": ["revend", "lojista", "distribuidor", "materiais de construção", "home center"], "interests": ["vendas", "varejo", "estoque", "tendência", "atendimento"]}, "incorporador": {"audience": "quem trabalha com incorporação", "keywords": ["incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"], "interests": ["viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"]}}, "utm_source": "conteudo-infinito", "utm_campaign": "nutricao", "max_sentences": 2, "question_types": {"timing": {"cues": ["quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre", "trimestre", "data", "este ano", "em breve"], "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.", "nurture": ["Isso entra nos seus planos para os próximos meses?", "Aproveitando, quando começa a sua próxima obra?", "Vocês têm algo nessa linha previsto para este ano?", "Esse assunto está no seu radar para os próximos meses?", "Aliás, seu próximo projeto já tem data para começar?"], "reactivation": ["Quando vocês pretendem começar a próxima obra?", "Tem alguma cotação prevista para os próximos meses?", "Como está o seu cronograma para os próximos meses?", "Já existe previsão para o próximo projeto?", "Quais são os planos para o próximo semestre?"]}, "project": {"cues": ["obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"], "goal": "Descobrir se há uma obra ou um projeto em andamento ou a caminho.", "nurture": ["Tem a ver com alguma obra de vocês?", "Faz sentido para algum projeto seu?", "Esse tema aparece em algum projeto atual?", "Por falar nisso, em que projeto você está agora?", "Aproveitando, vocês estão com alguma obra em andamento?", "Dá para aproveitar algo no seu próximo projeto?"], "reactivation": ["Tem alguma obra nova a caminho?", "Em que projetos vocês estão trabalhando agora?", "Há algum projeto em que possamos ajudar?", "Surgiu alguma demanda nova nos últimos meses?", "Qual é a próxima obra no radar?"]}, "challenge": {"cues": ["desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça", "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"], "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.", "nurture": ["Qual é o seu maior desafio nessa área?", "Esse assunto pesa no dia a dia de vocês?", "Esse assunto está entre as suas prioridades?", "Aproveitando, o que mais tem dado dor de cabeça nas obras?", "Tem algo nessa área que vocês queiram melhorar?", "Na prática, qual é a maior dificuldade nesse tema?"], "reactivation": ["Qual é o maior desafio de vocês hoje?", "Tem algum gargalo que possamos ajudar a resolver?", "O que mais tem pesado nas suas obras ultimamente?", "Qual é a sua prioridade neste momento?", "O que você gostaria de melhorar na próxima obra?"]}, "next_step": {"cues": ["convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta", "agendar", "marcar", "falar", "trocar"], "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.", "nurture": ["Se fizer sentido, vamos conversar a respeito?", "Topa uma conversa rápida sobre o tema?", "Quer trocar uma ideia sobre o seu caso?", "Posso ligar depois para saber o que você achou?", "Que tal marcarmos dez minutos para falar disso?"], "reactivation": ["Podemos marcar uma conversa rápida nos próximos dias?", "Tem algo que a gente possa orçar para você?", "Qual é o melhor dia para eu ligar?", "Topa colocar a conversa em dia?", "Quer que eu prepare um orçamento para a próxima obra?"]}}, "shortlist_size": 20, "max_subject_length": 80}, "whatsapp": {"warm_up": [5, 5, 10, 10, 15, 15, 20, 20, 25, 25], "stop_words": ["sair", "parar", "pare", "stop", "cancelar", "descadastrar"], "official_limit": 250, "move_after_days": 2, "failures_before_pause": 3, "make_deadline_minutes": 30}, "pipedrive": {"junk": {"key": null, "label_ids": [14], "option_ids": []}, "cluster": {"key": null, "filters": {}, "options": {}}, "consent": {"key": "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81", "both": 396, "none": 397, "email_only": 394, "whatsapp_only": 395}, "sweep_days": 7, "daily_tokens": 25000, "poll_minutes": 15, "activity_types": {"email": "nutricao_email", "reply": "task", "whatsapp": "nutricao_whatsapp"}, "email_frequency": {"key": "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab", "options": {"mensal": 401, "bimestral": 402, "semestral": 403}}, "whatsapp_frequency": {"key": "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247", "options": {"mensal": 404, "bimestral": 405, "semestral": 406}}, "requests_per_second": 8}}', 'operator_key', '2027-01-04 10:55:00+00'),
	(2, '{"email": {"reply_to": "owner", "daily_cap": 500, "reply_mailbox": null, "pause_bounce_rate": 0.04, "soft_bounce_limit": 5, "pause_complaint_rate": 0.0008}, "model": {"models": ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"], "max_tokens": 2000, "daily_cap_usd": 5.0, "reasoning_effort": null}, "review": {"share": 0.0, "clusters": []}, "cadence": {"mode": "clusters", "clusters": {"1": {"email": 180, "whatsapp": 180}, "2": {"email": 21, "whatsapp": 45}, "3": {"email": 21, "whatsapp": 30}, "4": {"email": 14, "whatsapp": 18}, "5": {"email": 30, "whatsapp": 90}, "6": {"email": 30, "whatsapp": 60}}, "frequency": {"mensal": 21, "bimestral": 42, "semestral": 126}, "active_years": 2, "reply_hold_days": 30, "default_frequency": "mensal", "only_nurture_open_deals": false}, "opt_out": {"legacy_link": true, "legacy_requests_per_minute": 30}, "privacy": {"retention_days": 365}, "rollout": {"shadow": false, "pilot_filter_id": null}, "touches": {"late_days": 5, "draft_days": 5, "max_attempts": 3, "crm_read_minutes": 15}, "calendar": {"opens": "08:00:00", "state": null, "closes": "18:00:00", "time_zone": "America/Sao_Paulo", "release_until": "17:00:00", "extra_holidays": []}, "ignition": {"per_day": {"email": 24, "whatsapp": 8}, "horizon_days": 20}, "messages": {"company": "", "max_words": 35, "templates": {"greetings": ["Oi", "Olá"], "dormant_openings": ["já faz um tempo desde o nosso último trabalho juntos.", "faz tempo que não trabalhamos juntos, e lembrei de você.", "muita coisa deve ter mudado {at_company} desde o nosso último negócio.", "estava revendo nosso histórico e quis retomar o contato.", "queria retomar nossa parceria, que ficou um tempo parada.", "faz um bom tempo que não tenho notícias de vocês."], "nurture_openings": ["separei {material} para você.", "separei {material} pensando no seu dia a dia.", "lembrei de você quando vi {material}.", "acho que {material} pode ser útil {at_company}.", "deixo aqui {material}, que pode render boas ideias {at_company}.", "queria compartilhar com você {material}.", "quando tiver uns minutos, vale conferir {material}.", "tenho indicado {material} para {audience}.", "{material} costuma interessar a {audience}.", "achei que você ia gostar de ver {material}.", "estou passando para indicar {material}.", "fica aqui uma sugestão: {material}.", "vi {material} e achei que valia compartilhar.", "{material} pode render uma boa conversa {at_company}.", "{material} é uma boa pedida para {audience}.", "estou mandando {material} para você ver com calma.", "se sobrar um tempinho, recomendo {material}.", "imagino que a rotina esteja corrida, mas {material} vale a pausa."], "nurture_subjects": ["{title}", "Separei para você: {title}", "Uma sugestão: {title}", "Vale conferir: {title}", "Um material que separei para você", "Uma sugestão para a sua semana", "Achei que isto podia interessar a você"], "reactivation_openings": ["estou passando para saber como andam as coisas {at_company}.", "lembrei de você e quis saber das novidades {at_company}.", "estou organizando as próximas semanas e lembrei de você.", "gosto de acompanhar de perto quem já trabalhou com a gente.", "queria entender o momento de vocês para ajudar na hora certa.", "espero que esteja tudo correndo bem {at_company}.", "seria muito bom trabalhar com vocês outra vez.", "sei que a rotina é corrida, então vou direto ao ponto.", "queria saber se podemos dar uma força em algo {at_company}.", "tenho uma pergunta rápida para você."], "reactivation_subjects": ["Como andam as coisas {at_company}?", "Uma pergunta rápida", "Seus próximos projetos", "Novidades {at_company}?", "Lembrei de você", "Planos para os próximos meses", "Podemos ajudar em algo?"]}, "lead_types": {"arquiteto": {"audience": "quem trabalha com arquitetura", "keywords": ["arquitet", "urbanista", "interiores", "paisagis"], "interests": ["projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"]}, "comprador": {"audience": "quem cuida de compras", "keywords": ["comprador", "compras", "suprimento"], "interests": ["custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"]}, "construtor": {"audience": "quem toca obra", "keywords": ["construtor", "construções", "empreiteir", "edificações", "mestre de obra"], "interests": ["canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"]}, "engenheiro": {"audience": "quem trabalha com engenharia", "keywords": ["engenh", "calculista", "projetista"], "interests": ["estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"]}, "revendedor": {"audience": "quem vende para a construção", "keywords": ["revend", "lojista", "distribuidor", "materiais de construção", "home center"], "interests": ["vendas", "varejo", "estoque", "tendência", "atendimento"]}, "incorporador": {"audience": "quem trabalha com incorporação", "keywords": ["incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"], "interests": ["viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"]}}, "utm_source": "conteudo-infinito", "utm_campaign": "nutricao", "max_sentences": 2, "question_types": {"timing": {"cues": ["quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre", "trimestre", "data", "este ano", "em breve"], "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.", "nurture": ["Isso entra nos seus planos para os próximos meses?", "Aproveitando, quando começa a sua próxima obra?", "Vocês têm algo nessa linha previsto para este ano?", "Esse assunto está no seu radar para os próximos meses?", "Aliás, seu próximo projeto já tem data para começar?"], "reactivation": ["Quando vocês pretendem começar a próxima obra?", "Tem alguma cotação prevista para os próximos meses?", "Como está o seu cronograma para os próximos meses?", "Já existe previsão para o próximo projeto?", "Quais são os planos para o próximo semestre?"]}, "project": {"cues": ["obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"], "goal": "Descobrir se há uma obra ou um projeto em andamento ou a caminho.", "nurture": ["Tem a ver com alguma obra de vocês?", "Faz sentido para algum projeto seu?", "Esse tema aparece em algum projeto atual?", "Por falar nisso, em que projeto você está agora?", "Aproveitando, vocês estão com alguma obra em andamento?", "Dá para aproveitar algo no seu próximo projeto?"], "reactivation": ["Tem alguma obra nova a caminho?", "Em que projetos vocês estão trabalhando agora?", "Há algum projeto em que possamos ajudar?", "Surgiu alguma demanda nova nos últimos meses?", "Qual é a próxima obra no radar?"]}, "challenge": {"cues": ["desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça", "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"], "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.", "nurture": ["Qual é o seu maior desafio nessa área?", "Esse assunto pesa no dia a dia de vocês?", "Esse assunto está entre as suas prioridades?", "Aproveitando, o que mais tem dado dor de cabeça nas obras?", "Tem algo nessa área que vocês queiram melhorar?", "Na prática, qual é a maior dificuldade nesse tema?"], "reactivation": ["Qual é o maior desafio de vocês hoje?", "Tem algum gargalo que possamos ajudar a resolver?", "O que mais tem pesado nas suas obras ultimamente?", "Qual é a sua prioridade neste momento?", "O que você gostaria de melhorar na próxima obra?"]}, "next_step": {"cues": ["convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta", "agendar", "marcar", "falar", "trocar"], "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.", "nurture": ["Se fizer sentido, vamos conversar a respeito?", "Topa uma conversa rápida sobre o tema?", "Quer trocar uma ideia sobre o seu caso?", "Posso ligar depois para saber o que você achou?", "Que tal marcarmos dez minutos para falar disso?"], "reactivation": ["Podemos marcar uma conversa rápida nos próximos dias?", "Tem algo que a gente possa orçar para você?", "Qual é o melhor dia para eu ligar?", "Topa colocar a conversa em dia?", "Quer que eu prepare um orçamento para a próxima obra?"]}}, "shortlist_size": 20, "max_subject_length": 80}, "whatsapp": {"warm_up": [5, 5, 10, 10, 15, 15, 20, 20, 25, 25], "stop_words": ["sair", "parar", "pare", "stop", "cancelar", "descadastrar"], "official_limit": 250, "move_after_days": 2, "failures_before_pause": 3, "make_deadline_minutes": 30}, "pipedrive": {"junk": {"key": null, "label_ids": [14], "option_ids": []}, "cluster": {"key": null, "filters": {}, "options": {}}, "consent": {"key": "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81", "both": 396, "none": 397, "email_only": 394, "whatsapp_only": 395}, "sweep_days": 7, "daily_tokens": 25000, "poll_minutes": 15, "activity_types": {"email": "nutricao_email", "reply": "task", "whatsapp": "nutricao_whatsapp"}, "email_frequency": {"key": "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab", "options": {"mensal": 401, "bimestral": 402, "semestral": 403}}, "whatsapp_frequency": {"key": "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247", "options": {"mensal": 404, "bimestral": 405, "semestral": 406}}, "requests_per_second": 8}}', 'operator_key', '2027-01-04 10:55:00+00'),
	(3, '{"email": {"reply_to": "owner", "daily_cap": 500, "reply_mailbox": null, "pause_bounce_rate": 0.04, "soft_bounce_limit": 5, "pause_complaint_rate": 0.0008}, "model": {"models": ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"], "max_tokens": 2000, "daily_cap_usd": 5.0, "reasoning_effort": null}, "review": {"share": 0.0, "clusters": []}, "cadence": {"mode": "clusters", "clusters": {"1": {"email": 180, "whatsapp": 180}, "2": {"email": 21, "whatsapp": 45}, "3": {"email": 21, "whatsapp": 30}, "4": {"email": 14, "whatsapp": 18}, "5": {"email": 30, "whatsapp": 90}, "6": {"email": 30, "whatsapp": 60}}, "frequency": {"mensal": 21, "bimestral": 42, "semestral": 126}, "active_years": 2, "reply_hold_days": 30, "default_frequency": "mensal", "only_nurture_open_deals": false}, "opt_out": {"legacy_link": true, "legacy_requests_per_minute": 30}, "privacy": {"retention_days": 365}, "rollout": {"shadow": false, "pilot_filter_id": null}, "touches": {"late_days": 5, "draft_days": 5, "max_attempts": 3, "crm_read_minutes": 15}, "calendar": {"opens": "08:00:00", "state": null, "closes": "18:00:00", "time_zone": "America/Sao_Paulo", "release_until": "17:00:00", "extra_holidays": []}, "ignition": {"per_day": {"email": 24, "whatsapp": 8}, "horizon_days": 20}, "messages": {"company": "", "max_words": 35, "templates": {"greetings": ["Oi", "Olá"], "dormant_openings": ["já faz um tempo desde o nosso último trabalho juntos.", "faz tempo que não trabalhamos juntos, e lembrei de você.", "muita coisa deve ter mudado {at_company} desde o nosso último negócio.", "estava revendo nosso histórico e quis retomar o contato.", "queria retomar nossa parceria, que ficou um tempo parada.", "faz um bom tempo que não tenho notícias de vocês."], "nurture_openings": ["separei {material} para você.", "separei {material} pensando no seu dia a dia.", "lembrei de você quando vi {material}.", "acho que {material} pode ser útil {at_company}.", "deixo aqui {material}, que pode render boas ideias {at_company}.", "queria compartilhar com você {material}.", "quando tiver uns minutos, vale conferir {material}.", "tenho indicado {material} para {audience}.", "{material} costuma interessar a {audience}.", "achei que você ia gostar de ver {material}.", "estou passando para indicar {material}.", "fica aqui uma sugestão: {material}.", "vi {material} e achei que valia compartilhar.", "{material} pode render uma boa conversa {at_company}.", "{material} é uma boa pedida para {audience}.", "estou mandando {material} para você ver com calma.", "se sobrar um tempinho, recomendo {material}.", "imagino que a rotina esteja corrida, mas {material} vale a pausa."], "nurture_subjects": ["{title}", "Separei para você: {title}", "Uma sugestão: {title}", "Vale conferir: {title}", "Um material que separei para você", "Uma sugestão para a sua semana", "Achei que isto podia interessar a você"], "reactivation_openings": ["estou passando para saber como andam as coisas {at_company}.", "lembrei de você e quis saber das novidades {at_company}.", "estou organizando as próximas semanas e lembrei de você.", "gosto de acompanhar de perto quem já trabalhou com a gente.", "queria entender o momento de vocês para ajudar na hora certa.", "espero que esteja tudo correndo bem {at_company}.", "seria muito bom trabalhar com vocês outra vez.", "sei que a rotina é corrida, então vou direto ao ponto.", "queria saber se podemos dar uma força em algo {at_company}.", "tenho uma pergunta rápida para você."], "reactivation_subjects": ["Como andam as coisas {at_company}?", "Uma pergunta rápida", "Seus próximos projetos", "Novidades {at_company}?", "Lembrei de você", "Planos para os próximos meses", "Podemos ajudar em algo?"]}, "lead_types": {"arquiteto": {"audience": "quem trabalha com arquitetura", "keywords": ["arquitet", "urbanista", "interiores", "paisagis"], "interests": ["projeto", "bim", "design", "fachada", "acabamento", "conforto", "sustentab"]}, "comprador": {"audience": "quem cuida de compras", "keywords": ["comprador", "compras", "suprimento"], "interests": ["custo", "fornecedor", "cotação", "materiais", "logística", "orçamento"]}, "construtor": {"audience": "quem toca obra", "keywords": ["construtor", "construções", "empreiteir", "edificações", "mestre de obra"], "interests": ["canteiro", "obra", "orçamento", "cronograma", "produtividade", "custo", "segurança"]}, "engenheiro": {"audience": "quem trabalha com engenharia", "keywords": ["engenh", "calculista", "projetista"], "interests": ["estrutur", "norma", "nbr", "fundaç", "concreto", "desempenho", "patologia", "bim"]}, "revendedor": {"audience": "quem vende para a construção", "keywords": ["revend", "lojista", "distribuidor", "materiais de construção", "home center"], "interests": ["vendas", "varejo", "estoque", "tendência", "atendimento"]}, "incorporador": {"audience": "quem trabalha com incorporação", "keywords": ["incorpora", "empreendimento", "urbanizadora", "loteador", "loteamento"], "interests": ["viabilidade", "lançamento", "terreno", "vendas", "financiamento", "imobiliári"]}}, "utm_source": "conteudo-infinito", "utm_campaign": "nutricao", "max_sentences": 2, "question_types": {"timing": {"cues": ["quando", "prazo", "previs", "cronograma", "plano", "planeja", "meses", "semestre", "trimestre", "data", "este ano", "em breve"], "goal": "Descobrir quando o lead vai decidir, cotar ou começar a próxima etapa.", "nurture": ["Isso entra nos seus planos para os próximos meses?", "Aproveitando, quando começa a sua próxima obra?", "Vocês têm algo nessa linha previsto para este ano?", "Esse assunto está no seu radar para os próximos meses?", "Aliás, seu próximo projeto já tem data para começar?"], "reactivation": ["Quando vocês pretendem começar a próxima obra?", "Tem alguma cotação prevista para os próximos meses?", "Como está o seu cronograma para os próximos meses?", "Já existe previsão para o próximo projeto?", "Quais são os planos para o próximo semestre?"]}, "project": {"cues": ["obra", "projeto", "empreendimento", "lançamento", "canteiro", "reforma", "demanda"], "goal": "Descobrir se há uma obra ou um projeto em andamento ou a caminho.", "nurture": ["Tem a ver com alguma obra de vocês?", "Faz sentido para algum projeto seu?", "Esse tema aparece em algum projeto atual?", "Por falar nisso, em que projeto você está agora?", "Aproveitando, vocês estão com alguma obra em andamento?", "Dá para aproveitar algo no seu próximo projeto?"], "reactivation": ["Tem alguma obra nova a caminho?", "Em que projetos vocês estão trabalhando agora?", "Há algum projeto em que possamos ajudar?", "Surgiu alguma demanda nova nos últimos meses?", "Qual é a próxima obra no radar?"]}, "challenge": {"cues": ["desafio", "dificuldade", "difícil", "problema", "gargalo", "prioridade", "dor de cabeça", "preocupa", "pesa", "trava", "atrapalha", "lidam", "lida com", "dúvida", "melhorar"], "goal": "Descobrir qual dificuldade ou prioridade pesa mais para o lead hoje.", "nurture": ["Qual é o seu maior desafio nessa área?", "Esse assunto pesa no dia a dia de vocês?", "Esse assunto está entre as suas prioridades?", "Aproveitando, o que mais tem dado dor de cabeça nas obras?", "Tem algo nessa área que vocês queiram melhorar?", "Na prática, qual é a maior dificuldade nesse tema?"], "reactivation": ["Qual é o maior desafio de vocês hoje?", "Tem algum gargalo que possamos ajudar a resolver?", "O que mais tem pesado nas suas obras ultimamente?", "Qual é a sua prioridade neste momento?", "O que você gostaria de melhorar na próxima obra?"]}, "next_step": {"cues": ["convers", "papo", "ligar", "ligação", "ligue", "reunião", "orçamento", "orçar", "proposta", "agendar", "marcar", "falar", "trocar"], "goal": "Propor um próximo passo pequeno: uma conversa rápida, uma ligação ou um orçamento.", "nurture": ["Se fizer sentido, vamos conversar a respeito?", "Topa uma conversa rápida sobre o tema?", "Quer trocar uma ideia sobre o seu caso?", "Posso ligar depois para saber o que você achou?", "Que tal marcarmos dez minutos para falar disso?"], "reactivation": ["Podemos marcar uma conversa rápida nos próximos dias?", "Tem algo que a gente possa orçar para você?", "Qual é o melhor dia para eu ligar?", "Topa colocar a conversa em dia?", "Quer que eu prepare um orçamento para a próxima obra?"]}}, "shortlist_size": 20, "max_subject_length": 80}, "whatsapp": {"warm_up": [5, 5, 10, 10, 15, 15, 20, 20, 25, 25], "stop_words": ["sair", "parar", "pare", "stop", "cancelar", "descadastrar"], "official_limit": 250, "move_after_days": 2, "failures_before_pause": 3, "make_deadline_minutes": 30}, "pipedrive": {"junk": {"key": null, "label_ids": [14], "option_ids": []}, "cluster": {"key": "7b6cd83c068001c1f63279886ae3e2b206ee99ec", "filters": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6}, "options": {"1": 407, "2": 408, "3": 409, "4": 410, "5": 411, "6": 412}}, "consent": {"key": "5f1c0a7be2d94c36a8017d3e9b64f2c0d7a35e81", "both": 396, "none": 397, "email_only": 394, "whatsapp_only": 395}, "sweep_days": 7, "daily_tokens": 25000, "poll_minutes": 15, "activity_types": {"email": "nutricao_email", "reply": "task", "whatsapp": "nutricao_whatsapp"}, "email_frequency": {"key": "a93e47d10c5b86f2e47a09d3b1c68e5f2074d9ab", "options": {"mensal": 401, "bimestral": 402, "semestral": 403}}, "whatsapp_frequency": {"key": "c2708be5f49a13d6b08e72c4a5d91f3e6b80a247", "options": {"mensal": 404, "bimestral": 405, "semestral": 406}}, "requests_per_second": 8}}', 'infinito', '2027-01-04 13:00:00+00');
INSERT INTO public.provider_events VALUES
	('chatwoot', '901:saved:sent', 'saved', '2027-01-04 11:00:00+00'),
	('ses', '01033ab9370e67d04b2fa5ef9491f47c2e27-000000:Send:', 'Send', '2027-01-04 11:00:00+00'),
	('ses', '01033ab9370e67d04b2fa5ef9491f47c2e27-000000:Delivery:', 'Delivery', '2027-01-04 11:00:00+00'),
	('chatwoot', '902:saved:sent', 'saved', '2027-01-04 13:00:00+00'),
	('ses', '01039c6874a31a2743a38c11083803185cdd-000000:Send:', 'Send', '2027-01-04 13:00:00+00'),
	('ses', '01039c6874a31a2743a38c11083803185cdd-000000:Delivery:', 'Delivery', '2027-01-04 13:00:00+00'),
	('ses', '0103b5d3712c1d514e8ca4d0afce7628a253-000000:Send:', 'Send', '2027-01-04 13:00:00+00'),
	('ses', '0103b5d3712c1d514e8ca4d0afce7628a253-000000:Delivery:', 'Delivery', '2027-01-04 13:00:00+00'),
	('pipedrive', '7af56a37-ec7a-4ad1-ab86-44aec32e0da2', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '9cbee5d3-8659-4887-b335-8b3cb088c3c5', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', 'c87be880-832f-49aa-b733-933510b79b83', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '9980e5ba-890d-4a12-8797-66f183bdd9b0', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '26be0b91-2ea5-4bb6-9b6b-7b1f94146f7d', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '0b6ec096-442e-40c4-9a88-b2079c973bf8', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', 'a070e6f5-6f24-4d85-9d17-5a982ffdb8e5', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '30bbbdae-7b4c-4299-a087-737195afe766', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', 'ad8d6cf7-ecbd-499d-8ee7-4cdbe8f37c80', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '47eee573-c6d1-429d-ae18-168f4eb47bb0', 'change.person', '2027-01-04 13:00:00+00'),
	('chatwoot', '903:saved:sent', 'saved', '2027-01-04 15:00:00+00'),
	('chatwoot', '904:saved:sent', 'saved', '2027-01-04 15:00:00+00'),
	('ses', '0103dd593b13e53c4f5aa98e33fc7e179c8c-000000:Send:', 'Send', '2027-01-04 15:00:00+00'),
	('ses', '0103dd593b13e53c4f5aa98e33fc7e179c8c-000000:Delivery:', 'Delivery', '2027-01-04 15:00:00+00'),
	('ses', '010334a6adc56b8c4f1e8265cc9341b1a8b3-000000:Send:', 'Send', '2027-01-04 15:00:00+00'),
	('ses', '010334a6adc56b8c4f1e8265cc9341b1a8b3-000000:Delivery:', 'Delivery', '2027-01-04 15:00:00+00'),
	('chatwoot', '905:reply', 'reply', '2027-01-04 15:00:00+00'),
	('chatwoot', '906:saved:sent', 'saved', '2027-01-04 17:00:00+00'),
	('chatwoot', '907:saved:sent', 'saved', '2027-01-04 17:00:00+00'),
	('ses', '0103edb3eacbddbb4234a8575d79eeea88f1-000000:Send:', 'Send', '2027-01-04 17:00:00+00'),
	('ses', '0103edb3eacbddbb4234a8575d79eeea88f1-000000:Delivery:', 'Delivery', '2027-01-04 17:00:00+00'),
	('ses', '0103c976b7ad98f54bbcb4ba9e4fbeb33c99-000000:Send:', 'Send', '2027-01-04 17:00:00+00'),
	('ses', '0103c976b7ad98f54bbcb4ba9e4fbeb33c99-000000:Delivery:', 'Delivery', '2027-01-04 17:00:00+00'),
	('chatwoot', '908:saved:sent', 'saved', '2027-01-04 19:00:00+00'),
	('chatwoot', '909:saved:sent', 'saved', '2027-01-04 19:00:00+00'),
	('ses', '010313cf75cf9e824d1baec878d016301642-000000:Send:', 'Send', '2027-01-04 19:00:00+00'),
	('ses', '010313cf75cf9e824d1baec878d016301642-000000:Delivery:', 'Delivery', '2027-01-04 19:00:00+00'),
	('ses', '0103185f710537ef48ec95be4aa7e494fbf2-000000:Send:', 'Send', '2027-01-04 19:00:00+00'),
	('ses', '0103185f710537ef48ec95be4aa7e494fbf2-000000:Delivery:', 'Delivery', '2027-01-04 19:00:00+00'),
	('ses', '01031d2acd7a29d7404c869d3b71f3744980-000000:Send:', 'Send', '2027-01-04 20:55:00+00'),
	('ses', '01031d2acd7a29d7404c869d3b71f3744980-000000:Delivery:', 'Delivery', '2027-01-04 20:55:00+00'),
	('chatwoot', '910:saved:sent', 'saved', '2027-01-05 11:00:00+00'),
	('ses', '01031d2acd7a29d7404c869d3b71f3744980-000000:Bounce:e4a0b6eb-e1e1-4766-a60d-d03296ed6663', 'Bounce', '2027-01-05 15:00:00+00'),
	('pipedrive', 'd3254a78-b49a-4e07-b1f6-459be2cc8fe1', 'change.person', '2027-01-06 17:00:00+00'),
	('chatwoot', '911:reply', 'reply', '2027-01-07 15:00:00+00'),
	('pipedrive', '49356aaf-b86c-4292-873a-8b5ee9673b16', 'change.person', '2027-01-07 17:00:00+00');
INSERT INTO public.replies OVERRIDING SYSTEM VALUE VALUES
	(1, 4, 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', 'human', 'Oi! Temos uma obra começando no mês que vem. Pode me ligar amanhã?', '2027-01-04 15:00:00+00');
INSERT INTO public.senders OVERRIDING SYSTEM VALUE VALUES
	(4, 'Vendas4', 'bridge', 4, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 15:00:00+00', '2027-01-04', 1),
	(5, 'Vendas5', 'bridge', 5, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 17:00:00+00', '2027-01-04', 1),
	(6, 'Vendas6', 'bridge', 6, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 17:00:00+00', '2027-01-04', 1),
	(1, 'Vendas1', 'bridge', 1, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 19:00:00+00', '2027-01-04', 2),
	(2, 'Vendas2', 'bridge', 2, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 19:00:00+00', '2027-01-04', 2),
	(3, 'Vendas3', 'bridge', 3, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-05 11:00:00+00', '2027-01-05', 1);
INSERT INTO public.suppressions OVERRIDING SYSTEM VALUE VALUES
	(1, 'd1d775161809ded3e3a68e15e12101e1255e6141010e546a52fc9c2ba00e3931', 'email', 'hard_bounce', 'ses', '2027-01-05 15:00:00+00', NULL, NULL),
	(2, '50358fbe0c01b287c7777e84c1c60f5072ad30d39f8f79bf23d8b56c6eac69f1', 'email', 'opted_out', 'link', '2027-01-06 15:00:00+00', NULL, NULL),
	(3, 'bf121d28836b3a5b9eac7fff69c5554952a3f1ccc9b56f015b84b958a4febced', 'whatsapp', 'opted_out', 'stop_word', '2027-01-07 15:00:00+00', NULL, NULL),
	(4, '5b680d1bb93040915d7babea482a587159a388ddaad66aa038bc92958aaf3a23', 'email', 'erased', 'erasure', '2027-01-11 20:55:00+00', NULL, NULL),
	(5, 'bf121d28836b3a5b9eac7fff69c5554952a3f1ccc9b56f015b84b958a4febced', 'whatsapp', 'erased', 'erasure', '2027-01-11 20:55:00+00', NULL, NULL);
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
	(1, 22, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'fad8a368-36af-4a86-958e-2b2a99961427', '{"due_date": "2027-01-04"}'),
	(2, 23, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', '{"due_date": "2027-01-04"}'),
	(4, 24, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '005b2825-5275-425a-997a-2293cf8c1da0', '{"due_date": "2027-01-04"}'),
	(5, 25, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', '{"due_date": "2027-01-04"}'),
	(7, 26, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'fd5efd17-5007-40c4-a196-4a86e35105a2', '{"due_date": "2027-01-04"}'),
	(3, 27, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '1996edfd-9763-42c3-8c61-bc7f23dd6321', '{"due_date": "2027-01-04"}'),
	(9, 29, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '374ce7a0-11de-4b49-a5f9-07f132f923a6', '{"due_date": "2027-01-04"}'),
	(6, 30, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '313fe1b7-dab1-440c-8240-e0afe3673d17', '{"due_date": "2027-01-04"}'),
	(8, 31, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', '{"due_date": "2027-01-04"}'),
	(1, 32, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '004a3460-5764-4874-94f7-50448cce5c08', '{"due_date": "2027-01-04"}'),
	(2, 33, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '4f7bc2f5-6f19-4ed0-946d-187f6099ddb7', '{"due_date": "2027-01-04"}'),
	(4, 34, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', '{"due_date": "2027-01-04"}'),
	(5, 35, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '445ef12d-d0d9-449c-b72d-4ce82f6530a0', '{"due_date": "2027-01-04"}'),
	(7, 36, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '394027af-3ec3-4b72-a1a3-b1a18b5aedfa', '{"due_date": "2027-01-04"}'),
	(3, 37, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '22790bf0-ab7c-44bf-86c6-0cfc37de6e28', '{"due_date": "2027-01-04"}'),
	(6, 39, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '59170afa-77dd-4ec1-8323-cd012bb3b3d9', '{"due_date": "2027-01-04"}'),
	(8, 40, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', 'ec6736d3-9b8e-49c9-b3f2-742881734438', '{"due_date": "2027-01-05"}'),
	(1, 41, '2027-01-04 11:00:00+00', 'composing', 'released', 'email', 'fad8a368-36af-4a86-958e-2b2a99961427', NULL),
	(1, 42, '2027-01-04 11:00:00+00', 'ready', 'drafted', 'email', 'fad8a368-36af-4a86-958e-2b2a99961427', '{"writer": "template", "content_id": 4}'),
	(1, 43, '2027-01-04 11:00:00+00', 'composing', 'released', 'whatsapp', '004a3460-5764-4874-94f7-50448cce5c08', NULL),
	(1, 44, '2027-01-04 11:00:00+00', 'ready', 'drafted', 'whatsapp', '004a3460-5764-4874-94f7-50448cce5c08', '{"writer": "template", "content_id": 5}'),
	(1, 45, '2027-01-04 11:00:00+00', 'sending', 'gate_passed', 'email', 'fad8a368-36af-4a86-958e-2b2a99961427', NULL),
	(1, 46, '2027-01-04 11:00:00+00', 'sent', 'accepted', 'email', 'fad8a368-36af-4a86-958e-2b2a99961427', NULL),
	(1, 47, '2027-01-04 11:00:00+00', 'scheduled', 'next_in_cadence', 'email', '78565bbf-e3e9-4bf6-9e62-945f9b0d7abd', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(1, 48, '2027-01-04 11:00:00+00', 'sending', 'gate_passed', 'whatsapp', '004a3460-5764-4874-94f7-50448cce5c08', '{"sender": "Vendas1"}'),
	(1, 49, '2027-01-04 11:00:00+00', 'sent', 'accepted', 'whatsapp', '004a3460-5764-4874-94f7-50448cce5c08', NULL),
	(1, 50, '2027-01-04 11:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'fc334adf-b1ea-477e-9dd9-ee7018ac9229', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(1, 51, '2027-01-04 11:00:00+00', 'delivery', NULL, 'email', 'fad8a368-36af-4a86-958e-2b2a99961427', '{"status": "delivered"}'),
	(2, 52, '2027-01-04 13:00:00+00', 'composing', 'released', 'email', '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', NULL),
	(2, 53, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'email', '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', '{"writer": "template", "content_id": 4}'),
	(4, 54, '2027-01-04 13:00:00+00', 'composing', 'released', 'email', '005b2825-5275-425a-997a-2293cf8c1da0', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(4, 55, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'email', '005b2825-5275-425a-997a-2293cf8c1da0', '{"writer": "template", "content_id": 7}'),
	(2, 56, '2027-01-04 13:00:00+00', 'composing', 'released', 'whatsapp', '4f7bc2f5-6f19-4ed0-946d-187f6099ddb7', NULL),
	(2, 57, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'whatsapp', '4f7bc2f5-6f19-4ed0-946d-187f6099ddb7', '{"writer": "template", "content_id": 5}'),
	(2, 58, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'email', '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', NULL),
	(2, 59, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'email', '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', NULL),
	(2, 60, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'email', '4ca7c580-5f9e-4df9-9607-e682cd9ea563', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(4, 61, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'email', '005b2825-5275-425a-997a-2293cf8c1da0', NULL),
	(4, 62, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'email', '005b2825-5275-425a-997a-2293cf8c1da0', NULL),
	(4, 63, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'email', '9b3bdcc1-07f9-4158-90e5-3178df1457eb', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(2, 64, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'whatsapp', '4f7bc2f5-6f19-4ed0-946d-187f6099ddb7', '{"sender": "Vendas2"}'),
	(2, 65, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'whatsapp', '4f7bc2f5-6f19-4ed0-946d-187f6099ddb7', NULL),
	(2, 66, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '6ee2d0c2-413b-4e2e-8c57-fa98582841d9', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(2, 67, '2027-01-04 13:00:00+00', 'delivery', NULL, 'email', '1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', '{"status": "delivered"}'),
	(4, 68, '2027-01-04 13:00:00+00', 'delivery', NULL, 'email', '005b2825-5275-425a-997a-2293cf8c1da0', '{"status": "delivered"}'),
	(5, 69, '2027-01-04 15:00:00+00', 'composing', 'released', 'email', '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', NULL),
	(5, 70, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'email', '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', '{"writer": "template", "content_id": 7}'),
	(7, 71, '2027-01-04 15:00:00+00', 'composing', 'released', 'email', 'fd5efd17-5007-40c4-a196-4a86e35105a2', NULL),
	(7, 72, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'email', 'fd5efd17-5007-40c4-a196-4a86e35105a2', '{"writer": "template", "content_id": 15}'),
	(4, 73, '2027-01-04 15:00:00+00', 'composing', 'released', 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', NULL),
	(4, 74, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', '{"writer": "template", "content_id": 8}'),
	(5, 75, '2027-01-04 15:00:00+00', 'composing', 'released', 'whatsapp', '445ef12d-d0d9-449c-b72d-4ce82f6530a0', NULL),
	(5, 76, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'whatsapp', '445ef12d-d0d9-449c-b72d-4ce82f6530a0', '{"writer": "template", "content_id": 8}'),
	(3, 95, '2027-01-04 17:00:00+00', 'composing', 'released', 'email', '1996edfd-9763-42c3-8c61-bc7f23dd6321', NULL),
	(3, 96, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'email', '1996edfd-9763-42c3-8c61-bc7f23dd6321', '{"writer": "template", "content_id": 5}'),
	(7, 99, '2027-01-04 17:00:00+00', 'composing', 'released', 'whatsapp', '394027af-3ec3-4b72-a1a3-b1a18b5aedfa', NULL),
	(7, 100, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'whatsapp', '394027af-3ec3-4b72-a1a3-b1a18b5aedfa', '{"writer": "template", "content_id": 3}'),
	(3, 101, '2027-01-04 17:00:00+00', 'composing', 'released', 'whatsapp', '22790bf0-ab7c-44bf-86c6-0cfc37de6e28', NULL),
	(3, 102, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'whatsapp', '22790bf0-ab7c-44bf-86c6-0cfc37de6e28', '{"writer": "template", "content_id": 4}'),
	(9, 117, '2027-01-04 19:00:00+00', 'composing', 'released', 'email', '374ce7a0-11de-4b49-a5f9-07f132f923a6', NULL),
	(9, 118, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'email', '374ce7a0-11de-4b49-a5f9-07f132f923a6', '{"writer": "template", "content_id": 10}'),
	(6, 119, '2027-01-04 19:00:00+00', 'composing', 'released', 'email', '313fe1b7-dab1-440c-8240-e0afe3673d17', NULL),
	(6, 120, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'email', '313fe1b7-dab1-440c-8240-e0afe3673d17', '{"writer": "template", "content_id": 15}'),
	(6, 123, '2027-01-04 19:00:00+00', 'composing', 'released', 'whatsapp', '59170afa-77dd-4ec1-8323-cd012bb3b3d9', NULL),
	(6, 124, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'whatsapp', '59170afa-77dd-4ec1-8323-cd012bb3b3d9', '{"writer": "template", "content_id": 3}'),
	(8, 139, '2027-01-04 20:55:00+00', 'composing', 'released', 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', NULL),
	(8, 140, '2027-01-04 20:55:00+00', 'ready', 'drafted', 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', '{"writer": "template", "content_id": 10}'),
	(8, 145, '2027-01-05 11:00:00+00', 'composing', 'released', 'whatsapp', 'ec6736d3-9b8e-49c9-b3f2-742881734438', NULL),
	(8, 146, '2027-01-05 11:00:00+00', 'ready', 'drafted', 'whatsapp', 'ec6736d3-9b8e-49c9-b3f2-742881734438', '{"writer": "template", "content_id": 11}'),
	(5, 77, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'email', '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', NULL),
	(5, 78, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'email', '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', NULL),
	(5, 79, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'a2ae5b5e-d0ba-4064-9824-655136b81403', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(7, 80, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'email', 'fd5efd17-5007-40c4-a196-4a86e35105a2', NULL),
	(7, 81, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'email', 'fd5efd17-5007-40c4-a196-4a86e35105a2', NULL),
	(7, 82, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'a3659ae8-b8b8-435f-9e6a-2eaf9f0e9dbf', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(4, 83, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', '{"sender": "Vendas3"}'),
	(4, 84, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', NULL),
	(4, 85, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '7d35b0f7-db20-4ec4-8b33-8d5c04a92cd8', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(5, 86, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'whatsapp', '445ef12d-d0d9-449c-b72d-4ce82f6530a0', '{"sender": "Vendas4"}'),
	(5, 87, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'whatsapp', '445ef12d-d0d9-449c-b72d-4ce82f6530a0', NULL),
	(5, 88, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '97b386c1-6515-41ca-aa40-0e606a0c289c', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(3, 103, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'email', '1996edfd-9763-42c3-8c61-bc7f23dd6321', NULL),
	(3, 104, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'email', '1996edfd-9763-42c3-8c61-bc7f23dd6321', NULL),
	(3, 105, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'email', '89d1069b-83e6-4537-b072-50de792edd68', '{"kind": "reactivation", "cluster": 3, "due_date": "2027-01-25"}'),
	(7, 109, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'whatsapp', '394027af-3ec3-4b72-a1a3-b1a18b5aedfa', '{"sender": "Vendas5"}'),
	(7, 110, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'whatsapp', '394027af-3ec3-4b72-a1a3-b1a18b5aedfa', NULL),
	(7, 111, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '289017f4-d102-4b22-9509-72eb83d4081e', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(3, 112, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'whatsapp', '22790bf0-ab7c-44bf-86c6-0cfc37de6e28', '{"sender": "Vendas6"}'),
	(3, 113, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'whatsapp', '22790bf0-ab7c-44bf-86c6-0cfc37de6e28', NULL),
	(3, 114, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '97779f46-6e6a-4dc2-a816-05de39e388d1', '{"kind": "reactivation", "cluster": 3, "due_date": "2027-02-03"}'),
	(9, 125, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'email', '374ce7a0-11de-4b49-a5f9-07f132f923a6', NULL),
	(9, 126, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'email', '374ce7a0-11de-4b49-a5f9-07f132f923a6', NULL),
	(9, 127, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'db7e4161-fe7a-48f6-83e6-871a35613dcd', '{"kind": "reactivation", "cluster": 5, "due_date": "2027-02-03"}'),
	(6, 128, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'email', '313fe1b7-dab1-440c-8240-e0afe3673d17', NULL),
	(6, 129, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'email', '313fe1b7-dab1-440c-8240-e0afe3673d17', NULL),
	(6, 130, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'email', '1f0e297d-98bf-4c85-bd12-b9f8a5a05a0f', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(6, 134, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'whatsapp', '59170afa-77dd-4ec1-8323-cd012bb3b3d9', '{"sender": "Vendas2"}'),
	(6, 135, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'whatsapp', '59170afa-77dd-4ec1-8323-cd012bb3b3d9', NULL),
	(6, 136, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'd1fa8824-0093-44ca-be4b-66799534b477', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(8, 141, '2027-01-04 20:55:00+00', 'sending', 'gate_passed', 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', NULL),
	(8, 142, '2027-01-04 20:55:00+00', 'sent', 'accepted', 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', NULL),
	(8, 143, '2027-01-04 20:55:00+00', 'scheduled', 'next_in_cadence', 'email', '8551e8fb-1b69-4887-afb5-035d49c01da6', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(8, 147, '2027-01-05 11:00:00+00', 'sending', 'gate_passed', 'whatsapp', 'ec6736d3-9b8e-49c9-b3f2-742881734438', '{"sender": "Vendas3"}'),
	(8, 148, '2027-01-05 11:00:00+00', 'sent', 'accepted', 'whatsapp', 'ec6736d3-9b8e-49c9-b3f2-742881734438', NULL),
	(8, 149, '2027-01-05 11:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'b4e04b5c-6e9d-4756-98c2-5c408033db3b', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(5, 89, '2027-01-04 15:00:00+00', 'delivery', NULL, 'email', '8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', '{"status": "delivered"}'),
	(7, 90, '2027-01-04 15:00:00+00', 'delivery', NULL, 'email', 'fd5efd17-5007-40c4-a196-4a86e35105a2', '{"status": "delivered"}'),
	(4, 91, '2027-01-04 15:00:00+00', 'replied', NULL, 'whatsapp', 'd94d55b7-72b4-4797-8052-c32ecfba0e74', '{"nature": "human"}'),
	(4, 92, '2027-01-04 15:00:00+00', 'held', 'held', NULL, NULL, '{"by": "a reply", "until": "2027-02-03"}'),
	(4, 93, '2027-01-04 15:00:00+00', 'scheduled', 'held', 'email', '9b3bdcc1-07f9-4158-90e5-3178df1457eb', '{"due_date": "2027-02-03"}'),
	(4, 94, '2027-01-04 15:00:00+00', 'scheduled', 'held', 'whatsapp', '7d35b0f7-db20-4ec4-8b33-8d5c04a92cd8', '{"due_date": "2027-02-03"}'),
	(3, 115, '2027-01-04 17:00:00+00', 'delivery', NULL, 'email', '1996edfd-9763-42c3-8c61-bc7f23dd6321', '{"status": "delivered"}'),
	(9, 137, '2027-01-04 19:00:00+00', 'delivery', NULL, 'email', '374ce7a0-11de-4b49-a5f9-07f132f923a6', '{"status": "delivered"}'),
	(6, 138, '2027-01-04 19:00:00+00', 'delivery', NULL, 'email', '313fe1b7-dab1-440c-8240-e0afe3673d17', '{"status": "delivered"}'),
	(8, 144, '2027-01-04 20:55:00+00', 'delivery', NULL, 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', '{"status": "delivered"}'),
	(8, 150, '2027-01-05 15:00:00+00', 'suppressed', 'hard_bounce', 'email', NULL, '{"source": "ses"}'),
	(8, 151, '2027-01-05 15:00:00+00', 'cancelled', 'hard_bounce', 'email', '8551e8fb-1b69-4887-afb5-035d49c01da6', NULL),
	(8, 152, '2027-01-05 15:00:00+00', 'delivery', NULL, 'email', '822c96d7-66a0-4432-82a2-d176a1adc1d1', '{"status": "bounced"}'),
	(6, 153, '2027-01-06 15:00:00+00', 'opted_out', 'opted_out', 'email', NULL, '{"source": "link"}'),
	(6, 154, '2027-01-06 15:00:00+00', 'cancelled', 'opted_out', 'email', '1f0e297d-98bf-4c85-bd12-b9f8a5a05a0f', NULL),
	(6, 155, '2027-01-06 17:00:00+00', 'consent_written', NULL, 'email', NULL, '{"after": "whatsapp_only", "before": "both"}'),
	(6, 156, '2027-01-06 17:00:00+00', 'consent_changed', NULL, NULL, NULL, '{"after": "whatsapp_only", "before": "both"}');
INSERT INTO public.touches OVERRIDING SYSTEM VALUE VALUES
	('fad8a368-36af-4a86-958e-2b2a99961427', 1, 1, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 11:00:00+00', 4, 'Estudo de viabilidade antes de comprar o terreno', 'Fabiana, lembrei de você quando vi o material “Estudo de viabilidade antes de comprar o terreno”. Qual é o seu maior desafio nessa área?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 11:00:00+00', '484adf07d60ac98fda252d6af9246ded486157cbf676e1f3553fbf4afb8c2682', NULL, NULL, '2027-01-04 11:00:00+00', '2027-01-04', '01033ab9370e67d04b2fa5ef9491f47c2e27-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 11:00:00+00', 70011, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 11:00:00+00'),
	('78565bbf-e3e9-4bf6-9e62-945f9b0d7abd', 20, 1, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 11:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70030, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 11:00:00+00'),
	('fc334adf-b1ea-477e-9dd9-ee7018ac9229', 21, 1, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 11:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70031, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 11:00:00+00'),
	('005b2825-5275-425a-997a-2293cf8c1da0', 3, 4, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 7, 'Uma sugestão: BIM em escritórios pequenos', 'Oi, Larissa, quando tiver uns minutos, vale conferir o material “BIM em escritórios pequenos”. Esse assunto pesa no dia a dia de vocês?', 'https://blog.example.com/bim-em-escritorios-pequenos?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', '2db38c1efdadb83384ea09f0a95a7ffeab5d94ca0741c3b0fd9708123f579de7', NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-04', '0103b5d3712c1d514e8ca4d0afce7628a253-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 13:00:00+00', 70014, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('1aa5857f-8ef5-4ed6-9346-3cdb3b39b169', 2, 2, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 4, 'Vale conferir: Estudo de viabilidade antes de comprar o terreno', 'Oi, Beatriz, queria compartilhar com você o material “Estudo de viabilidade antes de comprar o terreno”. Por falar nisso, em que projeto você está agora?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', '7e803033e001729944f044f65f63df991b1bdda9dca5f25dbbc3993b738b31c8', NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-04', '01039c6874a31a2743a38c11083803185cdd-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 13:00:00+00', 70013, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('4ca7c580-5f9e-4df9-9607-e682cd9ea563', 22, 2, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 13:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70032, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 13:00:00+00'),
	('6ee2d0c2-413b-4e2e-8c57-fa98582841d9', 24, 2, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 13:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70034, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 13:00:00+00'),
	('9b3bdcc1-07f9-4158-90e5-3178df1457eb', 23, 4, 'email', 'reactivation', 4, 'scheduled', 'held', '2027-02-03', NULL, '2027-01-04 13:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70033, 'nutricao_email', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('ec6736d3-9b8e-49c9-b3f2-742881734438', 19, 8, 'whatsapp', 'nurture', 1, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 11:00:00+00', 11, NULL, 'Oi, Lúcia, lembrei de você quando vi o material “Como ler as fissuras do concreto”. Posso ligar depois para saber o que você achou?', 'https://blog.example.com/fissuras-no-concreto?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 11:00:00+00', '7169e807a85c1c15a65019bc78dfd80488ae5161f31fd1c23cdbcc4c45127227', 3, 9, '2027-01-05 11:00:00+00', '2027-01-05', '910', NULL, '2027-01-12 11:00:00+00', NULL, NULL, '2027-01-05 11:00:00+00', 70029, 'nutricao_whatsapp', '2027-01-05', true, NULL, '2027-01-05 11:00:00+00'),
	('004a3460-5764-4874-94f7-50448cce5c08', 11, 1, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 11:00:00+00', 5, NULL, 'Fabiana, queria compartilhar com você o material “O que acelera as vendas no lançamento”. Aproveitando, vocês estão com alguma obra em andamento?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 11:00:00+00', '8d5d0ed2237d590682983d29f26d77dee90cbd10f8c35722172a3dd99ebe5a11', 1, 1, '2027-01-04 11:00:00+00', '2027-01-04', '901', NULL, NULL, NULL, NULL, '2027-01-04 11:00:00+00', 70012, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 11:00:00+00'),
	('4f7bc2f5-6f19-4ed0-946d-187f6099ddb7', 12, 2, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 5, NULL, 'Beatriz, lembrei de você quando vi o material “O que acelera as vendas no lançamento”. Tem algo nessa área que vocês queiram melhorar?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', '339786de34ff25584e04ae818d40201c525f7d366e3f8cd8ad4326329a7073be', 2, 2, '2027-01-04 13:00:00+00', '2027-01-04', '902', NULL, NULL, NULL, NULL, '2027-01-04 13:00:00+00', 70022, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('d94d55b7-72b4-4797-8052-c32ecfba0e74', 13, 4, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 8, NULL, 'Larissa, achei que você ia gostar de ver o material “Fachadas que melhoram o conforto térmico”. Aproveitando, o que mais tem dado dor de cabeça nas obras?', 'https://blog.example.com/fachadas-e-conforto?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '1d39af924194d0cf64e12aebab388c9fd8fe6dc6e97e90e7458d839b74feef58', 3, 3, '2027-01-04 15:00:00+00', '2027-01-04', '903', NULL, NULL, '2027-01-04 15:00:00+00', NULL, '2027-01-04 15:00:00+00', 70023, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('fd5efd17-5007-40c4-a196-4a86e35105a2', 5, 7, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 15, 'Vale conferir: Segurança em altura sem perder produtividade', 'Olá, o material “Segurança em altura sem perder produtividade” é uma boa pedida para quem toca obra. Posso ligar depois para saber o que você achou?', 'https://blog.example.com/seguranca-em-altura?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '5918cbe42edd79bef847b439eee0bf92a7dffa59d0e310661ca7ed7526390edf', NULL, NULL, '2027-01-04 15:00:00+00', '2027-01-04', '010334a6adc56b8c4f1e8265cc9341b1a8b3-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70016, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('394027af-3ec3-4b72-a1a3-b1a18b5aedfa', 15, 7, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 3, NULL, 'Oi, vi o material “Cronograma físico-financeiro na prática” e achei que valia compartilhar. Tem algo nessa área que vocês queiram melhorar?', 'https://blog.example.com/cronograma-fisico-financeiro?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', 'bdc38b64cec2da10c014691fef914431ba2ab7a87108ef704e2538e9700a699a', 5, 5, '2027-01-04 17:00:00+00', '2027-01-04', '906', NULL, NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70025, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('313fe1b7-dab1-440c-8240-e0afe3673d17', 9, 6, 'email', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 15, 'Uma sugestão: Segurança em altura sem perder produtividade', 'Vitória, imagino que a rotina esteja corrida, mas o material “Segurança em altura sem perder produtividade” vale a pausa. Aproveitando, o que mais tem dado dor de cabeça nas obras?', 'https://blog.example.com/seguranca-em-altura?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', '50358fbe0c01b287c7777e84c1c60f5072ad30d39f8f79bf23d8b56c6eac69f1', NULL, NULL, '2027-01-04 19:00:00+00', '2027-01-04', '0103185f710537ef48ec95be4aa7e494fbf2-000000', 'delivered', NULL, NULL, '2027-01-06 15:00:00+00', '2027-01-04 19:00:00+00', 70020, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('445ef12d-d0d9-449c-b72d-4ce82f6530a0', 14, 5, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 8, NULL, 'Olá, Natália, deixo aqui o material “Fachadas que melhoram o conforto térmico”, que pode render boas ideias na Cambará Arquitetura. Vocês têm algo nessa linha previsto para este ano?', 'https://blog.example.com/fachadas-e-conforto?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '033137f6215d05b3a76768a18dbd6c9544d84bb62ed2760a0bc56129572da8b5', 4, 4, '2027-01-04 15:00:00+00', '2027-01-04', '904', NULL, NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70024, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('22790bf0-ab7c-44bf-86c6-0cfc37de6e28', 16, 3, 'whatsapp', 'nurture', 3, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 4, NULL, 'Larissa, o material “Estudo de viabilidade antes de comprar o terreno” é uma boa pedida para quem trabalha com incorporação. Por falar nisso, em que projeto você está agora?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', 'c625b6347e9f87634f259ff72e86464cd718eddc6fee7141f59c53f76bca0d57', 6, 6, '2027-01-04 17:00:00+00', '2027-01-04', '907', NULL, NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70026, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('59170afa-77dd-4ec1-8323-cd012bb3b3d9', 18, 6, 'whatsapp', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 3, NULL, 'Oi, Vitória, separei o material “Cronograma físico-financeiro na prática” para você. Vocês têm algo nessa linha previsto para este ano?', 'https://blog.example.com/cronograma-fisico-financeiro?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', 'ec99af5c2ebf0edd4edb6e5a87019cad9481bf1f637de015f5763aec5960c55e', 2, 8, '2027-01-04 19:00:00+00', '2027-01-04', '909', NULL, NULL, NULL, NULL, '2027-01-04 19:00:00+00', 70028, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('289017f4-d102-4b22-9509-72eb83d4081e', 31, 7, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 17:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70040, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 17:00:00+00'),
	('8c02dea0-33e3-4ac5-84fc-a5c0d799b36f', 4, 5, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 7, 'BIM em escritórios pequenos', 'Oi, Natália, estou mandando o material “BIM em escritórios pequenos” para você ver com calma. Aproveitando, o que mais tem dado dor de cabeça nas obras?', 'https://blog.example.com/bim-em-escritorios-pequenos?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '0b37563e10276d707f7047970abc873ec86fa435bb7332872b399413686b3474', NULL, NULL, '2027-01-04 15:00:00+00', '2027-01-04', '0103dd593b13e53c4f5aa98e33fc7e179c8c-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70015, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('a2ae5b5e-d0ba-4064-9824-655136b81403', 25, 5, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 15:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70035, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 15:00:00+00'),
	('a3659ae8-b8b8-435f-9e6a-2eaf9f0e9dbf', 26, 7, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 15:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70036, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 15:00:00+00'),
	('97b386c1-6515-41ca-aa40-0e606a0c289c', 28, 5, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 15:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70038, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 15:00:00+00'),
	('89d1069b-83e6-4537-b072-50de792edd68', 29, 3, 'email', 'reactivation', 3, 'scheduled', 'next_in_cadence', '2027-01-25', NULL, '2027-01-04 17:00:00+00', '2027-01-25 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70041, 'nutricao_email', '2027-01-25', false, NULL, '2027-01-04 17:00:00+00'),
	('1996edfd-9763-42c3-8c61-bc7f23dd6321', 6, 3, 'email', 'nurture', 3, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 5, 'O que acelera as vendas no lançamento', 'Olá, Larissa, separei o material “O que acelera as vendas no lançamento” para você. Aproveitando, o que mais tem dado dor de cabeça nas obras?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', '8b08f8320cf14f42ad63ed6b434e7a6d85579c6323a1e3dbae242cad225fd55d', NULL, NULL, '2027-01-04 17:00:00+00', '2027-01-04', '0103edb3eacbddbb4234a8575d79eeea88f1-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70017, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('7d35b0f7-db20-4ec4-8b33-8d5c04a92cd8', 27, 4, 'whatsapp', 'reactivation', 4, 'scheduled', 'held', '2027-02-03', NULL, '2027-01-04 15:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70037, 'nutricao_whatsapp', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('97779f46-6e6a-4dc2-a816-05de39e388d1', 32, 3, 'whatsapp', 'reactivation', 3, 'scheduled', 'next_in_cadence', '2027-02-03', NULL, '2027-01-04 17:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70043, 'nutricao_whatsapp', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('374ce7a0-11de-4b49-a5f9-07f132f923a6', 8, 9, 'email', 'nurture', 5, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 10, 'Separei para você: Norma de desempenho no dia a dia', 'Olá, Débora, o material “Norma de desempenho no dia a dia” pode render uma boa conversa por aí. Esse tema aparece em algum projeto atual?', 'https://blog.example.com/norma-de-desempenho?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', '0118b2966593345342a127dbb23a1adc5ee2cd2f56f1817c30679ee1beac56be', NULL, NULL, '2027-01-04 19:00:00+00', '2027-01-04', '010313cf75cf9e824d1baec878d016301642-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 19:00:00+00', 70019, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('db7e4161-fe7a-48f6-83e6-871a35613dcd', 33, 9, 'email', 'reactivation', 5, 'scheduled', 'next_in_cadence', '2027-02-03', NULL, '2027-01-04 19:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70044, 'nutricao_email', '2027-02-03', false, NULL, '2027-01-04 19:00:00+00'),
	('d1fa8824-0093-44ca-be4b-66799534b477', 36, 6, 'whatsapp', 'nurture', 1, 'scheduled', 'next_in_cadence', '2027-07-05', NULL, '2027-01-04 19:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70047, 'nutricao_whatsapp', '2027-07-05', false, NULL, '2027-01-04 19:00:00+00'),
	('822c96d7-66a0-4432-82a2-d176a1adc1d1', 10, 8, 'email', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 20:55:00+00', 10, 'Separei para você: Norma de desempenho no dia a dia', 'Olá, Lúcia, estou mandando o material “Norma de desempenho no dia a dia” para você ver com calma. Que tal marcarmos dez minutos para falar disso?', 'https://blog.example.com/norma-de-desempenho?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 20:55:00+00', 'd1d775161809ded3e3a68e15e12101e1255e6141010e546a52fc9c2ba00e3931', NULL, NULL, '2027-01-04 20:55:00+00', '2027-01-04', '01031d2acd7a29d7404c869d3b71f3744980-000000', 'bounced', NULL, NULL, NULL, '2027-01-04 20:55:00+00', 70021, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 20:55:00+00'),
	('b4e04b5c-6e9d-4756-98c2-5c408033db3b', 38, 8, 'whatsapp', 'nurture', 1, 'scheduled', 'next_in_cadence', '2027-07-05', NULL, '2027-01-05 11:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70049, 'nutricao_whatsapp', '2027-07-05', false, NULL, '2027-01-05 11:00:00+00'),
	('8551e8fb-1b69-4887-afb5-035d49c01da6', 37, 8, 'email', 'nurture', 1, 'cancelled', 'hard_bounce', '2027-07-05', NULL, '2027-01-04 20:55:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-05 15:00:00+00', 70048, 'nutricao_email', '2027-07-05', true, NULL, '2027-01-05 17:00:00+00'),
	('1f0e297d-98bf-4c85-bd12-b9f8a5a05a0f', 34, 6, 'email', 'nurture', 1, 'cancelled', 'opted_out', '2027-07-05', NULL, '2027-01-04 19:00:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-06 15:00:00+00', 70046, 'nutricao_email', '2027-07-05', true, NULL, '2027-01-06 17:00:00+00');
SELECT pg_catalog.setval('public.api_keys_id_seq', 3, true);
SELECT pg_catalog.setval('public.changes_id_seq', 28, true);
SELECT pg_catalog.setval('public.contents_id_seq', 16, true);
SELECT pg_catalog.setval('public.crm_cues_id_seq', 12, true);
SELECT pg_catalog.setval('public.crm_outbox_id_seq', 66, true);
SELECT pg_catalog.setval('public.feeds_id_seq', 1, false);
SELECT pg_catalog.setval('public.replies_id_seq', 2, true);
SELECT pg_catalog.setval('public.senders_id_seq', 6, true);
SELECT pg_catalog.setval('public.suppressions_id_seq', 5, true);
SELECT pg_catalog.setval('public.timeline_id_seq', 161, true);
SELECT pg_catalog.setval('public.touches_position_seq', 38, true);
ALTER TABLE ONLY public._yoyo_log
    ADD CONSTRAINT _yoyo_log_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.dry_run_addresses
    ADD CONSTRAINT dry_run_addresses_pkey PRIMARY KEY (job_id, address_hash);
ALTER TABLE ONLY public.enrolments
    ADD CONSTRAINT enrolments_pkey PRIMARY KEY (person_id, channel);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_url_key UNIQUE (url);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.last_activities
    ADD CONSTRAINT last_activities_pkey PRIMARY KEY (person_id, type);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_pkey PRIMARY KEY (person_id);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pauses
    ADD CONSTRAINT pauses_pkey PRIMARY KEY (subject, reason);
ALTER TABLE ONLY public.policy_versions
    ADD CONSTRAINT policy_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT provider_events_pkey PRIMARY KEY (provider, event_key);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (caller_hash, minute);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.senders
    ADD CONSTRAINT senders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.suppressions
    ADD CONSTRAINT suppressions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (person_id, id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.yoyo_lock
    ADD CONSTRAINT yoyo_lock_pkey PRIMARY KEY (locked);
CREATE UNIQUE INDEX api_keys_live_name ON public.api_keys USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX content_uses_content ON public.content_uses USING btree (content_id, person_id);
CREATE INDEX contents_next_look ON public.contents USING btree (next_look_at) WHERE (next_look_at IS NOT NULL);
CREATE INDEX crm_cues_subject ON public.crm_cues USING btree (subject_id);
CREATE INDEX crm_outbox_consent ON public.crm_outbox USING btree (person_id, id) WHERE (kind = 'consent'::text);
CREATE INDEX crm_outbox_order ON public.crm_outbox USING btree (priority, due_date, id);
CREATE UNIQUE INDEX enrolments_address ON public.enrolments USING btree (address_hash) WHERE (address_hash IS NOT NULL);
CREATE INDEX enrolments_waiting ON public.enrolments USING btree (channel, priority, person_id) WHERE (reason = 'waiting_for_slot'::text);
CREATE UNIQUE INDEX jobs_running ON public.jobs USING btree (unique_key) WHERE (state = 'running'::text);
CREATE INDEX last_activities_activity ON public.last_activities USING btree (activity_id);
CREATE INDEX leads_cluster_unwritten ON public.leads USING btree (person_id) WHERE ((status = 'present'::text) AND (cluster IS DISTINCT FROM cluster_in_crm));
CREATE INDEX leads_email ON public.leads USING btree (email_hash);
CREATE INDEX leads_phone ON public.leads USING btree (phone_hash);
CREATE INDEX replies_lead ON public.replies USING btree (person_id);
CREATE UNIQUE INDEX senders_hook ON public.senders USING btree (hook_url) WHERE (NOT retired);
CREATE UNIQUE INDEX senders_inbox ON public.senders USING btree (inbox_id) WHERE (NOT retired);
CREATE UNIQUE INDEX senders_name ON public.senders USING btree (name) WHERE (NOT retired);
CREATE UNIQUE INDEX suppressions_in_force ON public.suppressions USING btree (address_hash, reason) WHERE (lifted_at IS NULL);
CREATE INDEX timeline_deals ON public.timeline USING btree (at) WHERE (event = ANY (ARRAY['deal_opened'::text, 'deal_won'::text]));
CREATE UNIQUE INDEX touches_activity ON public.touches USING btree (activity_id) WHERE (activity_id IS NOT NULL);
CREATE INDEX touches_address ON public.touches USING btree (address_hash, claimed_at) WHERE (claimed_at IS NOT NULL);
CREATE INDEX touches_claimed ON public.touches USING btree (claimed_at) WHERE (claimed_at IS NOT NULL);
CREATE INDEX touches_closed ON public.touches USING btree (closed_at);
CREATE INDEX touches_content ON public.touches USING btree (content_id) INCLUDE (replied_at) WHERE ((state = ANY (ARRAY['sent'::text, 'unknown'::text])) AND (content_id IS NOT NULL));
CREATE INDEX touches_evidence ON public.touches USING btree (evidence_due_at) WHERE (evidence_due_at IS NOT NULL);
CREATE INDEX touches_in_hand ON public.touches USING btree (state, next_look_at) WHERE (state = ANY (ARRAY['composing'::text, 'review'::text, 'sending'::text, 'unknown'::text]));
CREATE INDEX touches_lead ON public.touches USING btree (person_id, "position", claimed_at);
CREATE INDEX touches_next_look ON public.touches USING btree (next_look_at) WHERE (next_look_at IS NOT NULL);
CREATE UNIQUE INDEX touches_one_open ON public.touches USING btree (person_id, channel) WHERE (next_look_at IS NOT NULL);
CREATE INDEX touches_released ON public.touches USING btree (released_on) WHERE (released_on IS NOT NULL);
CREATE INDEX touches_slots ON public.touches USING btree (slot_on) WHERE (slot_on IS NOT NULL);
ALTER TABLE ONLY public.content_uses
    ADD CONSTRAINT content_uses_content_id_fkey FOREIGN KEY (content_id) REFERENCES public.contents(id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.dry_run_addresses
    ADD CONSTRAINT dry_run_addresses_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.enrolments
    ADD CONSTRAINT enrolments_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.leads(person_id);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.senders(id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.leads(person_id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_content_id_fkey FOREIGN KEY (content_id) REFERENCES public.contents(id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.leads(person_id);
ALTER TABLE ONLY public.touches
    ADD CONSTRAINT touches_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.senders(id);
