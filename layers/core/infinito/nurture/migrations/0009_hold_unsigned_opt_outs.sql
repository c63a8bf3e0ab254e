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
