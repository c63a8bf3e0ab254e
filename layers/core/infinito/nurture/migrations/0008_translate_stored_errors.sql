-- The message id and parameters of each error that a job, an item or a feed has stored in English.
CREATE TABLE error_messages (
    english text PRIMARY KEY,
    message jsonb NOT NULL
);
