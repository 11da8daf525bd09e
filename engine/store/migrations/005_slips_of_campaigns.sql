-- A slip can hold orders, so it goes when its campaign does.
ALTER TABLE slips ADD COLUMN campaign_id INTEGER REFERENCES campaigns ON DELETE CASCADE;
