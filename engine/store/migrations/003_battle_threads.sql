-- The thread of a campaign's latest battle on the table, in which its commands work too.
ALTER TABLE campaigns ADD COLUMN thread_id INTEGER;
CREATE INDEX campaigns_by_thread ON campaigns (thread_id) WHERE thread_id IS NOT NULL;
