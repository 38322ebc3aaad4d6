BEGIN TRANSACTION;
CREATE TABLE cumbre_bulletins (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    feature VARCHAR(64) NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "cumbre_bulletins" VALUES('ca94e4c08fb552dd56ce5b2bee91046c','alliances',1893456000000003,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"at":1893456000000,"motion":{"found":{"name":"Summit","tag":"TOP"}}},"name":"Summit","parted":[]}}');
INSERT INTO "cumbre_bulletins" VALUES('bc517e24fa0054095398d04fcb51b842','alliances',1893456000000005,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"at":1893456000000,"motion":{"invite":{"guest":{"id":{"high":877250982229392071,"low":12459676737302709649},"name":"Wim"},"until":1893542400000,"most_members":20}}},"name":"Summit","parted":[]}}');
INSERT INTO "cumbre_bulletins" VALUES('159fe98c79c0f14802871da5a256e962','alliances',1893456000000007,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":877250982229392071,"low":12459676737302709649},"name":"Wim"},"at":1893456000000,"motion":{"accept":{"most_members":20}}},"name":"Summit","parted":[]}}');
INSERT INTO "cumbre_bulletins" VALUES('2b7d40f7f22378e773f36c948bd8b07e','alliances',1893456000000009,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"at":1893456000000,"motion":{"appoint":[{"id":{"high":877250982229392071,"low":12459676737302709649},"name":"Wim"},"officer"]}},"name":"Summit","parted":[]}}');
INSERT INTO "cumbre_bulletins" VALUES('4c51a850fca81cea30965ff1470bb395','alliances',1893456000000011,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"at":1893456000000,"motion":{"deposit":{"currency":"money","amount":"100000"}}},"name":"Summit","parted":[]}}');
INSERT INTO "cumbre_bulletins" VALUES('4ab60fa2302d49e5adbae21bf9c2e08d','alliances',1893456000000013,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"at":1893456000000,"motion":{"buy":{"skill":"logistics","from":0,"to":1,"price":{"currency":"money","amount":"25000"}}}},"name":"Summit","parted":[]}}');
INSERT INTO "cumbre_bulletins" VALUES('75197e2fba18fe81234341656caccdf2','alliances',1893456000000015,'{"granted":{"petition":{"alliance":16337835141987235418,"by":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"at":1893456000000,"motion":{"align":{"faction":"wardens","fee":{"currency":"money","amount":"100000"},"cooldown":"7days"}}},"name":"Summit","parted":[]}}');
CREATE TABLE cumbre_dossiers (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    feature VARCHAR(64) NOT NULL,
    generation BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "cumbre_dossiers" VALUES('16337835141987235418','alliances',10,'{"name":"Summit","tag":"TOP","founded":1893456000000,"members":[{"person":{"id":{"high":5974276806614007067,"low":12887430273767679388},"name":"Vera"},"role":"leader"},{"person":{"id":{"high":877250982229392071,"low":12459676737302709649},"name":"Wim"},"role":"officer"}],"invitations":[],"treasury":{"money":"75000"},"skills":{"logistics":1},"faction":{"faction":"wardens","since":1893456000000}}');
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
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,2,0,1893456000000,0,'eco give Vera money 10M, by the console: money +10000000');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,3,0,1893456000000,0,'eco give Vera gems 100, by the console: gems +100');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,4,0,1893456000000,0,'set Vera pickaxe 20, by the console: pickaxe 1 to 20');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,5,0,1893456000000,0,'set Vera rank 5, by the console: rank 1 to 5');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,6,0,1893456000000,0,'set Vera enchant:fortune 3, by the console: enchant:fortune 0 to 3');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,7,0,1893456000000,0,'set Vera research:geology 2, by the console: research:geology 0 to 2');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,8,0,1893456000000,0,'install Vera attack, by the console: arsenal:attack 0 to 1');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,9,0,1893456000000,0,'give Vera incubator, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,12,0,1893456000000,0,'give Vera egg 2, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,16,0,1893456000000,0,'give Vera potion:fire, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,19,0,1893456000000,0,'socket Vera merchant 80, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,20,0,1893456000000,0,'socket Vera merchant 80, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,21,0,1893456000000,0,'skin Vera midas, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,22,0,1893456000000,0,'boss credit Vera spider-nest, by the console: coins +400, dungeon:spider-nest 0 to 1, level:combat 1 to 2');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,25,0,1893456000000,0,'multiplier give Vera 2 1d, by the console');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',2,2,0,1893456000000,0,'event-order great-hunt {"start":{"kind":"great-hunt","from":1893456000000,"until":1893542400000}}');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',3,1,0,1893456000000,0,'anomaly-order world:world {"start":{"kind":"tremors","from":1893456000000,"until":1893542400000}}');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,26,0,1893456000000,0,'autominers buy: money -25000, autominers 0 to 1');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,30,0,1893456000000,0,'research buy metallurgy: money -2000');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,31,0,1893456000000,0,'senators hire geologist: gems -100');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',4,1,0,1893456000000,0,'Summit: Vera has founded Summit.');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',5,1,0,1893456000000,0,'Summit: Vera has invited Wim.');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',6,1,0,1893456000000,0,'Summit: Wim has joined Summit.');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',7,1,0,1893456000000,0,'Summit: Vera has made Wim an officer.');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,35,1,1893456000000,1,'alliance deposit 100K: money -100000');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',8,1,0,1893456000000,0,'Summit: Vera has given $100,000 to the treasury.');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',9,1,0,1893456000000,0,'Summit: Vera has raised Alliance Logistics to level 1. The treasury paid $25,000.');
INSERT INTO "cumbre_log" VALUES('00000000-0000-0000-0000-000000000000',10,1,0,1893456000000,0,'Summit: Vera has chosen a faction: Wardens.');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,38,0,1893456000000,0,'used pet:incubator/6ab4a0bc89b2c6373258ee17f3dead2a');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,41,0,1893456000000,0,'used pet:egg/e7c954fad77d710d5651339b420e2a19');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,43,0,1893456000000,0,'incubator hasten: money -50000');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,44,0,1893456000000,0,'incubator hatch: pet-level 0 to 1');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,45,0,1893456000000,0,'used pet:egg/f57a8db43c6a234ce3e3aafd71fb1a02');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,47,0,1893456000000,0,'set Vera pet-level 20, by the console: pet-level 1 to 20');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,50,0,1893456000000,0,'used potion:fire/5ea455672d659361c266b6baba8a9dfd');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',2,1,0,1893456000000,0,'give Vera potion:ice, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',3,1,0,1893456000000,0,'give Vera crystal:merchant, by the console');
INSERT INTO "cumbre_log" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',4,1,0,1893456000000,0,'give Vera gear:ranger-sword, by the console');
CREATE TABLE cumbre_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "cumbre_migrations" VALUES(1,'profiles','2027-01-02 06:09:39',1,X'8870CF802838DC416B2849F99C026ABC0B1A5A8B80AAAB544F1DAF9329883B5991BC0BAD898500F3949A7986479EAB6B',4774464);
INSERT INTO "cumbre_migrations" VALUES(2,'dossiers','2027-01-02 13:42:50',1,X'21E4A54C0DE211A471A541CFBCE504B49F44FE14122ACE7A2F56CA5C6B0AC342A9111B395C4BADDCADD45738DC5D32E8',10323101);
CREATE TABLE cumbre_players (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    name_key VARCHAR(64) NOT NULL,
    last_joined BIGINT NOT NULL,
    owner VARCHAR(32) NOT NULL DEFAULT '',
    generation BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "cumbre_players" VALUES('00000000-0000-0000-0000-000000000000','*','*',0,'',10,2);
INSERT INTO "cumbre_players" VALUES('d9996bed-83dc-3354-b5de-99af77c92f78','Ana','ana',1893456000000,'',2,3);
INSERT INTO "cumbre_players" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','Vera','vera',1893456000000,'',4,3);
INSERT INTO "cumbre_players" VALUES('0c2c9f1e-d6a5-3ac7-ace9-a9fa77204591','Wim','wim',1893456000000,'',1,2);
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
INSERT INTO "cumbre_receipts" VALUES('54355c7f78ccf4115b90a7a247f38b92',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('db0d64fb2e0850d2a0b7949fb6bb621a',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('c8dc1c3d2e987a2513b60dbe30ea9fa8',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('e79aa280a911cef04f064364d5258054',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('a2540169e8433412f1a581420fac931d',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('facea5e67feaec40b7596e7c975fd943',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('7e7a88968da454acd1d633b61b6591c0',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('788980eaa0a5429c04e6cc3f486960ea',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('e73202b9be5fb3c47a717aab17b8a2a5',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('c67395e1bd73d04ec044195c974c7ed9',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('a52fc12d136c2565ded17924c7528ccc',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('cefe0b5c9a99957430242e43362f7d16',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('c60939861f250cac95b43393fcd5c261',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('6f75e78344d047c9ccacc94bb7b2e004',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('c58667b73598b5e3cb1e2f39e3a1de35',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('d17f731e30d067f3c6976686cda9b9aa',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('aa3581f7d84bf63134840dfde6dd0113',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('serial:6ab4a0bc89b2c6373258ee17f3dead2a',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('serial:e7c954fad77d710d5651339b420e2a19',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('serial:f57a8db43c6a234ce3e3aafd71fb1a02',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('24dbd911ed00a0288bebd85687bd1b0b',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('serial:5ea455672d659361c266b6baba8a9dfd',9223372036854775807);
INSERT INTO "cumbre_receipts" VALUES('be946607ba1d2e9da6731cb4b54e5037',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('382ef4ff70c8d818a1b614279ecf3ccd',1893456000000);
INSERT INTO "cumbre_receipts" VALUES('eeac70778e2c25a08758614d44434c00',1893456000000);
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
INSERT INTO "cumbre_scores" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','level:combat','00000000000000000000000000000020000');
INSERT INTO "cumbre_scores" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','level:mining','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('0c2c9f1e-d6a5-3ac7-ace9-a9fa77204591','level:combat','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('0c2c9f1e-d6a5-3ac7-ace9-a9fa77204591','level:mining','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','money','00000000000000000000000098230000000');
INSERT INTO "cumbre_scores" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','coins','00000000000000000000000000004900000');
INSERT INTO "cumbre_scores" VALUES('00000000-0000-0000-0000-000000000000','level:combat','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('00000000-0000-0000-0000-000000000000','level:mining','00000000000000000000000000000010000');
INSERT INTO "cumbre_scores" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','blocks','00000000000000000000000000000300000');
INSERT INTO "cumbre_scores" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','pet','00000000000000000000000000000200000');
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
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','wallet','{"coins":"490","money":"9823000"}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','levels','{"arsenal:attack":1,"autominers":1,"dungeon:spider-nest":1,"enchant:fortune":3,"level:combat":2,"pet-deaths":1,"pet-level":20,"pickaxe":20,"rank":5,"research:geology":2}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','guide','{"done":["enchant","quest","rank","research"]}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','owed','{"issued":9,"list":[{"number":6,"owed":{"item":"pet:soul/2c6ac5dbbe818e671798661123318813#1"},"stage":"banked","tie":"player"},{"number":7,"owed":{"item":"potion:ice/2e258f647e100d4c95f249fda314a829#1"},"stage":"banked","tie":"player"},{"number":8,"owed":{"item":"crystal:merchant/5ee328885873f9e95716e3bdaf19d4b9@60"},"stage":"banked"},{"number":9,"owed":{"item":"gear:ranger-sword/dae1284c7620058b0f00f6c32d4dcf83"},"stage":"banked","tie":{"prestige":0}}],"undeposited":"0"}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','crystals','[{"kind":"merchant","strength":80},{"kind":"merchant","strength":80}]');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','skins','{"owned":["midas"],"chosen":null}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','quests','{"night-watch":{"done":4,"rests_until":0},"days-work":{"done":30,"rests_until":0},"giant-slayer":{"done":1,"rests_until":0}}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','selling','{"auto_sell":false,"blocks_mined":30,"backpack":{"iron_ore":29},"granted":[{"boost":"2","left":"1day","whole":"1day","ends_at":1893542400000}]}');
INSERT INTO "cumbre_sections" VALUES('00000000-0000-0000-0000-000000000000','events','{"great-hunt":{"start":{"kind":"great-hunt","from":1893456000000,"until":1893542400000}}}');
INSERT INTO "cumbre_sections" VALUES('00000000-0000-0000-0000-000000000000','anomalies','{"world:world":{"start":{"kind":"tremors","from":1893456000000,"until":1893542400000}}}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','autominers','{"machines":[{"mine":"pit","spent":0.0}],"charged_at":1893456000000}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','abilities','{"active":[{"boost":"rich-vein","left":"30s","whole":"30s","ends_at":1893456030000}],"resting":[{"boost":"rich-vein","left":"5m30s","whole":"5m30s","ends_at":1893456330000}],"last":"rich-vein"}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','lucky-blocks','{"charge":"30"}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','pickaxe','{"experience":{"exp":"30"},"has_had_one":false}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','tracks','{"mining":{"exp":"30"},"combat":{"exp":"8"}}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','research','{"project":{"subject":"metallurgy","level":1,"ends_at":1893456600000,"currency":"money","paid":"2000"}}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','senators','{"hired":[{"boost":"geologist","left":"7days","whole":"7days","ends_at":1894060800000}]}');
INSERT INTO "cumbre_sections" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c','pets','{"has_incubator":true,"hatches_at":1893974400000,"dragons":[{"id":1,"name":"Ash","level":20,"peak":20,"exp":"0","points":466,"gained":{"str":80,"dex":14,"int":0,"tactics":0,"anatomy":0,"wrestling":0,"magery":0},"ar":0,"evolutions":["baby","baby-drake"],"lives":3,"wounds":0.0,"ability":null,"casts_at":0,"is_soul":true,"last_death":1}],"current":0,"is_out":false,"casting":null,"lost":[],"hatched":1}');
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
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',1,1893456000000,'eco give Vera money 10M','{}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',2,1893456000000,'eco give Vera gems 100','{"wallet":"{\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',3,1893456000000,'set Vera pickaxe 20','{"wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',4,1893456000000,'set Vera rank 5','{"levels":"{\"pickaxe\":20}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',5,1893456000000,'set Vera enchant:fortune 3','{"guide":"{\"done\":[\"quest\",\"rank\"]}","levels":"{\"pickaxe\":20,\"rank\":5}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',6,1893456000000,'set Vera research:geology 2','{"guide":"{\"done\":[\"enchant\",\"quest\",\"rank\"]}","levels":"{\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',7,1893456000000,'install Vera attack','{"guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',8,1893456000000,'give Vera incubator','{"guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',9,1893456000000,'give Vera egg 2','{"guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',10,1893456000000,'give Vera potion:fire','{"guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',11,1893456000000,'socket Vera merchant 80','{"guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',12,1893456000000,'socket Vera merchant 80','{"crystals":"[{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',13,1893456000000,'skin Vera midas','{"crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',14,1893456000000,'boss credit Vera spider-nest','{"crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"enchant:fortune\":3,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","wallet":"{\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',15,1893456000000,'multiplier give Vera 2 1d','{"crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","quests":"{\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","wallet":"{\"coins\":\"400\",\"gems\":\"100\",\"money\":\"10000000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',16,1893456000000,'pet-item 52e8e51a-4015-3d1b-b2d9-598daf89a59c ["pet:incubator/6ab4a0bc89b2c6373258ee17f3dead2a",{"set-up":{"then":"incubator start"}}]','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":null,\"dragons\":[],\"current\":0,\"is_out\":false,\"casting\":null,\"lost\":[],\"hatched\":0}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9873000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',17,1893456000000,'pet-item 52e8e51a-4015-3d1b-b2d9-598daf89a59c ["pet:egg/e7c954fad77d710d5651339b420e2a19","incubate"]','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":null,\"dragons\":[],\"current\":0,\"is_out\":false,\"casting\":null,\"lost\":[],\"hatched\":0}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9873000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',18,1893456000000,'pet-item 52e8e51a-4015-3d1b-b2d9-598daf89a59c ["pet:egg/f57a8db43c6a234ce3e3aafd71fb1a02","incubate"]','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pet-level\":1,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":null,\"dragons\":[{\"id\":1,\"name\":null,\"level\":1,\"peak\":1,\"exp\":\"0\",\"points\":0,\"gained\":{\"str\":0,\"dex\":0,\"int\":0,\"tactics\":0,\"anatomy\":0,\"wrestling\":0,\"magery\":0},\"ar\":0,\"evolutions\":[\"baby\"],\"lives\":3,\"wounds\":0.0,\"ability\":null,\"casts_at\":0,\"is_soul\":false,\"last_death\":0}],\"current\":0,\"is_out\":true,\"casting\":null,\"lost\":[],\"hatched\":1}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9823000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',19,1893456000000,'set Vera pet-level 20','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pet-level\":1,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":1893974400000,\"dragons\":[{\"id\":1,\"name\":null,\"level\":1,\"peak\":1,\"exp\":\"0\",\"points\":0,\"gained\":{\"str\":0,\"dex\":0,\"int\":0,\"tactics\":0,\"anatomy\":0,\"wrestling\":0,\"magery\":0},\"ar\":0,\"evolutions\":[\"baby\"],\"lives\":3,\"wounds\":0.0,\"ability\":null,\"casts_at\":0,\"is_soul\":false,\"last_death\":0}],\"current\":0,\"is_out\":true,\"casting\":null,\"lost\":[],\"hatched\":1}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9823000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',20,1893456000000,'pet-item 52e8e51a-4015-3d1b-b2d9-598daf89a59c ["potion:fire/5ea455672d659361c266b6baba8a9dfd",{"drink":{"dragon":1}}]','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pet-level\":20,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":1893974400000,\"dragons\":[{\"id\":1,\"name\":\"Ash\",\"level\":20,\"peak\":20,\"exp\":\"0\",\"points\":466,\"gained\":{\"str\":80,\"dex\":14,\"int\":0,\"tactics\":0,\"anatomy\":0,\"wrestling\":0,\"magery\":0},\"ar\":0,\"evolutions\":[\"baby\",\"baby-drake\"],\"lives\":3,\"wounds\":0.0,\"ability\":null,\"casts_at\":0,\"is_soul\":false,\"last_death\":0}],\"current\":0,\"is_out\":true,\"casting\":null,\"lost\":[],\"hatched\":1}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9823000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',21,1893456000000,'give Vera potion:ice','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pet-deaths\":1,\"pet-level\":20,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":1893974400000,\"dragons\":[{\"id\":1,\"name\":\"Ash\",\"level\":20,\"peak\":20,\"exp\":\"0\",\"points\":466,\"gained\":{\"str\":80,\"dex\":14,\"int\":0,\"tactics\":0,\"anatomy\":0,\"wrestling\":0,\"magery\":0},\"ar\":0,\"evolutions\":[\"baby\",\"baby-drake\"],\"lives\":3,\"wounds\":0.0,\"ability\":null,\"casts_at\":0,\"is_soul\":true,\"last_death\":1}],\"current\":0,\"is_out\":false,\"casting\":null,\"lost\":[],\"hatched\":1}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9823000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',22,1893456000000,'give Vera crystal:merchant','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pet-deaths\":1,\"pet-level\":20,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":1893974400000,\"dragons\":[{\"id\":1,\"name\":\"Ash\",\"level\":20,\"peak\":20,\"exp\":\"0\",\"points\":466,\"gained\":{\"str\":80,\"dex\":14,\"int\":0,\"tactics\":0,\"anatomy\":0,\"wrestling\":0,\"magery\":0},\"ar\":0,\"evolutions\":[\"baby\",\"baby-drake\"],\"lives\":3,\"wounds\":0.0,\"ability\":null,\"casts_at\":0,\"is_soul\":true,\"last_death\":1}],\"current\":0,\"is_out\":false,\"casting\":null,\"lost\":[],\"hatched\":1}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9823000\"}"}');
INSERT INTO "cumbre_snapshots" VALUES('52e8e51a-4015-3d1b-b2d9-598daf89a59c',23,1893456000000,'give Vera gear:ranger-sword','{"abilities":"{\"active\":[{\"boost\":\"rich-vein\",\"left\":\"30s\",\"whole\":\"30s\",\"ends_at\":1893456030000}],\"resting\":[{\"boost\":\"rich-vein\",\"left\":\"5m30s\",\"whole\":\"5m30s\",\"ends_at\":1893456330000}],\"last\":\"rich-vein\"}","autominers":"{\"machines\":[{\"mine\":\"pit\",\"spent\":0.0}],\"charged_at\":1893456000000}","crystals":"[{\"kind\":\"merchant\",\"strength\":80},{\"kind\":\"merchant\",\"strength\":80}]","guide":"{\"done\":[\"enchant\",\"quest\",\"rank\",\"research\"]}","levels":"{\"arsenal:attack\":1,\"autominers\":1,\"dungeon:spider-nest\":1,\"enchant:fortune\":3,\"level:combat\":2,\"pet-deaths\":1,\"pet-level\":20,\"pickaxe\":20,\"rank\":5,\"research:geology\":2}","lucky-blocks":"{\"charge\":\"30\"}","pets":"{\"has_incubator\":true,\"hatches_at\":1893974400000,\"dragons\":[{\"id\":1,\"name\":\"Ash\",\"level\":20,\"peak\":20,\"exp\":\"0\",\"points\":466,\"gained\":{\"str\":80,\"dex\":14,\"int\":0,\"tactics\":0,\"anatomy\":0,\"wrestling\":0,\"magery\":0},\"ar\":0,\"evolutions\":[\"baby\",\"baby-drake\"],\"lives\":3,\"wounds\":0.0,\"ability\":null,\"casts_at\":0,\"is_soul\":true,\"last_death\":1}],\"current\":0,\"is_out\":false,\"casting\":null,\"lost\":[],\"hatched\":1}","pickaxe":"{\"experience\":{\"exp\":\"30\"},\"has_had_one\":false}","quests":"{\"night-watch\":{\"done\":4,\"rests_until\":0},\"days-work\":{\"done\":30,\"rests_until\":0},\"giant-slayer\":{\"done\":1,\"rests_until\":0}}","research":"{\"project\":{\"subject\":\"metallurgy\",\"level\":1,\"ends_at\":1893456600000,\"currency\":\"money\",\"paid\":\"2000\"}}","selling":"{\"auto_sell\":false,\"blocks_mined\":30,\"backpack\":{\"iron_ore\":29},\"granted\":[{\"boost\":\"2\",\"left\":\"1day\",\"whole\":\"1day\",\"ends_at\":1893542400000}]}","senators":"{\"hired\":[{\"boost\":\"geologist\",\"left\":\"7days\",\"whole\":\"7days\",\"ends_at\":1894060800000}]}","skins":"{\"owned\":[\"midas\"],\"chosen\":null}","tracks":"{\"mining\":{\"exp\":\"30\"},\"combat\":{\"exp\":\"8\"}}","wallet":"{\"coins\":\"490\",\"money\":\"9823000\"}"}');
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
