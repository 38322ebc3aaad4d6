CREATE TABLE cumbre_players (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL,
    owner VARCHAR(32) NOT NULL DEFAULT '',
    generation BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX cumbre_players_by_name ON cumbre_players (name_key, last_joined);

CREATE INDEX cumbre_players_by_owner ON cumbre_players (owner);

INSERT INTO cumbre_players (id, name, name_key, last_joined)
VALUES ('00000000-0000-0000-0000-000000000000', '*', '*', 0);

CREATE TABLE cumbre_sections (
    player VARCHAR(36) NOT NULL,
    section VARCHAR(64) NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section)
);

CREATE TABLE cumbre_servers (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    steady_since BIGINT NOT NULL,
    renewed BIGINT NOT NULL
);

CREATE TABLE cumbre_inbox (
    id VARCHAR(96) NOT NULL PRIMARY KEY,
    recipient VARCHAR(64) NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE INDEX cumbre_inbox_by_recipient ON cumbre_inbox (recipient);

CREATE TABLE cumbre_receipts (
    id VARCHAR(96) NOT NULL PRIMARY KEY,
    moment BIGINT NOT NULL
);

CREATE INDEX cumbre_receipts_by_moment ON cumbre_receipts (moment);

CREATE TABLE cumbre_scores (
    player VARCHAR(36) NOT NULL,
    board VARCHAR(64) NOT NULL,
    score VARCHAR(36) NOT NULL,
    PRIMARY KEY (player, board)
);

CREATE INDEX cumbre_scores_by_rank ON cumbre_scores (board, score, player);

CREATE TABLE cumbre_log (
    player VARCHAR(36) NOT NULL,
    generation BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    line BIGINT NOT NULL,
    moment BIGINT NOT NULL,
    is_transfer BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, generation, revision, line)
);

CREATE INDEX cumbre_log_by_moment ON cumbre_log (moment);

CREATE TABLE cumbre_snapshots (
    player VARCHAR(36) NOT NULL,
    number BIGINT NOT NULL,
    moment BIGINT NOT NULL,
    reason TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, number)
);

CREATE INDEX cumbre_snapshots_by_moment ON cumbre_snapshots (moment);
