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

INSERT INTO ignited_filters (filter_id, ignited_at, read_up_to, next_look_at)
SELECT coalesce((params ->> 'filter_id')::bigint, 0), max(created_at), max(created_at), max(created_at)
FROM jobs WHERE kind = 'ignition' AND state = 'done' AND NOT params @> '{"dry_run": true}' GROUP BY 1;
