CREATE INDEX touches_conversation ON touches (conversation_id) WHERE conversation_id IS NOT NULL;

CREATE TABLE sender_owners (
    sender_id int PRIMARY KEY REFERENCES senders,
    owner_id  bigint NOT NULL
);

CREATE INDEX timeline_frequencies ON timeline (person_id, channel, id) WHERE event = 'frequency_chosen';
