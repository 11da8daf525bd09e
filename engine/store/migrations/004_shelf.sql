-- Each server's own scenarios.
CREATE TABLE shelf (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    scenario TEXT NOT NULL,
    archive BLOB NOT NULL, -- its export, as a zip
    PRIMARY KEY (guild_id, key)
);
