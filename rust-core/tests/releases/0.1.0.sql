-- A dump of a database that release 0.1.0 wrote. It never changes.
BEGIN TRANSACTION;
CREATE TABLE cumbre_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "cumbre_migrations" VALUES(1,'profiles','2027-01-02 05:13:01',1,X'6661FEDE53B72D01FEC880C9D16AFF7281B26C23F1ADAA930CE1DDCCE0A620F058D888AF89ABFEE8DDBEA47DE739C193',1519730);
CREATE TABLE cumbre_players (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL
);
INSERT INTO "cumbre_players" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','Ana','ana',1893456000000);
CREATE TABLE cumbre_sections (
    player VARCHAR(36) NOT NULL,
    section VARCHAR(64) NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section)
);
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','wallet','{"gems":"7","money":"123456789012345678901234.5678"}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','levels','{"attribute:merchant":5,"prestige":3,"rank":12,"rebirth":4}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','staff-bonuses','{"bonuses":[{"stat":"sell","value":"0.5","layer":"general","until":1893542400000},{"stat":"attack","value":"0.25","layer":"arsenal","until":null}]}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','selling','{"auto_sell":false}');
CREATE INDEX cumbre_players_by_name ON cumbre_players (name_key, last_joined);
COMMIT;
