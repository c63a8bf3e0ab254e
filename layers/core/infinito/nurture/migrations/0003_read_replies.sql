ALTER TABLE replies
    ALTER COLUMN person_id DROP NOT NULL,
    ADD COLUMN key            text,
    ADD COLUMN sender         text,
    ADD COLUMN sender_hash    text,
    ADD COLUMN address_hash   text,
    ADD COLUMN intent         text,
    ADD COLUMN named_day      date,
    ADD COLUMN findings       text[] NOT NULL DEFAULT '{}',
    ADD COLUMN read_by        text,
    ADD COLUMN needs_decision boolean NOT NULL DEFAULT false,
    ADD COLUMN doubted_at     timestamptz,
    ADD COLUMN decided_at     timestamptz,
    ADD COLUMN held_addresses text[] NOT NULL DEFAULT '{}',
    ADD COLUMN held_until     date,
    ADD COLUMN held_before    date,
    ADD COLUMN suppressed     jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN task_id        bigint;
CREATE INDEX replies_received ON replies (received_at);
CREATE INDEX replies_unmatched ON replies (key) WHERE person_id IS NULL;
CREATE INDEX replies_unread ON replies (id) WHERE intent IS NULL;
CREATE INDEX replies_undecided ON replies USING gin (held_addresses) WHERE needs_decision;

CREATE TABLE reply_tasks (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    person_id   bigint NOT NULL,
    activity_id bigint NOT NULL UNIQUE,
    due_date    date NOT NULL,
    state       text NOT NULL CHECK (state IN ('open', 'done', 'deleted')),
    closed_at   timestamptz
);
CREATE INDEX reply_tasks_lead ON reply_tasks (person_id);

CREATE TABLE reply_chores (
    reply_id     bigint NOT NULL REFERENCES replies ON DELETE CASCADE,
    kind         text NOT NULL CHECK (kind IN ('notice', 'opinion')),
    attempts     int NOT NULL DEFAULT 0,
    next_look_at timestamptz NOT NULL,
    PRIMARY KEY (reply_id, kind)
);

CREATE TABLE received_mails (
    object_key   text PRIMARY KEY,
    reply_id     bigint REFERENCES replies ON DELETE SET NULL,
    must_forward boolean NOT NULL,
    warning      text,
    received_at  timestamptz NOT NULL
);
CREATE INDEX received_mails_reply ON received_mails (reply_id);
