CREATE TABLE cumbre_players (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL
);

CREATE INDEX cumbre_players_by_name ON cumbre_players (name_key, last_joined);

CREATE TABLE cumbre_sections (
    player VARCHAR(36) NOT NULL,
    section VARCHAR(64) NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section)
);
