CREATE INDEX touches_conversation ON touches (conversation_id) WHERE conversation_id IS NOT NULL;
