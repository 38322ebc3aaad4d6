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
INSERT INTO "cumbre_migrations" VALUES(1,'profiles','2027-01-02 05:13:01',1,X'747AC395155A9A847E275C0EB7BAF78C904ECFEF54C3D2425804C26AA848CFFD2D91212BFB6D01369DF0AC6F4E632209',1519730);
CREATE TABLE cumbre_players (
    id CHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL
);
INSERT INTO "cumbre_players" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','Ana','ana',1893456000000);
CREATE TABLE cumbre_sections (
    player CHAR(36) NOT NULL,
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
