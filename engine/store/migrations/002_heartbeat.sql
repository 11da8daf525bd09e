-- When the bot was last known to be up and connected, from which it measures an outage.
CREATE TABLE heartbeat (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    at REAL NOT NULL
);
