CREATE TABLE scenarios (
    digest TEXT PRIMARY KEY,
    body TEXT NOT NULL
) WITHOUT ROWID;

-- The body is the whole record. The other columns, and the members table, repeat what must be searched.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    due_at REAL,
    body TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_campaign_a_channel ON campaigns (channel_id) WHERE is_open;
CREATE INDEX campaigns_by_channel ON campaigns (channel_id);
CREATE INDEX campaigns_by_guild ON campaigns (guild_id);
CREATE INDEX campaigns_due ON campaigns (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE members (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE revisions (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    position BLOB NOT NULL,
    PRIMARY KEY (campaign_id, number)
);

CREATE TABLE reports (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign_id, number)
);

CREATE TABLE messages (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign_id, number)
);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    turn INTEGER, -- set for rolls only
    body TEXT NOT NULL
);
CREATE INDEX ledger_by_turn ON ledger (campaign_id, turn);

CREATE TABLE secret_rolls (
    id INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX secret_rolls_by_turn ON secret_rolls (campaign_id, turn);

CREATE TABLE seals (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign_id, number)
);

-- Every interaction and message that changed something, so that a repeat changes nothing.
CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    campaign_id INTEGER REFERENCES campaigns ON DELETE CASCADE -- not set for a server's settings
) WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    letter TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    faults INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_campaign ON outbox (campaign_id);

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

-- Text that a button stands for, when it is too long for the button itself.
CREATE TABLE slips (
    id TEXT PRIMARY KEY,
    text TEXT NOT NULL
) WITHOUT ROWID;
