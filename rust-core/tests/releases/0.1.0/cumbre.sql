BEGIN TRANSACTION;
CREATE TABLE cumbre_inbox (
    id VARCHAR(96) NOT NULL PRIMARY KEY,
    recipient VARCHAR(64) NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "cumbre_inbox" VALUES('cd084562de6efd2a997812e717439a92','later',1893456000000003,'{"id":"cd084562de6efd2a997812e717439a92","to":{"Name":"Later"},"by":"console","mail":{"grant":{"line":"eco give Later shards 9"}}}');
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
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,1,0,1893456000000,0,'eco give Ana gems 7, by order first: gems +7');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,2,0,1893456000000,0,'set Ana prestige 3, by the console: prestige 0 to 3');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,3,0,1893456000000,0,'set Ana rank 12, by the console: rank 1 to 12');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,4,0,1893456000000,0,'set Ana rebirth 4, by the console: rebirth 0 to 4');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,5,0,1893456000000,0,'set Ana attribute:merchant 5, by the console: attribute:merchant 0 to 5');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,6,0,1893456000000,0,'bonus add Ana sell 0.5 general 1d, by the console');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,7,0,1893456000000,0,'bonus add Ana attack 0.25 arsenal, by the console');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,10,0,1893456000000,0,'eco give Ana money 123456789012345678901234.5678, by the console: money +123456789012345678901234.5678');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,11,0,1893456000000,0,'give Ana booster:sell, by the console');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,14,0,1893456000000,0,'used booster:sell/e91adfaf6b3228743ea8cd4693389ec9');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,15,0,1893456000000,0,'booster Ana sell 0.25 30m, by Ana');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',1,1,0,1893456000000,0,'booster * sell 0.2 1h, by the console');
INSERT INTO "cumbre_log" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',2,1,0,1893456000000,0,'give Ana booster:hunt, by the console');
CREATE TABLE cumbre_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "cumbre_migrations" VALUES(1,'profiles','2027-01-02 06:09:39',1,X'8870CF802838DC416B2849F99C026ABC0B1A5A8B80AAAB544F1DAF9329883B5991BC0BAD898500F3949A7986479EAB6B',4774464);
CREATE TABLE cumbre_players (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL,
    owner VARCHAR(32) NOT NULL DEFAULT '',
    generation BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "cumbre_players" VALUES('00000000-0000-0000-0000-000000000000','*','*',0,'',1,2);
INSERT INTO "cumbre_players" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','Ana','ana',1893456000000,'',2,3);
CREATE TABLE cumbre_receipts (
    id VARCHAR(96) NOT NULL PRIMARY KEY,
    moment BIGINT NOT NULL
);
INSERT INTO "cumbre_receipts" VALUES('order:c83a80962ae434efa6a5bd4c24f40ebf',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('3c928fb2fa7e2ac19dbcf84ba8a6c403',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('a5273c4793710239ee3592b00d0e591b',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('af75adba011706082600dcde4127471b',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('de0098daebbe118cb6af2266a98b3375',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('52cd12e03a3f096bab807ab9199400ef',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('f0e475e95ac3d55c82fb889f6625479b',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('a090f768108a0b6440b5126a404463cc',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('92aab1493d66976a6223bc18d12e394f',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('serial:e91adfaf6b3228743ea8cd4693389ec9',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('3859aee152ffc1abf9c16d030da2864e',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('cd084562de6efd2a997812e717439a92',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('78509b04831fc103c43d93f03360b22e',1893456000000);
CREATE TABLE cumbre_scores (
    player VARCHAR(36) NOT NULL,
    board VARCHAR(64) NOT NULL,
    score VARCHAR(36) NOT NULL,
    PRIMARY KEY (player, board)
);
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','gems','00000000000000000000000000000070000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','prestige','00000000000000000000000000000030000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','rebirth','00000000000000000000000000000040000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','blocks','00000000000000000000000000000020000');
INSERT INTO "cumbre_scores" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','money','00000001234567890123456789012345678');
CREATE TABLE cumbre_sections (
    player VARCHAR(36) NOT NULL,
    section VARCHAR(64) NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section)
);
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','wallet','{"gems":"7","money":"123456789012345678901234.5678"}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','levels','{"attribute:merchant":5,"prestige":3,"rank":12,"rebirth":4}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','staff-bonuses','{"bonuses":[{"stat":"sell","value":"0.5","layer":"general","until":1893542400000},{"stat":"attack","value":"0.25","layer":"arsenal","until":null}]}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','selling','{"auto_sell":false,"blocks_mined":2}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','owed','{"issued":2,"list":[{"number":2,"owed":{"item":"booster:hunt/a882991c85d3f3e2bbca4b6596c840d1"},"stage":"banked"}],"undeposited":"0"}');
INSERT INTO "cumbre_sections" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','boosters','{"personal":[{"boost":{"stat":"sell","value":"0.25"},"left":"30m","whole":"30m"}],"global":[]}');
INSERT INTO "cumbre_sections" VALUES('00000000-0000-0000-0000-000000000000','boosters','{"personal":[],"global":[{"boost":{"stat":"sell","value":"0.2"},"from":1893456000000,"until":1893459600000,"by":null}]}');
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
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',1,1893456000000,'eco give Ana gems 7','{}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',2,1893456000000,'set Ana prestige 3','{"wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',3,1893456000000,'set Ana rank 12','{"levels":"{\"prestige\":3}","wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',4,1893456000000,'set Ana rebirth 4','{"levels":"{\"prestige\":3,\"rank\":12}","wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',5,1893456000000,'set Ana attribute:merchant 5','{"levels":"{\"prestige\":3,\"rank\":12,\"rebirth\":4}","wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',6,1893456000000,'bonus add Ana sell 0.5 general 1d','{"levels":"{\"attribute:merchant\":5,\"prestige\":3,\"rank\":12,\"rebirth\":4}","wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',7,1893456000000,'bonus add Ana attack 0.25 arsenal','{"levels":"{\"attribute:merchant\":5,\"prestige\":3,\"rank\":12,\"rebirth\":4}","staff-bonuses":"{\"bonuses\":[{\"stat\":\"sell\",\"value\":\"0.5\",\"layer\":\"general\",\"until\":1893542400000}]}","wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',8,1893456000000,'eco give Ana money 123456789012345678901234.5678','{"levels":"{\"attribute:merchant\":5,\"prestige\":3,\"rank\":12,\"rebirth\":4}","selling":"{\"auto_sell\":false,\"blocks_mined\":2}","staff-bonuses":"{\"bonuses\":[{\"stat\":\"sell\",\"value\":\"0.5\",\"layer\":\"general\",\"until\":1893542400000},{\"stat\":\"attack\",\"value\":\"0.25\",\"layer\":\"arsenal\",\"until\":null}]}","wallet":"{\"gems\":\"7\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',9,1893456000000,'give Ana booster:sell','{"levels":"{\"attribute:merchant\":5,\"prestige\":3,\"rank\":12,\"rebirth\":4}","selling":"{\"auto_sell\":false,\"blocks_mined\":2}","staff-bonuses":"{\"bonuses\":[{\"stat\":\"sell\",\"value\":\"0.5\",\"layer\":\"general\",\"until\":1893542400000},{\"stat\":\"attack\",\"value\":\"0.25\",\"layer\":\"arsenal\",\"until\":null}]}","wallet":"{\"gems\":\"7\",\"money\":\"123456789012345678901234.5678\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',10,1893456000000,'booster Ana sell 0.25 30m','{"levels":"{\"attribute:merchant\":5,\"prestige\":3,\"rank\":12,\"rebirth\":4}","selling":"{\"auto_sell\":false,\"blocks_mined\":2}","staff-bonuses":"{\"bonuses\":[{\"stat\":\"sell\",\"value\":\"0.5\",\"layer\":\"general\",\"until\":1893542400000},{\"stat\":\"attack\",\"value\":\"0.25\",\"layer\":\"arsenal\",\"until\":null}]}","wallet":"{\"gems\":\"7\",\"money\":\"123456789012345678901234.5678\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78',11,1893456000000,'give Ana booster:hunt','{"boosters":"{\"personal\":[{\"boost\":{\"stat\":\"sell\",\"value\":\"0.25\"},\"left\":\"30m\",\"whole\":\"30m\"}],\"global\":[]}","levels":"{\"attribute:merchant\":5,\"prestige\":3,\"rank\":12,\"rebirth\":4}","selling":"{\"auto_sell\":false,\"blocks_mined\":2}","staff-bonuses":"{\"bonuses\":[{\"stat\":\"sell\",\"value\":\"0.5\",\"layer\":\"general\",\"until\":1893542400000},{\"stat\":\"attack\",\"value\":\"0.25\",\"layer\":\"arsenal\",\"until\":null}]}","wallet":"{\"gems\":\"7\",\"money\":\"123456789012345678901234.5678\"}"}');
CREATE INDEX cumbre_players_by_name ON cumbre_players (name_key, last_joined);
CREATE INDEX cumbre_players_by_owner ON cumbre_players (owner);
CREATE INDEX cumbre_inbox_by_recipient ON cumbre_inbox (recipient);
CREATE INDEX cumbre_receipts_by_moment ON cumbre_receipts (moment);
CREATE INDEX cumbre_scores_by_rank ON cumbre_scores (board, score, player);
CREATE INDEX cumbre_log_by_moment ON cumbre_log (moment);
CREATE INDEX cumbre_snapshots_by_moment ON cumbre_snapshots (moment);
COMMIT;
