-- {"cookie": "zBQViH9zTceLggToLwWXKzMK6Vd7WSVY", "replay": "prmrr2haif4o6tkb", "history": [[0, "bid 100"], [1, "pass"], [2, "pass"]]}
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE browsers (
	token_hash VARCHAR(64) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "browsers" VALUES('ec45d9832bb7b22e01174b528582ba35a8380e3c4d06c262a7a14739242b0151','gndjvv6dpywcfm5g',1.79892238455097079269e+09);
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, revision), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('prmrr2haif4o6tkb',1,1.79892238462875056264e+09,'{"type":"join","seat":0,"name":null,"host":true}');
INSERT INTO "events" VALUES('prmrr2haif4o6tkb',2,1.79892238462875056264e+09,'{"type":"deal","cards":"AH 10H JH AD KD QD 9C 10D JD QC JC 10S KS JS KH 9H 9D AC KC AS 9S QH QS 10C"}');
INSERT INTO "events" VALUES('prmrr2haif4o6tkb',3,1.79892238464110779767e+09,'{"type":"move","move":"bid 100","ply":0}');
INSERT INTO "events" VALUES('prmrr2haif4o6tkb',4,1.7989223846421718597e+09,'{"type":"move","move":"pass","ply":1}');
INSERT INTO "events" VALUES('prmrr2haif4o6tkb',5,1.79892238464283752436e+09,'{"type":"move","move":"pass","ply":2}');
CREATE TABLE health (
	id INTEGER NOT NULL, 
	filler BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE helps (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	ply INTEGER NOT NULL, 
	loss DOUBLE, 
	PRIMARY KEY (table_id, seat, deal, ply), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE imports (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	record TEXT NOT NULL, 
	seat INTEGER, 
	title TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE links (
	token_hash VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	table_id VARCHAR(32), 
	seat INTEGER, 
	player_id VARCHAR(32), 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE pads (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE players (
	id VARCHAR(32) NOT NULL, 
	name TEXT, 
	created DOUBLE NOT NULL, settings JSON, link_salt VARCHAR(32), 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('gndjvv6dpywcfm5g',NULL,1.79892238455097079269e+09,'null',NULL);
CREATE TABLE presence (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	connected BOOLEAN NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, seat, process), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE progress (
	player_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	name VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (player_id, kind, name), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE reviews (
	"key" VARCHAR(128) NOT NULL, 
	table_id VARCHAR(32), 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	name TEXT, 
	hidden BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('prmrr2haif4o6tkb',0,'gndjvv6dpywcfm5g',NULL,0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	level VARCHAR(16) NOT NULL, 
	rules JSON NOT NULL, 
	hints BOOLEAN NOT NULL, 
	take_backs BOOLEAN NOT NULL, 
	first_dealer INTEGER NOT NULL, 
	first_scores JSON NOT NULL, 
	started BOOLEAN NOT NULL, 
	deals INTEGER NOT NULL, 
	scores JSON NOT NULL, 
	winner INTEGER, 
	taken_back BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, seed INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('prmrr2haif4o6tkb','practice','beginner','{"players": 3, "target": 1000, "bid_step": 10, "rounding": 10, "bid_limit": "marriage", "forced_opening": true, "jump_bids": true, "hide_musik_at_100": false, "open_gifts": false, "head_trick": true, "trumping": "always", "first_lead_marriage": false, "ace_marriage": false, "last_stretch": 200, "barrel_attempts": 0, "barrel_holds": false, "barrel_knock_off": false, "barrel_resets": false, "concede": "no", "bolts": "no", "reset_555": false, "four_nines": "dealt", "poor_musik": 0, "weak_hand": 0, "golden_round": false, "dark_bid": false, "sitter_scores": "aces", "open_at_100": false, "silence": false, "barrel_unopposed": false, "dark_from": 0, "dark_hides_musik": false, "golden_raise": true, "four_jacks": false, "musik_two_nines": false, "musik_redeal_at_100": false, "concede_limit": 0, "concede_fine": false, "concede_after_gifts": false, "concede_on_barrel": false, "round_bidder": false, "five_rounds_down": false, "fine": 120, "bolt_for": "no_trick", "bidder_bolts": false, "double_bolts": false, "reset_minus_555": true, "barrel_free_misses": false, "barrel_counts": "deals", "golden_wipe": false}',1,1,2,'[0, 0, 0]',1,0,'[0, 0, 0]',NULL,0,1.79892238462875056264e+09,1.79892238462875056264e+09,1205314631);
CREATE INDEX ix_browsers_player_id ON browsers (player_id);
CREATE INDEX ix_tables_waiting ON tables (started, created);
CREATE INDEX ix_tables_recent ON tables (kind, updated);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_links_player_id ON links (player_id);
CREATE INDEX ix_links_table_id ON links (table_id);
CREATE INDEX ix_presence_process ON presence (process);
CREATE INDEX ix_imports_player_id ON imports (player_id);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
CREATE INDEX ix_pads_player_id ON pads (player_id);
COMMIT;
