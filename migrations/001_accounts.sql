-- Accounts, their progress in each game, and the results of matches.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- ICU's look-alike skeletons of the name, and of its case fold. Each misses some impostors.
    skeleton TEXT NOT NULL UNIQUE,
    folded_skeleton TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE keys (
    public_key BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts
) STRICT, WITHOUT ROWID;

CREATE TABLE progress (
    account INTEGER NOT NULL REFERENCES accounts,
    game TEXT NOT NULL,
    xp INTEGER NOT NULL DEFAULT 0,
    level INTEGER NOT NULL DEFAULT 1,
    played INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    rating REAL NOT NULL DEFAULT 25,
    profile BLOB, -- A Profile as MessagePack; xp and level repeat it, for queries.
    PRIMARY KEY (account, game)
) STRICT;

CREATE TABLE results (
    match INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    ending TEXT NOT NULL,
    finished_at INTEGER NOT NULL DEFAULT (unixepoch()),
    result BLOB NOT NULL -- A MatchResult as MessagePack.
) STRICT;

-- The seats that players held.
CREATE TABLE seats (
    account INTEGER NOT NULL REFERENCES accounts,
    match INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    seen INTEGER NOT NULL,
    PRIMARY KEY (account, match, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX unseen_seats ON seats (account, match) WHERE NOT seen;

-- The journals of running matches, in pieces. A result's transaction deletes its match's.
CREATE TABLE journals (
    match INTEGER NOT NULL,
    number INTEGER NOT NULL,
    piece BLOB NOT NULL,
    PRIMARY KEY (match, number)
) STRICT;
