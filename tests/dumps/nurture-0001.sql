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
	('42edcc2ee1d34a5105a5fa6319aca8b3b7c5fac4e5560a6907673d7f1675ab26', '0001_create_nurture', '2026-12-26 07:01:59.806999');
INSERT INTO public._yoyo_version VALUES
	(2, '2026-12-26 07:01:59.691185');
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES
	(1, 'operator_key', 'operator', 'bb373eb8f902b2db3f5bae5b993dfb28130f4497af85204a68868f828de27d4d', '2027-01-04 10:55:00+00', NULL),
	(2, 'callback_secret', 'callback', '59943cd61b0a66859ee614f5f5919a5bb83a06e8dc339d0cf44e6ac18aa5dede', '2027-01-04 10:55:00+00', NULL),
	(3, 'webhook_secret', 'webhook', 'da33794a0ff5a1514cc08cfd4c64b1aae84659d99956679821075edb44a14653', '2027-01-04 10:55:00+00', NULL);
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
	(26, '2027-01-04 10:55:00+00', 'operator_key', 'ignition', '701a7df1-134b-4942-be11-8633910fe23c', '{"filter_id": null}'),
	(27, '2027-01-04 13:00:00+00', 'infinito', 'policy.change', '3', '{"fields": ["pipedrive.cluster"]}'),
	(28, '2027-01-11 20:55:00+00', 'operator_key', 'lead.erase', '10', '{}');
INSERT INTO public.content_uses VALUES
	(1, 5, '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a'),
	(1, 4, '874a293a-3f2f-4c05-8b7f-1b4a7145897a'),
	(2, 4, 'f23194a6-f2f2-4905-8de2-8881ea239014'),
	(4, 7, '72edc68a-5399-4c84-8145-12b892d217ba'),
	(2, 5, 'bc925ebc-e2b4-4990-98c6-8a2c9673bde2'),
	(5, 7, '7dd6e814-c815-4d6a-bc87-710a4f5cf318'),
	(7, 1, 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149'),
	(4, 9, 'afe52b56-3797-4d2b-897e-10bed3c400e5'),
	(5, 9, '787e767a-9a5b-4f6e-812b-c43a2eb781e9'),
	(3, 5, '2baefc55-7fce-47fa-9a91-b290351fb35a'),
	(7, 3, 'c231e235-b5cc-434b-9406-bbd54a627ab0'),
	(3, 4, '8f37d3a9-ef54-4e15-99f6-3570420d8d54'),
	(9, 10, '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4'),
	(6, 2, 'b04c621a-291e-473d-8388-8d278f8d583f'),
	(6, 3, '9c42a85d-a68d-4d23-bad6-d70cd046c762'),
	(8, 10, '01603e4e-d8c4-4a15-bf68-1011c6aa4059'),
	(8, 12, '26113b8c-3d73-4c2f-8723-a2078a81f30b');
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
	(1, 'email', NULL, '470d071638af69203e36e80596d84a601cea2aa86962f67d3bd30f3d5f0c98dd', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(1, 'whatsapp', NULL, '66730332df42a8a64230a6a84bea35ca1e12295386823633129987fd3667d62e', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(2, 'email', NULL, 'a7ca6780933b8b16bb398041d2a0ea246088b88ef52a0dcee190276f3459245c', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(4, 'email', NULL, '39c9bb789e933112030a33a5867fbbe93fc0238c0ccc05837563c729dd40b9fd', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(2, 'whatsapp', NULL, '448a3c746fea10c2d93619fbe17ebdb046dc9a3534bfa7bee69d5ed0939974af', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(5, 'email', NULL, 'ae439a2d0ad096e3e7c52de7ab8ab75290bb3602f4cbbdded9bd3540a46e9c50', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(7, 'email', NULL, '6781cc3843098a77c6b694db2adf38c9eeadb76263f56c9ecb7fd063c14fe140', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(4, 'whatsapp', NULL, '72052c608d4942eb27099c331117e6ba527abc77b0a4c5274b36463b80594dd7', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(5, 'whatsapp', NULL, '70ff2225d54aa504743dc2e8d91a6d10ec55bf310bddb94db6a32e60bd150b1f', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(3, 'email', NULL, '49c8f71d690976b9ce80721f933f76e4550240dc174bdd0275cc7f40b9cf8ee6', 1, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(7, 'whatsapp', NULL, 'c8c7887d66411c8d048c2fd54e8a5eeab6c2d3e50a5a148ab61e565d14de07be', 0, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(3, 'whatsapp', NULL, '4ac96ff72c9dc4e0c57ba8975cedae80b2a3963c4c8bf4866274579752dd47bf', 1, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(9, 'email', NULL, 'dccd1d0437581b306132f15dd336527f71fdfcad9d76126566e8b157a0847482', 4, NULL, NULL, '2027-01-04', 'nurture', 'reactivation'),
	(6, 'whatsapp', NULL, '41a6f61166248003497d53071f8e813fdf5a2fba5cd58ba03a1f98cef54236df', 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture'),
	(8, 'whatsapp', NULL, '1ecd227ec6d83fab6bfeda1c56fbd80d95ffad3eb9fe6dd23eb1f8219b843211', 5, NULL, NULL, '2027-01-05', 'nurture', 'nurture'),
	(8, 'email', 'hard_bounce', NULL, 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture'),
	(6, 'email', 'opted_out', NULL, 5, NULL, NULL, '2027-01-04', 'nurture', 'nurture');
INSERT INTO public.jobs VALUES
	('8317f170-4da7-4084-9fea-d4886700af96', 'rebooking', '{}', 'done', '{}', '{"done": 0, "total": 0}', NULL, 0, 'rebooking', NULL, NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00'),
	('701a7df1-134b-4942-be11-8633910fe23c', 'ignition', '{"dry_run": false, "filter_id": null}', 'done', '{"page": null, "began": "2027-01-04T10:55:00+00:00", "since": null}', '{"email": {"booked": 10, "binding": null, "waiting": 0, "enrolled": 10, "left_out": {}, "restarted": 0, "finishing_date": "2027-01-04", "already_enrolled": 0}, "stage": "finished", "whatsapp": {"booked": 9, "binding": null, "waiting": 0, "enrolled": 9, "left_out": {"no_contact": {"count": 1, "person_ids": [9]}}, "restarted": 0, "finishing_date": "2027-01-05", "already_enrolled": 0}, "people_read": 10, "activities_read": 10}', NULL, 0, 'ignition:None:False', NULL, NULL, '2027-01-04 10:55:00+00', '2027-01-04 10:55:00+00');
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
	(9, 'present', NULL, 'Eng. Débora Cardoso', 'Eng.', '', NULL, '', 'eng debora cardoso debora.cardoso9@sibipiruna.example.com ', 78, 'debora.cardoso9@sibipiruna.example.com', NULL, 'dccd1d0437581b306132f15dd336527f71fdfcad9d76126566e8b157a0847482', NULL, 'both', 'mensal', NULL, false, 1, 1, 0, '2022-08-08', '2022-08-08', '{}', 5, 5, 'engenheiro', NULL, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 11:00:00+00'),
	(3, 'present', NULL, 'Larissa Cardoso', 'Larissa', '', 503, 'Paineira Empreendimentos', 'larissa cardoso paineira empreendimentos larissa.cardoso3@paineira.example.com +5585990023757', 79, 'larissa.cardoso3@paineira.example.com', '+5585990023757', '49c8f71d690976b9ce80721f933f76e4550240dc174bdd0275cc7f40b9cf8ee6', '4ac96ff72c9dc4e0c57ba8975cedae80b2a3963c4c8bf4866274579752dd47bf', 'both', NULL, 'mensal', false, 1, 2, 0, '2026-09-01', '2026-09-01', '{}', 3, 3, 'incorporador', 6, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 19:00:00+00'),
	(10, 'erased', NULL, '', '', '', NULL, '', '', NULL, NULL, NULL, NULL, NULL, 'both', NULL, NULL, false, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 'present', NULL, 'Fabiana Cardoso', 'Fabiana', '', 501, 'Sapucaia Empreendimentos', 'fabiana cardoso sapucaia empreendimentos fabiana.cardoso1@sapucaia.example.com +5511990007919', 79, 'fabiana.cardoso1@sapucaia.example.com', '+5511990007919', '470d071638af69203e36e80596d84a601cea2aa86962f67d3bd30f3d5f0c98dd', '66730332df42a8a64230a6a84bea35ca1e12295386823633129987fd3667d62e', 'both', NULL, NULL, false, 3, 0, 1, '2025-06-30', '2025-06-30', '{}', 4, 4, 'incorporador', 1, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 13:00:00+00'),
	(2, 'present', NULL, 'Beatriz Duarte', 'Beatriz', '', 502, 'Cambará Incorporadora', 'beatriz duarte cambara incorporadora beatriz.duarte2@cambara.example.com +5562990015838', 78, 'beatriz.duarte2@cambara.example.com', '+5562990015838', 'a7ca6780933b8b16bb398041d2a0ea246088b88ef52a0dcee190276f3459245c', '448a3c746fea10c2d93619fbe17ebdb046dc9a3534bfa7bee69d5ed0939974af', 'both', 'bimestral', NULL, false, 3, 0, 1, '2025-05-30', '2025-05-30', '{}', 4, 4, 'incorporador', 2, NULL, NULL, '2027-01-03 10:55:00+00', '2027-01-11 15:00:00+00'),
	(8, 'present', NULL, 'Lúcia Campos', 'Lúcia', '', 508, 'Tarumã Engenharia', 'lucia campos taruma engenharia lucia.campos8@taruma.example.com +5585990063352', 79, 'lucia.campos8@taruma.example.com', '+5585990063352', '43d4450449754c2cf13dee857e4454e77a1ea24e890f38053463cc333ec060cc', '1ecd227ec6d83fab6bfeda1c56fbd80d95ffad3eb9fe6dd23eb1f8219b843211', 'both', 'mensal', 'semestral', false, 0, 1, 0, '2026-08-20', '2026-08-20', '{}', 1, 1, 'engenheiro', 3, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-04 20:55:00+00'),
	(6, 'present', NULL, 'Vitória Pacheco', 'Vitória', '', 506, 'Sibipiruna Construções', 'vitoria pacheco sibipiruna construcoes vitoria.pacheco6@sibipiruna.example.com +5571990047514', 78, 'vitoria.pacheco6@sibipiruna.example.com', '+5571990047514', '60998f8aa37590fd7fe8f50c13da5f14b2be864c3e9c5b14e0666fe0aa1a4896', '41a6f61166248003497d53071f8e813fdf5a2fba5cd58ba03a1f98cef54236df', 'whatsapp_only', 'bimestral', NULL, false, 0, 0, 1, '2025-06-07', '2025-06-07', '{}', 1, 1, 'construtor', 2, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-06 17:00:00+00'),
	(4, 'present', NULL, 'Larissa Barbosa', 'Larissa', '', 504, 'Baraúna Arquitetura', 'larissa barbosa barauna arquitetura larissa.barbosa4@barauna.example.com +5548990031676', 78, 'larissa.barbosa4@barauna.example.com', '+5548990031676', '39c9bb789e933112030a33a5867fbbe93fc0238c0ccc05837563c729dd40b9fd', '72052c608d4942eb27099c331117e6ba527abc77b0a4c5274b36463b80594dd7', 'both', 'mensal', 'bimestral', false, 3, 1, 0, '2025-07-04', '2025-07-04', '{}', 4, 4, 'arquiteto', 3, '2027-02-03', NULL, '2027-01-03 10:55:00+00', '2027-01-11 15:00:00+00'),
	(7, 'present', NULL, '', '', '', 507, 'Baraúna Construções', 'barauna construcoes joao.barbosa7@barauna.example.com +5571990055433', 79, 'joao.barbosa7@barauna.example.com', '+5571990055433', '6781cc3843098a77c6b694db2adf38c9eeadb76263f56c9ecb7fd063c14fe140', 'c8c7887d66411c8d048c2fd54e8a5eeab6c2d3e50a5a148ab61e565d14de07be', 'both', NULL, 'semestral', false, 3, 1, 0, '2025-05-18', '2025-05-18', '{blank_name}', 4, 4, 'construtor', 5, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 17:00:00+00'),
	(5, 'present', NULL, 'Natália Duarte', 'Natália', '', 505, 'Cambará Arquitetura', 'natalia duarte cambara arquitetura natalia.duarte5@cambara.example.com +5561990039595', 79, 'natalia.duarte5@cambara.example.com', '+5561990039595', 'ae439a2d0ad096e3e7c52de7ab8ab75290bb3602f4cbbdded9bd3540a46e9c50', '70ff2225d54aa504743dc2e8d91a6d10ec55bf310bddb94db6a32e60bd150b1f', 'both', 'bimestral', 'mensal', false, 3, 1, 0, '2026-01-13', '2026-01-13', '{}', 4, 4, 'arquiteto', 4, NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-11 17:00:00+00');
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
	('ses', '01033603db7499e84c6388469560067526dd-000000:Send:', 'Send', '2027-01-04 11:00:00+00'),
	('ses', '01033603db7499e84c6388469560067526dd-000000:Delivery:', 'Delivery', '2027-01-04 11:00:00+00'),
	('chatwoot', '902:saved:sent', 'saved', '2027-01-04 13:00:00+00'),
	('ses', '0103bedac2ee62a44f3d89256e53d81178e8-000000:Send:', 'Send', '2027-01-04 13:00:00+00'),
	('ses', '0103bedac2ee62a44f3d89256e53d81178e8-000000:Delivery:', 'Delivery', '2027-01-04 13:00:00+00'),
	('ses', '0103737c4737626c42788685fd88c24ee66a-000000:Send:', 'Send', '2027-01-04 13:00:00+00'),
	('ses', '0103737c4737626c42788685fd88c24ee66a-000000:Delivery:', 'Delivery', '2027-01-04 13:00:00+00'),
	('pipedrive', 'a62636f5-ee8f-4a4a-9117-cf16e20481ee', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '737119ca-a0a3-4b24-92d3-fd3d95bb2d3e', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '871976e3-88a4-4058-92a1-83629332ba18', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '95b55273-46ac-48e7-be2c-783359d4130c', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '5a0fa703-8acd-4ebd-b0e7-21e38b609dae', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '47572696-2c8f-4723-937f-f4ac3bfefc9e', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', 'dc123460-fdc3-4ece-b2f1-658d35d4a483', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '65d64b8d-8103-4e9d-9135-5aba6cfaf6d5', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '6b279ee3-5098-4582-b382-e0e3e4ade246', 'change.person', '2027-01-04 13:00:00+00'),
	('pipedrive', '25dc469f-b420-4691-8c13-650af9404099', 'change.person', '2027-01-04 13:00:00+00'),
	('chatwoot', '903:saved:sent', 'saved', '2027-01-04 15:00:00+00'),
	('chatwoot', '904:saved:sent', 'saved', '2027-01-04 15:00:00+00'),
	('ses', '0103a2de018884dd494195c1b89d7c869f20-000000:Send:', 'Send', '2027-01-04 15:00:00+00'),
	('ses', '0103a2de018884dd494195c1b89d7c869f20-000000:Delivery:', 'Delivery', '2027-01-04 15:00:00+00'),
	('ses', '01038a429859b8bb48679e07077c2285bf74-000000:Send:', 'Send', '2027-01-04 15:00:00+00'),
	('ses', '01038a429859b8bb48679e07077c2285bf74-000000:Delivery:', 'Delivery', '2027-01-04 15:00:00+00'),
	('chatwoot', '905:reply', 'reply', '2027-01-04 15:00:00+00'),
	('chatwoot', '906:saved:sent', 'saved', '2027-01-04 17:00:00+00'),
	('chatwoot', '907:saved:sent', 'saved', '2027-01-04 17:00:00+00'),
	('ses', '0103ced2843dfb0c4b1a8eddab199c78046a-000000:Send:', 'Send', '2027-01-04 17:00:00+00'),
	('ses', '0103ced2843dfb0c4b1a8eddab199c78046a-000000:Delivery:', 'Delivery', '2027-01-04 17:00:00+00'),
	('ses', '01031a80bdc1a47a4b3e9c361d7bd8dc8b68-000000:Send:', 'Send', '2027-01-04 17:00:00+00'),
	('ses', '01031a80bdc1a47a4b3e9c361d7bd8dc8b68-000000:Delivery:', 'Delivery', '2027-01-04 17:00:00+00'),
	('chatwoot', '908:saved:sent', 'saved', '2027-01-04 19:00:00+00'),
	('chatwoot', '909:saved:sent', 'saved', '2027-01-04 19:00:00+00'),
	('ses', '0103fab067ab40b34d76b5e77403464dd702-000000:Send:', 'Send', '2027-01-04 19:00:00+00'),
	('ses', '0103fab067ab40b34d76b5e77403464dd702-000000:Delivery:', 'Delivery', '2027-01-04 19:00:00+00'),
	('ses', '0103a08acd8c9de74cd09ef3aa9abbe64abe-000000:Send:', 'Send', '2027-01-04 19:00:00+00'),
	('ses', '0103a08acd8c9de74cd09ef3aa9abbe64abe-000000:Delivery:', 'Delivery', '2027-01-04 19:00:00+00'),
	('ses', '0103489cdf60e8af48dea0307872be1cd735-000000:Send:', 'Send', '2027-01-04 20:55:00+00'),
	('ses', '0103489cdf60e8af48dea0307872be1cd735-000000:Delivery:', 'Delivery', '2027-01-04 20:55:00+00'),
	('chatwoot', '910:saved:sent', 'saved', '2027-01-05 11:00:00+00'),
	('ses', '0103489cdf60e8af48dea0307872be1cd735-000000:Bounce:0e94b208-65dc-4374-858d-2a157d7a1d95', 'Bounce', '2027-01-05 15:00:00+00'),
	('pipedrive', 'ca6029ea-9a88-47b9-9af6-7be7a954e8ed', 'change.person', '2027-01-06 17:00:00+00'),
	('chatwoot', '911:reply', 'reply', '2027-01-07 15:00:00+00'),
	('pipedrive', 'cad57f03-9d47-44bf-8e6c-94203590a6e3', 'change.person', '2027-01-07 17:00:00+00');
INSERT INTO public.replies OVERRIDING SYSTEM VALUE VALUES
	(1, 4, 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', 'human', 'Oi! Temos uma obra começando no mês que vem. Pode me ligar amanhã?', '2027-01-04 15:00:00+00');
INSERT INTO public.senders OVERRIDING SYSTEM VALUE VALUES
	(4, 'Vendas4', 'bridge', 4, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 15:00:00+00', '2027-01-04', 1),
	(5, 'Vendas5', 'bridge', 5, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 17:00:00+00', '2027-01-04', 1),
	(6, 'Vendas6', 'bridge', 6, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 17:00:00+00', '2027-01-04', 1),
	(1, 'Vendas1', 'bridge', 1, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 19:00:00+00', '2027-01-04', 2),
	(2, 'Vendas2', 'bridge', 2, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-04 19:00:00+00', '2027-01-04', 2),
	(3, 'Vendas3', 'bridge', 3, NULL, NULL, NULL, 30, 120, NULL, NULL, NULL, NULL, false, '2027-01-05 11:00:00+00', '2027-01-05', 1);
INSERT INTO public.suppressions OVERRIDING SYSTEM VALUE VALUES
	(1, '43d4450449754c2cf13dee857e4454e77a1ea24e890f38053463cc333ec060cc', 'email', 'hard_bounce', 'ses', '2027-01-05 15:00:00+00', NULL, NULL),
	(2, '60998f8aa37590fd7fe8f50c13da5f14b2be864c3e9c5b14e0666fe0aa1a4896', 'email', 'opted_out', 'link', '2027-01-06 15:00:00+00', NULL, NULL),
	(3, '73a91ffc79fc013acc68f691726f10d4acb0c1899436db075a5f7ff0aefb433d', 'whatsapp', 'opted_out', 'stop_word', '2027-01-07 15:00:00+00', NULL, NULL),
	(4, '5b49251699f1340f995713efbea4599a712fd1bea5e0c01b8a724067116ee42c', 'email', 'erased', 'erasure', '2027-01-11 20:55:00+00', NULL, NULL),
	(5, '73a91ffc79fc013acc68f691726f10d4acb0c1899436db075a5f7ff0aefb433d', 'whatsapp', 'erased', 'erasure', '2027-01-11 20:55:00+00', NULL, NULL);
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
	(1, 22, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', '{"due_date": "2027-01-04"}'),
	(2, 23, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'f23194a6-f2f2-4905-8de2-8881ea239014', '{"due_date": "2027-01-04"}'),
	(4, 24, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '72edc68a-5399-4c84-8145-12b892d217ba', '{"due_date": "2027-01-04"}'),
	(5, 25, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '7dd6e814-c815-4d6a-bc87-710a4f5cf318', '{"due_date": "2027-01-04"}'),
	(7, 26, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', '{"due_date": "2027-01-04"}'),
	(3, 27, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '2baefc55-7fce-47fa-9a91-b290351fb35a', '{"due_date": "2027-01-04"}'),
	(9, 29, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', '{"due_date": "2027-01-04"}'),
	(6, 30, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', 'b04c621a-291e-473d-8388-8d278f8d583f', '{"due_date": "2027-01-04"}'),
	(8, 31, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', '{"due_date": "2027-01-04"}'),
	(1, 32, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '874a293a-3f2f-4c05-8b7f-1b4a7145897a', '{"due_date": "2027-01-04"}'),
	(2, 33, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', 'bc925ebc-e2b4-4990-98c6-8a2c9673bde2', '{"due_date": "2027-01-04"}'),
	(4, 34, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', '{"due_date": "2027-01-04"}'),
	(5, 35, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '787e767a-9a5b-4f6e-812b-c43a2eb781e9', '{"due_date": "2027-01-04"}'),
	(7, 36, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', 'c231e235-b5cc-434b-9406-bbd54a627ab0', '{"due_date": "2027-01-04"}'),
	(3, 37, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '8f37d3a9-ef54-4e15-99f6-3570420d8d54', '{"due_date": "2027-01-04"}'),
	(6, 39, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '9c42a85d-a68d-4d23-bad6-d70cd046c762', '{"due_date": "2027-01-04"}'),
	(8, 40, '2027-01-04 10:55:00+00', 'scheduled', 'first_touch', 'whatsapp', '26113b8c-3d73-4c2f-8723-a2078a81f30b', '{"due_date": "2027-01-05"}'),
	(1, 41, '2027-01-04 11:00:00+00', 'composing', 'released', 'email', '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', NULL),
	(1, 42, '2027-01-04 11:00:00+00', 'ready', 'drafted', 'email', '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', '{"writer": "template", "content_id": 5}'),
	(1, 43, '2027-01-04 11:00:00+00', 'composing', 'released', 'whatsapp', '874a293a-3f2f-4c05-8b7f-1b4a7145897a', NULL),
	(1, 44, '2027-01-04 11:00:00+00', 'ready', 'drafted', 'whatsapp', '874a293a-3f2f-4c05-8b7f-1b4a7145897a', '{"writer": "template", "content_id": 4}'),
	(1, 45, '2027-01-04 11:00:00+00', 'sending', 'gate_passed', 'email', '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', NULL),
	(1, 46, '2027-01-04 11:00:00+00', 'sent', 'accepted', 'email', '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', NULL),
	(1, 47, '2027-01-04 11:00:00+00', 'scheduled', 'next_in_cadence', 'email', '06cc3015-5b57-4f40-a3cc-4f83d430706d', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(1, 48, '2027-01-04 11:00:00+00', 'sending', 'gate_passed', 'whatsapp', '874a293a-3f2f-4c05-8b7f-1b4a7145897a', '{"sender": "Vendas1"}'),
	(1, 49, '2027-01-04 11:00:00+00', 'sent', 'accepted', 'whatsapp', '874a293a-3f2f-4c05-8b7f-1b4a7145897a', NULL),
	(1, 50, '2027-01-04 11:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'd511260d-6eea-4553-b426-3c5207cea10e', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(1, 51, '2027-01-04 11:00:00+00', 'delivery', NULL, 'email', '8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', '{"status": "delivered"}'),
	(2, 52, '2027-01-04 13:00:00+00', 'composing', 'released', 'email', 'f23194a6-f2f2-4905-8de2-8881ea239014', NULL),
	(2, 53, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'email', 'f23194a6-f2f2-4905-8de2-8881ea239014', '{"writer": "template", "content_id": 4}'),
	(4, 54, '2027-01-04 13:00:00+00', 'composing', 'released', 'email', '72edc68a-5399-4c84-8145-12b892d217ba', NULL);
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(4, 55, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'email', '72edc68a-5399-4c84-8145-12b892d217ba', '{"writer": "template", "content_id": 7}'),
	(2, 56, '2027-01-04 13:00:00+00', 'composing', 'released', 'whatsapp', 'bc925ebc-e2b4-4990-98c6-8a2c9673bde2', NULL),
	(2, 57, '2027-01-04 13:00:00+00', 'ready', 'drafted', 'whatsapp', 'bc925ebc-e2b4-4990-98c6-8a2c9673bde2', '{"writer": "template", "content_id": 5}'),
	(2, 58, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'email', 'f23194a6-f2f2-4905-8de2-8881ea239014', NULL),
	(2, 59, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'email', 'f23194a6-f2f2-4905-8de2-8881ea239014', NULL),
	(2, 60, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'b5719b35-945c-4072-9a51-ecab77fddf47', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(4, 61, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'email', '72edc68a-5399-4c84-8145-12b892d217ba', NULL),
	(4, 62, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'email', '72edc68a-5399-4c84-8145-12b892d217ba', NULL),
	(4, 63, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'email', '93868dd0-71f1-40b0-909e-5960dde56d1e', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(2, 64, '2027-01-04 13:00:00+00', 'sending', 'gate_passed', 'whatsapp', 'bc925ebc-e2b4-4990-98c6-8a2c9673bde2', '{"sender": "Vendas2"}'),
	(2, 65, '2027-01-04 13:00:00+00', 'sent', 'accepted', 'whatsapp', 'bc925ebc-e2b4-4990-98c6-8a2c9673bde2', NULL),
	(2, 66, '2027-01-04 13:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '8ce4e673-901b-47d8-beab-766808eaa6f2', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(2, 67, '2027-01-04 13:00:00+00', 'delivery', NULL, 'email', 'f23194a6-f2f2-4905-8de2-8881ea239014', '{"status": "delivered"}'),
	(4, 68, '2027-01-04 13:00:00+00', 'delivery', NULL, 'email', '72edc68a-5399-4c84-8145-12b892d217ba', '{"status": "delivered"}'),
	(5, 69, '2027-01-04 15:00:00+00', 'composing', 'released', 'email', '7dd6e814-c815-4d6a-bc87-710a4f5cf318', NULL),
	(5, 70, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'email', '7dd6e814-c815-4d6a-bc87-710a4f5cf318', '{"writer": "template", "content_id": 7}'),
	(7, 71, '2027-01-04 15:00:00+00', 'composing', 'released', 'email', 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', NULL),
	(7, 72, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'email', 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', '{"writer": "template", "content_id": 1}'),
	(4, 73, '2027-01-04 15:00:00+00', 'composing', 'released', 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', NULL),
	(4, 74, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', '{"writer": "template", "content_id": 9}'),
	(5, 75, '2027-01-04 15:00:00+00', 'composing', 'released', 'whatsapp', '787e767a-9a5b-4f6e-812b-c43a2eb781e9', NULL),
	(5, 76, '2027-01-04 15:00:00+00', 'ready', 'drafted', 'whatsapp', '787e767a-9a5b-4f6e-812b-c43a2eb781e9', '{"writer": "template", "content_id": 9}'),
	(3, 95, '2027-01-04 17:00:00+00', 'composing', 'released', 'email', '2baefc55-7fce-47fa-9a91-b290351fb35a', NULL),
	(3, 96, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'email', '2baefc55-7fce-47fa-9a91-b290351fb35a', '{"writer": "template", "content_id": 5}'),
	(7, 99, '2027-01-04 17:00:00+00', 'composing', 'released', 'whatsapp', 'c231e235-b5cc-434b-9406-bbd54a627ab0', NULL),
	(7, 100, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'whatsapp', 'c231e235-b5cc-434b-9406-bbd54a627ab0', '{"writer": "template", "content_id": 3}'),
	(3, 101, '2027-01-04 17:00:00+00', 'composing', 'released', 'whatsapp', '8f37d3a9-ef54-4e15-99f6-3570420d8d54', NULL),
	(3, 102, '2027-01-04 17:00:00+00', 'ready', 'drafted', 'whatsapp', '8f37d3a9-ef54-4e15-99f6-3570420d8d54', '{"writer": "template", "content_id": 4}'),
	(9, 117, '2027-01-04 19:00:00+00', 'composing', 'released', 'email', '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', NULL),
	(9, 118, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'email', '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', '{"writer": "template", "content_id": 10}'),
	(6, 119, '2027-01-04 19:00:00+00', 'composing', 'released', 'email', 'b04c621a-291e-473d-8388-8d278f8d583f', NULL),
	(6, 120, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'email', 'b04c621a-291e-473d-8388-8d278f8d583f', '{"writer": "template", "content_id": 2}'),
	(6, 123, '2027-01-04 19:00:00+00', 'composing', 'released', 'whatsapp', '9c42a85d-a68d-4d23-bad6-d70cd046c762', NULL),
	(6, 124, '2027-01-04 19:00:00+00', 'ready', 'drafted', 'whatsapp', '9c42a85d-a68d-4d23-bad6-d70cd046c762', '{"writer": "template", "content_id": 3}'),
	(8, 139, '2027-01-04 20:55:00+00', 'composing', 'released', 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', NULL),
	(8, 140, '2027-01-04 20:55:00+00', 'ready', 'drafted', 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', '{"writer": "template", "content_id": 10}'),
	(8, 145, '2027-01-05 11:00:00+00', 'composing', 'released', 'whatsapp', '26113b8c-3d73-4c2f-8723-a2078a81f30b', NULL),
	(8, 146, '2027-01-05 11:00:00+00', 'ready', 'drafted', 'whatsapp', '26113b8c-3d73-4c2f-8723-a2078a81f30b', '{"writer": "template", "content_id": 12}'),
	(5, 77, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'email', '7dd6e814-c815-4d6a-bc87-710a4f5cf318', NULL),
	(5, 78, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'email', '7dd6e814-c815-4d6a-bc87-710a4f5cf318', NULL),
	(5, 79, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'fe6803b5-7835-4bf5-b20e-c93bb6a60d58', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(7, 80, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'email', 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', NULL),
	(7, 81, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'email', 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', NULL),
	(7, 82, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'email', '5b981326-f085-4bef-867c-f66db4612251', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-18"}'),
	(4, 83, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', '{"sender": "Vendas3"}'),
	(4, 84, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', NULL),
	(4, 85, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'd8eb40f3-6d88-4cf6-83c8-036e05bf32db', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(5, 86, '2027-01-04 15:00:00+00', 'sending', 'gate_passed', 'whatsapp', '787e767a-9a5b-4f6e-812b-c43a2eb781e9', '{"sender": "Vendas4"}'),
	(5, 87, '2027-01-04 15:00:00+00', 'sent', 'accepted', 'whatsapp', '787e767a-9a5b-4f6e-812b-c43a2eb781e9', NULL),
	(5, 88, '2027-01-04 15:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '91788caf-7127-4aa6-8c53-a61463277fe4', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}');
INSERT INTO public.timeline OVERRIDING SYSTEM VALUE VALUES
	(3, 103, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'email', '2baefc55-7fce-47fa-9a91-b290351fb35a', NULL),
	(3, 104, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'email', '2baefc55-7fce-47fa-9a91-b290351fb35a', NULL),
	(3, 105, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'f677c17e-f367-4de6-9850-a0dfc924e49b', '{"kind": "reactivation", "cluster": 3, "due_date": "2027-01-25"}'),
	(7, 109, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'whatsapp', 'c231e235-b5cc-434b-9406-bbd54a627ab0', '{"sender": "Vendas5"}'),
	(7, 110, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'whatsapp', 'c231e235-b5cc-434b-9406-bbd54a627ab0', NULL),
	(7, 111, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'ee4ac868-bb35-46f0-9b45-fbdc04416401', '{"kind": "reactivation", "cluster": 4, "due_date": "2027-01-22"}'),
	(3, 112, '2027-01-04 17:00:00+00', 'sending', 'gate_passed', 'whatsapp', '8f37d3a9-ef54-4e15-99f6-3570420d8d54', '{"sender": "Vendas6"}'),
	(3, 113, '2027-01-04 17:00:00+00', 'sent', 'accepted', 'whatsapp', '8f37d3a9-ef54-4e15-99f6-3570420d8d54', NULL),
	(3, 114, '2027-01-04 17:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', 'f90863b9-b9f9-45d4-a999-4ec2f954c858', '{"kind": "reactivation", "cluster": 3, "due_date": "2027-02-03"}'),
	(9, 125, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'email', '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', NULL),
	(9, 126, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'email', '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', NULL),
	(9, 127, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'email', '747afbda-84fd-46e2-a3fd-685ff694648e', '{"kind": "reactivation", "cluster": 5, "due_date": "2027-02-03"}'),
	(6, 128, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'email', 'b04c621a-291e-473d-8388-8d278f8d583f', NULL),
	(6, 129, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'email', 'b04c621a-291e-473d-8388-8d278f8d583f', NULL),
	(6, 130, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'email', 'fd28e6b8-778a-47c0-8177-3abdd4b61dc8', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(6, 134, '2027-01-04 19:00:00+00', 'sending', 'gate_passed', 'whatsapp', '9c42a85d-a68d-4d23-bad6-d70cd046c762', '{"sender": "Vendas2"}'),
	(6, 135, '2027-01-04 19:00:00+00', 'sent', 'accepted', 'whatsapp', '9c42a85d-a68d-4d23-bad6-d70cd046c762', NULL),
	(6, 136, '2027-01-04 19:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '488605da-e2a3-4b03-a2c2-feed622c7ff8', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(8, 141, '2027-01-04 20:55:00+00', 'sending', 'gate_passed', 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', NULL),
	(8, 142, '2027-01-04 20:55:00+00', 'sent', 'accepted', 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', NULL),
	(8, 143, '2027-01-04 20:55:00+00', 'scheduled', 'next_in_cadence', 'email', '5a69a01c-c218-463f-b567-81f00c46695b', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(8, 147, '2027-01-05 11:00:00+00', 'sending', 'gate_passed', 'whatsapp', '26113b8c-3d73-4c2f-8723-a2078a81f30b', '{"sender": "Vendas3"}'),
	(8, 148, '2027-01-05 11:00:00+00', 'sent', 'accepted', 'whatsapp', '26113b8c-3d73-4c2f-8723-a2078a81f30b', NULL),
	(8, 149, '2027-01-05 11:00:00+00', 'scheduled', 'next_in_cadence', 'whatsapp', '73ebc011-7022-47e5-b2bc-b299ddf5584a', '{"kind": "nurture", "cluster": 1, "due_date": "2027-07-05"}'),
	(5, 89, '2027-01-04 15:00:00+00', 'delivery', NULL, 'email', '7dd6e814-c815-4d6a-bc87-710a4f5cf318', '{"status": "delivered"}'),
	(7, 90, '2027-01-04 15:00:00+00', 'delivery', NULL, 'email', 'a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', '{"status": "delivered"}'),
	(4, 91, '2027-01-04 15:00:00+00', 'replied', NULL, 'whatsapp', 'afe52b56-3797-4d2b-897e-10bed3c400e5', '{"nature": "human"}'),
	(4, 92, '2027-01-04 15:00:00+00', 'held', 'held', NULL, NULL, '{"by": "a reply", "until": "2027-02-03"}'),
	(4, 93, '2027-01-04 15:00:00+00', 'scheduled', 'held', 'email', '93868dd0-71f1-40b0-909e-5960dde56d1e', '{"due_date": "2027-02-03"}'),
	(4, 94, '2027-01-04 15:00:00+00', 'scheduled', 'held', 'whatsapp', 'd8eb40f3-6d88-4cf6-83c8-036e05bf32db', '{"due_date": "2027-02-03"}'),
	(3, 115, '2027-01-04 17:00:00+00', 'delivery', NULL, 'email', '2baefc55-7fce-47fa-9a91-b290351fb35a', '{"status": "delivered"}'),
	(9, 137, '2027-01-04 19:00:00+00', 'delivery', NULL, 'email', '96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', '{"status": "delivered"}'),
	(6, 138, '2027-01-04 19:00:00+00', 'delivery', NULL, 'email', 'b04c621a-291e-473d-8388-8d278f8d583f', '{"status": "delivered"}'),
	(8, 144, '2027-01-04 20:55:00+00', 'delivery', NULL, 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', '{"status": "delivered"}'),
	(8, 150, '2027-01-05 15:00:00+00', 'suppressed', 'hard_bounce', 'email', NULL, '{"source": "ses"}'),
	(8, 151, '2027-01-05 15:00:00+00', 'cancelled', 'hard_bounce', 'email', '5a69a01c-c218-463f-b567-81f00c46695b', NULL),
	(8, 152, '2027-01-05 15:00:00+00', 'delivery', NULL, 'email', '01603e4e-d8c4-4a15-bf68-1011c6aa4059', '{"status": "bounced"}'),
	(6, 153, '2027-01-06 15:00:00+00', 'opted_out', 'opted_out', 'email', NULL, '{"source": "link"}'),
	(6, 154, '2027-01-06 15:00:00+00', 'cancelled', 'opted_out', 'email', 'fd28e6b8-778a-47c0-8177-3abdd4b61dc8', NULL),
	(6, 155, '2027-01-06 17:00:00+00', 'consent_written', NULL, 'email', NULL, '{"after": "whatsapp_only", "before": "both"}'),
	(6, 156, '2027-01-06 17:00:00+00', 'consent_changed', NULL, NULL, NULL, '{"after": "whatsapp_only", "before": "both"}');
INSERT INTO public.touches OVERRIDING SYSTEM VALUE VALUES
	('8bd73e57-4103-4f97-b1bd-b3b8e077ff4a', 1, 1, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 11:00:00+00', 5, 'O que acelera as vendas no lançamento', 'Olá, Fabiana, fica aqui uma sugestão: o material “O que acelera as vendas no lançamento”. Esse assunto está entre as suas prioridades?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 11:00:00+00', '470d071638af69203e36e80596d84a601cea2aa86962f67d3bd30f3d5f0c98dd', NULL, NULL, '2027-01-04 11:00:00+00', '2027-01-04', '01033603db7499e84c6388469560067526dd-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 11:00:00+00', 70011, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 11:00:00+00'),
	('06cc3015-5b57-4f40-a3cc-4f83d430706d', 20, 1, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 11:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70030, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 11:00:00+00'),
	('d511260d-6eea-4553-b426-3c5207cea10e', 21, 1, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 11:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70031, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 11:00:00+00'),
	('72edc68a-5399-4c84-8145-12b892d217ba', 3, 4, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 7, 'Separei para você: BIM em escritórios pequenos', 'Oi, Larissa, separei o material “BIM em escritórios pequenos” pensando no seu dia a dia. Esse assunto está entre as suas prioridades?', 'https://blog.example.com/bim-em-escritorios-pequenos?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', '39c9bb789e933112030a33a5867fbbe93fc0238c0ccc05837563c729dd40b9fd', NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-04', '0103737c4737626c42788685fd88c24ee66a-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 13:00:00+00', 70014, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('f23194a6-f2f2-4905-8de2-8881ea239014', 2, 2, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 4, 'Vale conferir: Estudo de viabilidade antes de comprar o terreno', 'Oi, Beatriz, o material “Estudo de viabilidade antes de comprar o terreno” é uma boa pedida para quem trabalha com incorporação. Aproveitando, vocês estão com alguma obra em andamento?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', 'a7ca6780933b8b16bb398041d2a0ea246088b88ef52a0dcee190276f3459245c', NULL, NULL, '2027-01-04 13:00:00+00', '2027-01-04', '0103bedac2ee62a44f3d89256e53d81178e8-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 13:00:00+00', 70013, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('b5719b35-945c-4072-9a51-ecab77fddf47', 22, 2, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 13:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70032, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 13:00:00+00'),
	('8ce4e673-901b-47d8-beab-766808eaa6f2', 24, 2, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 13:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70034, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 13:00:00+00'),
	('93868dd0-71f1-40b0-909e-5960dde56d1e', 23, 4, 'email', 'reactivation', 4, 'scheduled', 'held', '2027-02-03', NULL, '2027-01-04 13:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70033, 'nutricao_email', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('b04c621a-291e-473d-8388-8d278f8d583f', 9, 6, 'email', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 2, 'Uma sugestão: Cinco erros que estouram o orçamento da obra', 'Oi, Vitória, vi o material “Cinco erros que estouram o orçamento da obra” e achei que valia compartilhar. Esse tema aparece em algum projeto atual?', 'https://blog.example.com/orcamento-de-obra?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', '60998f8aa37590fd7fe8f50c13da5f14b2be864c3e9c5b14e0666fe0aa1a4896', NULL, NULL, '2027-01-04 19:00:00+00', '2027-01-04', '0103a08acd8c9de74cd09ef3aa9abbe64abe-000000', 'delivered', NULL, NULL, '2027-01-06 15:00:00+00', '2027-01-04 19:00:00+00', 70020, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('26113b8c-3d73-4c2f-8723-a2078a81f30b', 19, 8, 'whatsapp', 'nurture', 1, 'sent', 'accepted', '2027-01-05', '2027-01-05', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-05 11:00:00+00', 12, NULL, 'Lúcia, o material “Sondagem e escolha da fundação” pode render uma boa conversa na Tarumã Engenharia. Aproveitando, quando começa a sua próxima obra?', 'https://blog.example.com/escolha-da-fundacao?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-05 11:00:00+00', '1ecd227ec6d83fab6bfeda1c56fbd80d95ffad3eb9fe6dd23eb1f8219b843211', 3, 9, '2027-01-05 11:00:00+00', '2027-01-05', '910', NULL, '2027-01-12 11:00:00+00', NULL, NULL, '2027-01-05 11:00:00+00', 70029, 'nutricao_whatsapp', '2027-01-05', true, NULL, '2027-01-05 11:00:00+00'),
	('874a293a-3f2f-4c05-8b7f-1b4a7145897a', 11, 1, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 11:00:00+00', 4, NULL, 'Olá, Fabiana, tenho indicado o material “Estudo de viabilidade antes de comprar o terreno” para quem trabalha com incorporação. Aproveitando, o que mais tem dado dor de cabeça nas obras?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 11:00:00+00', '66730332df42a8a64230a6a84bea35ca1e12295386823633129987fd3667d62e', 1, 1, '2027-01-04 11:00:00+00', '2027-01-04', '901', NULL, NULL, NULL, NULL, '2027-01-04 11:00:00+00', 70012, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 11:00:00+00'),
	('bc925ebc-e2b4-4990-98c6-8a2c9673bde2', 12, 2, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 13:00:00+00', 5, NULL, 'Oi, Beatriz, lembrei de você quando vi o material “O que acelera as vendas no lançamento”. Tem a ver com alguma obra de vocês?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 13:00:00+00', '448a3c746fea10c2d93619fbe17ebdb046dc9a3534bfa7bee69d5ed0939974af', 2, 2, '2027-01-04 13:00:00+00', '2027-01-04', '902', NULL, NULL, NULL, NULL, '2027-01-04 13:00:00+00', 70022, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 13:00:00+00'),
	('afe52b56-3797-4d2b-897e-10bed3c400e5', 13, 4, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 9, NULL, 'Larissa, o material “Compatibilização de projetos sem retrabalho” costuma interessar a quem trabalha com arquitetura. Por falar nisso, em que projeto você está agora?', 'https://blog.example.com/compatibilizacao?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '72052c608d4942eb27099c331117e6ba527abc77b0a4c5274b36463b80594dd7', 3, 3, '2027-01-04 15:00:00+00', '2027-01-04', '903', NULL, NULL, '2027-01-04 15:00:00+00', NULL, '2027-01-04 15:00:00+00', 70023, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('c231e235-b5cc-434b-9406-bbd54a627ab0', 15, 7, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 3, NULL, 'Oi, achei que você ia gostar de ver o material “Cronograma físico-financeiro na prática”. Na prática, qual é a maior dificuldade nesse tema?', 'https://blog.example.com/cronograma-fisico-financeiro?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', 'c8c7887d66411c8d048c2fd54e8a5eeab6c2d3e50a5a148ab61e565d14de07be', 5, 5, '2027-01-04 17:00:00+00', '2027-01-04', '906', NULL, NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70025, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('a0ddb8b7-5ecc-4b62-9c87-5a6b37191149', 5, 7, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 1, 'Separei para você: Como reduzir o desperdício no canteiro', 'Oi, vi o material “Como reduzir o desperdício no canteiro” e achei que valia compartilhar. Esse tema aparece em algum projeto atual?', 'https://blog.example.com/desperdicio-no-canteiro?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '6781cc3843098a77c6b694db2adf38c9eeadb76263f56c9ecb7fd063c14fe140', NULL, NULL, '2027-01-04 15:00:00+00', '2027-01-04', '01038a429859b8bb48679e07077c2285bf74-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70016, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('9c42a85d-a68d-4d23-bad6-d70cd046c762', 18, 6, 'whatsapp', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 3, NULL, 'Oi, Vitória, achei que você ia gostar de ver o material “Cronograma físico-financeiro na prática”. Qual é o seu maior desafio nessa área?', 'https://blog.example.com/cronograma-fisico-financeiro?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', '41a6f61166248003497d53071f8e813fdf5a2fba5cd58ba03a1f98cef54236df', 2, 8, '2027-01-04 19:00:00+00', '2027-01-04', '909', NULL, NULL, NULL, NULL, '2027-01-04 19:00:00+00', 70028, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('787e767a-9a5b-4f6e-812b-c43a2eb781e9', 14, 5, 'whatsapp', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 9, NULL, 'Olá, Natália, separei o material “Compatibilização de projetos sem retrabalho” pensando no seu dia a dia. Posso ligar depois para saber o que você achou?', 'https://blog.example.com/compatibilizacao?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', '70ff2225d54aa504743dc2e8d91a6d10ec55bf310bddb94db6a32e60bd150b1f', 4, 4, '2027-01-04 15:00:00+00', '2027-01-04', '904', NULL, NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70024, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('8f37d3a9-ef54-4e15-99f6-3570420d8d54', 16, 3, 'whatsapp', 'nurture', 3, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 4, NULL, 'Olá, Larissa, fica aqui uma sugestão: o material “Estudo de viabilidade antes de comprar o terreno”. Quer trocar uma ideia sobre o seu caso?', 'https://blog.example.com/estudo-de-viabilidade?utm_source=conteudo-infinito&utm_medium=whatsapp&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', '4ac96ff72c9dc4e0c57ba8975cedae80b2a3963c4c8bf4866274579752dd47bf', 6, 6, '2027-01-04 17:00:00+00', '2027-01-04', '907', NULL, NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70026, 'nutricao_whatsapp', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('2baefc55-7fce-47fa-9a91-b290351fb35a', 6, 3, 'email', 'nurture', 3, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 17:00:00+00', 5, 'Vale conferir: O que acelera as vendas no lançamento', 'Larissa, queria compartilhar com você o material “O que acelera as vendas no lançamento”. Se fizer sentido, vamos conversar a respeito?', 'https://blog.example.com/vendas-no-lancamento?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 17:00:00+00', '49c8f71d690976b9ce80721f933f76e4550240dc174bdd0275cc7f40b9cf8ee6', NULL, NULL, '2027-01-04 17:00:00+00', '2027-01-04', '0103ced2843dfb0c4b1a8eddab199c78046a-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 17:00:00+00', 70017, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 17:00:00+00'),
	('7dd6e814-c815-4d6a-bc87-710a4f5cf318', 4, 5, 'email', 'nurture', 4, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 15:00:00+00', 7, 'BIM em escritórios pequenos', 'Natália, o material “BIM em escritórios pequenos” costuma interessar a quem trabalha com arquitetura. Isso entra nos seus planos para os próximos meses?', 'https://blog.example.com/bim-em-escritorios-pequenos?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 15:00:00+00', 'ae439a2d0ad096e3e7c52de7ab8ab75290bb3602f4cbbdded9bd3540a46e9c50', NULL, NULL, '2027-01-04 15:00:00+00', '2027-01-04', '0103a2de018884dd494195c1b89d7c869f20-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 15:00:00+00', 70015, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 15:00:00+00'),
	('fe6803b5-7835-4bf5-b20e-c93bb6a60d58', 25, 5, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 15:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70035, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 15:00:00+00'),
	('5b981326-f085-4bef-867c-f66db4612251', 26, 7, 'email', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-18', NULL, '2027-01-04 15:00:00+00', '2027-01-18 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70036, 'nutricao_email', '2027-01-18', false, NULL, '2027-01-04 15:00:00+00'),
	('91788caf-7127-4aa6-8c53-a61463277fe4', 28, 5, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 15:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70038, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 15:00:00+00'),
	('747afbda-84fd-46e2-a3fd-685ff694648e', 33, 9, 'email', 'reactivation', 5, 'scheduled', 'next_in_cadence', '2027-02-03', NULL, '2027-01-04 19:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70044, 'nutricao_email', '2027-02-03', false, NULL, '2027-01-04 19:00:00+00'),
	('ee4ac868-bb35-46f0-9b45-fbdc04416401', 31, 7, 'whatsapp', 'reactivation', 4, 'scheduled', 'next_in_cadence', '2027-01-22', NULL, '2027-01-04 17:00:00+00', '2027-01-22 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70040, 'nutricao_whatsapp', '2027-01-22', false, NULL, '2027-01-04 17:00:00+00'),
	('f677c17e-f367-4de6-9850-a0dfc924e49b', 29, 3, 'email', 'reactivation', 3, 'scheduled', 'next_in_cadence', '2027-01-25', NULL, '2027-01-04 17:00:00+00', '2027-01-25 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70041, 'nutricao_email', '2027-01-25', false, NULL, '2027-01-04 17:00:00+00'),
	('d8eb40f3-6d88-4cf6-83c8-036e05bf32db', 27, 4, 'whatsapp', 'reactivation', 4, 'scheduled', 'held', '2027-02-03', NULL, '2027-01-04 15:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70037, 'nutricao_whatsapp', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('f90863b9-b9f9-45d4-a999-4ec2f954c858', 32, 3, 'whatsapp', 'reactivation', 3, 'scheduled', 'next_in_cadence', '2027-02-03', NULL, '2027-01-04 17:00:00+00', '2027-02-03 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70043, 'nutricao_whatsapp', '2027-02-03', false, NULL, '2027-01-04 17:00:00+00'),
	('96ee155f-9551-4107-a9e0-0fa5f1f9b9f4', 8, 9, 'email', 'nurture', 5, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 19:00:00+00', 10, 'Separei para você: Norma de desempenho no dia a dia', 'Oi, Débora, estou passando para indicar o material “Norma de desempenho no dia a dia”. Esse assunto pesa no dia a dia de vocês?', 'https://blog.example.com/norma-de-desempenho?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 19:00:00+00', 'dccd1d0437581b306132f15dd336527f71fdfcad9d76126566e8b157a0847482', NULL, NULL, '2027-01-04 19:00:00+00', '2027-01-04', '0103fab067ab40b34d76b5e77403464dd702-000000', 'delivered', NULL, NULL, NULL, '2027-01-04 19:00:00+00', 70019, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 19:00:00+00'),
	('488605da-e2a3-4b03-a2c2-feed622c7ff8', 36, 6, 'whatsapp', 'nurture', 1, 'scheduled', 'next_in_cadence', '2027-07-05', NULL, '2027-01-04 19:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70047, 'nutricao_whatsapp', '2027-07-05', false, NULL, '2027-01-04 19:00:00+00'),
	('73ebc011-7022-47e5-b2bc-b299ddf5584a', 38, 8, 'whatsapp', 'nurture', 1, 'scheduled', 'next_in_cadence', '2027-07-05', NULL, '2027-01-05 11:00:00+00', '2027-07-05 11:00:00+00', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 70049, 'nutricao_whatsapp', '2027-07-05', false, NULL, '2027-01-05 11:00:00+00'),
	('01603e4e-d8c4-4a15-bf68-1011c6aa4059', 10, 8, 'email', 'nurture', 1, 'sent', 'accepted', '2027-01-04', '2027-01-04', '2027-01-04 10:55:00+00', NULL, NULL, NULL, 0, 0, '2027-01-04 20:55:00+00', 10, 'Separei para você: Norma de desempenho no dia a dia', 'Oi, Lúcia, lembrei de você quando vi o material “Norma de desempenho no dia a dia”. Vocês têm algo nessa linha previsto para este ano?', 'https://blog.example.com/norma-de-desempenho?utm_source=conteudo-infinito&utm_medium=email&utm_campaign=nutricao', 'template', NULL, NULL, 0, '2027-01-04 20:55:00+00', '43d4450449754c2cf13dee857e4454e77a1ea24e890f38053463cc333ec060cc', NULL, NULL, '2027-01-04 20:55:00+00', '2027-01-04', '0103489cdf60e8af48dea0307872be1cd735-000000', 'bounced', NULL, NULL, NULL, '2027-01-04 20:55:00+00', 70021, 'nutricao_email', '2027-01-04', true, NULL, '2027-01-04 20:55:00+00'),
	('5a69a01c-c218-463f-b567-81f00c46695b', 37, 8, 'email', 'nurture', 1, 'cancelled', 'hard_bounce', '2027-07-05', NULL, '2027-01-04 20:55:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-05 15:00:00+00', 70048, 'nutricao_email', '2027-07-05', true, NULL, '2027-01-05 17:00:00+00'),
	('fd28e6b8-778a-47c0-8177-3abdd4b61dc8', 34, 6, 'email', 'nurture', 1, 'cancelled', 'opted_out', '2027-07-05', NULL, '2027-01-04 19:00:00+00', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-06 15:00:00+00', 70046, 'nutricao_email', '2027-07-05', true, NULL, '2027-01-06 17:00:00+00');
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
CREATE INDEX touches_content ON public.touches USING btree (content_id) INCLUDE (replied_at) WHERE ((state = ANY (ARRAY['sent'::text, 'unknown'::text])) AND (content_id IS NOT NULL));
CREATE INDEX touches_evidence ON public.touches USING btree (evidence_due_at) WHERE (evidence_due_at IS NOT NULL);
CREATE INDEX touches_in_hand ON public.touches USING btree (state, next_look_at) WHERE (state = ANY (ARRAY['composing'::text, 'review'::text, 'sending'::text, 'unknown'::text]));
CREATE INDEX touches_lead ON public.touches USING btree (person_id, "position");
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
