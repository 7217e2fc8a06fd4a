-- From version 1 to 2, in which no question reads more rows than it answers with.

ALTER TABLE results RENAME TO old_results;

-- A seat that had help has no row. `game` and `rules` repeat the game's, for the indexes.
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    computer INTEGER NOT NULL,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    scalp REAL,
    resigned INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

-- In the order of the key, so that each page is written once.
INSERT INTO results
SELECT game_id, seat, game, rules, name, computer, total, won, scalp, 0
FROM old_results JOIN games ON id = game_id ORDER BY game_id, seat;

DROP TABLE old_results;

CREATE INDEX high_scores ON results (game, rules, total DESC, game_id, seat)
WHERE NOT computer AND NOT resigned;
-- With `won`, the sums below need only this index.
CREATE INDEX personal_bests ON results (name, computer, game, rules, total, won);
CREATE INDEX scalps ON results (name, game_id, seat, scalp) WHERE scalp IS NOT NULL;

-- The sums of each player's results, which the triggers keep true.
CREATE TABLE records (
    name TEXT NOT NULL,
    computer INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (name, computer, game, rules)
) STRICT, WITHOUT ROWID;

INSERT INTO records
SELECT name, computer, game, rules, count(*), sum(won), sum(total)
FROM results GROUP BY name, computer, game, rules;

CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO records VALUES (new.name, new.computer, new.game, new.rules, 1, new.won, new.total)
    ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + new.won, points = points + new.total;
END;

CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE records SET games = games - 1, wins = wins - old.won, points = points - old.total
    WHERE (name, computer, game, rules) = (old.name, old.computer, old.game, old.rules);
    DELETE FROM records
    WHERE (name, computer, game, rules, games) = (old.name, old.computer, old.game, old.rules, 0);
END;

CREATE TRIGGER result_changed AFTER UPDATE ON results BEGIN
    INSERT INTO records VALUES (new.name, new.computer, new.game, new.rules, 1, new.won, new.total)
    ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + new.won, points = points + new.total;
    UPDATE records SET games = games - 1, wins = wins - old.won, points = points - old.total
    WHERE (name, computer, game, rules) = (old.name, old.computer, old.game, old.rules);
    DELETE FROM records
    WHERE (name, computer, game, rules, games) = (old.name, old.computer, old.game, old.rules, 0);
END;
