CREATE TABLE cumbre_dossiers (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    feature VARCHAR(64) NOT NULL,
    generation BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE INDEX cumbre_dossiers_by_generation ON cumbre_dossiers (generation);

CREATE TABLE cumbre_bulletins (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    feature VARCHAR(64) NOT NULL,
    posted BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE INDEX cumbre_bulletins_by_posted ON cumbre_bulletins (posted);
