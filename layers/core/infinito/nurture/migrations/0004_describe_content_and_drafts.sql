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

-- What a touch's draft was written from, as digests. A draft of an earlier release has no row here.
CREATE TABLE draft_sources (
    touch_id        uuid PRIMARY KEY REFERENCES touches ON DELETE CASCADE,
    lead_digest     text NOT NULL,
    content_version text,
    text_digest     text NOT NULL, -- outlives the text, so that the lead never gets it again
    replaces_edit   boolean NOT NULL, -- it took the place of a text that an operator had edited
    approved        boolean NOT NULL
);
