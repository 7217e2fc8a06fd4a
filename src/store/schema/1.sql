-- Version 1 of the file of scores. A new file starts here too, and takes each later step.

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed TEXT NOT NULL,
    ended TEXT NOT NULL DEFAULT (datetime('now')),
    UNIQUE (game, rules, seed)
) STRICT;

-- A seat that had help has no row.
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    computer INTEGER NOT NULL,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    scalp REAL,
    PRIMARY KEY (game_id, seat)
) STRICT;

CREATE INDEX results_by_name ON results (name, game_id);

-- The players of Sakreble's own file. A human has no handicap.
CREATE TABLE imported_players (
    name TEXT PRIMARY KEY,
    min_len INTEGER,
    max_len INTEGER,
    profitability INTEGER
) STRICT;

-- The newest has the highest number.
CREATE TABLE imported_scalps (
    name TEXT NOT NULL REFERENCES imported_players,
    number INTEGER NOT NULL,
    scalp REAL NOT NULL,
    PRIMARY KEY (name, number)
) STRICT;
