BEGIN TRANSACTION;
CREATE TABLE cumbre_bulletins (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    feature VARCHAR(64) NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE cumbre_dossiers (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    feature VARCHAR(64) NOT NULL,
    generation BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE cumbre_inbox (
    id VARCHAR(96) NOT NULL PRIMARY KEY,
    recipient VARCHAR(64) NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "cumbre_inbox" VALUES('import:71b8c45175bf3d419b62d3f46072c028','later',1893456000000001,'{"id":"import:71b8c45175bf3d419b62d3f46072c028","to":{"Name":"Later"},"by":"console","mail":{"grant":{"line":"imported Later money=12.5 rank=4"}}}');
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
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,2,0,1893456000000,0,'eco give Ana money 500, by the console: money +500');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,3,0,1893456000000,0,'eco give Ana gems 7, by the console: gems +7');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,4,0,1893456000000,0,'set Ana rank 3, by the console: rank 1 to 3');
INSERT INTO "cumbre_log" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1',1,2,0,1893456000000,0,'eco give Bob money 600, by the console: money +600');
INSERT INTO "cumbre_log" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1',1,3,0,1893456000000,0,'eco give Bob gems 8, by the console: gems +8');
INSERT INTO "cumbre_log" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1',1,4,0,1893456000000,0,'set Bob rank 2, by the console: rank 1 to 2');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',1,2,1,1893456000000,0,'season 2, by the console');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,5,0,1893456000000,0,'season 2');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,7,0,1893456000000,0,'eco give Ana money 3, by the console: money +3');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',2,1,0,1893456000000,0,'give Ana booster:hunt, by the console');
CREATE TABLE cumbre_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "cumbre_migrations" VALUES(1,'profiles','2027-01-02 13:42:52',1,X'8870CF802838DC416B2849F99C026ABC0B1A5A8B80AAAB544F1DAF9329883B5991BC0BAD898500F3949A7986479EAB6B',5817260);
INSERT INTO "cumbre_migrations" VALUES(2,'dossiers','2027-01-02 13:42:52',1,X'21E4A54C0DE211A471A541CFBCE504B49F44FE14122ACE7A2F56CA5C6B0AC342A9111B395C4BADDCADD45738DC5D32E8',3897509);
CREATE TABLE cumbre_players (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL,
    owner VARCHAR(32) NOT NULL DEFAULT '',
    generation BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "cumbre_players" VALUES('00000000-0000-0000-0000-000000000000','*','*',0,'',1,3);
INSERT INTO "cumbre_players" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','Ana','ana',1893456000000,'',2,3);
INSERT INTO "cumbre_players" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','Bob','bob',1893456000000,'',1,4);
CREATE TABLE cumbre_receipts (
    id VARCHAR(96) NOT NULL PRIMARY KEY,
    moment BIGINT NOT NULL
);
INSERT INTO "cumbre_receipts" VALUES('b9023af6e6bef6b79e030631b18a65eb',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('71caa9b53ca51e555da02a5ec91f1c51',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('32f23080fddf22a13b2e5cca81a95f28',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('8cf5965cfe6911587ed2d1ba81c9b163',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('4290d554595f2b9b7526462af57c1cac',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('ad038a43e0cdb07907390925b53a6fc0',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('b4adcb84a09a3c15a0c0c976de1fd8ae',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('44234143dd1007a8b4b47a2ea1cc2dbf',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('import:71b8c45175bf3d419b62d3f46072c028',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('01927f88c3930b95cc17bc00f5a5af5f',1893456000000);
CREATE TABLE cumbre_scores (
    player VARCHAR(36) NOT NULL,
    board VARCHAR(64) NOT NULL,
    score VARCHAR(36) NOT NULL,
    PRIMARY KEY (player, board)
);
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','level:combat','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','level:mining','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','level:combat','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','level:mining','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','money','00000000000000000000000000005000000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','gems','00000000000000000000000000000070000');
INSERT INTO "cumbre_scores" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','money','00000000000000000000000000006000000');
INSERT INTO "cumbre_scores" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','gems','00000000000000000000000000000080000');
INSERT INTO "cumbre_scores" VALUES('00000000-0000-0000-0000-000000000000','level:combat','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('00000000-0000-0000-0000-000000000000','level:mining','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','level:combat@2','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','level:mining@2','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','money@2','00000000000000000000000000000030000');
CREATE TABLE cumbre_sections (
    player VARCHAR(36) NOT NULL,
    section VARCHAR(64) NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section)
);
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','wallet','{"gems":"7","money":"3"}');
INSERT INTO "cumbre_sections" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','wallet','{"gems":"8","money":"600"}');
INSERT INTO "cumbre_sections" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','guide','{"done":["quest","rank"]}');
INSERT INTO "cumbre_sections" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1','levels','{"rank":2}');
INSERT INTO "cumbre_sections" VALUES('00000000-0000-0000-0000-000000000000','seasons','{"resets":[{"sections":[],"currencies":["gems"],"levels":[],"boards":["gems"]}]}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','season','1');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','owed','{"issued":1,"list":[{"number":1,"owed":{"item":"booster:hunt/fdce77aa3667cfed361ff4c3b10497f3~1"},"stage":"banked"}],"undeposited":"0"}');
CREATE TABLE cumbre_servers (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    steady_since BIGINT NOT NULL,
    renewed BIGINT NOT NULL
);
CREATE TABLE cumbre_snapshots (
    player VARCHAR(36) NOT NULL,
    number BIGINT NOT NULL,
    moment BIGINT NOT NULL,
    reason TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, number)
);
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,1893456000000,'eco give Ana money 500','{}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',2,1893456000000,'eco give Ana gems 7','{"wallet":"{\"money\":\"500\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',3,1893456000000,'set Ana rank 3','{"wallet":"{\"gems\":\"7\",\"money\":\"500\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1',1,1893456000000,'eco give Bob money 600','{}');
INSERT INTO "cumbre_snapshots" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1',2,1893456000000,'eco give Bob gems 8','{"wallet":"{\"money\":\"600\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('ab079eaf-9050-3dff-b716-253a1032b5a1',3,1893456000000,'set Bob rank 2','{"wallet":"{\"gems\":\"8\",\"money\":\"600\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',4,1893456000000,'season 2','{"guide":"{\"done\":[\"quest\",\"rank\"]}","levels":"{\"rank\":3}","wallet":"{\"gems\":\"7\",\"money\":\"500\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',5,1893456000000,'eco give Ana money 3','{"wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',6,1893456000000,'give Ana booster:hunt','{"wallet":"{\"gems\":\"7\",\"money\":\"3\"}"}');
CREATE INDEX cumbre_players_by_name ON cumbre_players (name_key, last_joined);
CREATE INDEX cumbre_players_by_owner ON cumbre_players (owner);
CREATE INDEX cumbre_inbox_by_recipient ON cumbre_inbox (recipient);
CREATE INDEX cumbre_receipts_by_moment ON cumbre_receipts (moment);
CREATE INDEX cumbre_scores_by_rank ON cumbre_scores (board, score, player);
CREATE INDEX cumbre_log_by_moment ON cumbre_log (moment);
CREATE INDEX cumbre_snapshots_by_moment ON cumbre_snapshots (moment);
CREATE INDEX cumbre_dossiers_by_generation ON cumbre_dossiers (generation);
CREATE INDEX cumbre_bulletins_by_posted ON cumbre_bulletins (posted);
COMMIT;
