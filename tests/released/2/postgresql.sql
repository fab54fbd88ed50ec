CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.creations (
    request character varying(64) NOT NULL,
    made_id character varying(32) NOT NULL,
    links character varying(64) NOT NULL,
    scorebook_link character varying(64) NOT NULL
);
CREATE TABLE public.events (
    id character varying(32) NOT NULL,
    scorebook_id character varying(32) NOT NULL,
    edit_key character varying(32) NOT NULL,
    watch_key character varying(32) NOT NULL,
    created_at timestamp without time zone NOT NULL,
    revision integer NOT NULL,
    content text NOT NULL
);
CREATE TABLE public.matches (
    id character varying(32) NOT NULL,
    scorebook_id character varying(32) NOT NULL,
    edit_key character varying(32) NOT NULL,
    watch_key character varying(32) NOT NULL,
    is_example boolean NOT NULL,
    origin character varying(64),
    rematch_id character varying(32),
    created_at timestamp without time zone NOT NULL,
    deleted boolean NOT NULL,
    revision integer NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    finished boolean NOT NULL,
    played_on date NOT NULL,
    fingerprint character varying(64) NOT NULL,
    search_text text NOT NULL,
    standing text,
    event_id character varying(32),
    table_key character varying(32),
    locked boolean
);
CREATE TABLE public.merged_names (
    scorebook_id character varying(32) NOT NULL,
    name_key text NOT NULL,
    name text NOT NULL,
    merged_into text NOT NULL
);
CREATE TABLE public.revisions (
    match_id character varying(32) NOT NULL,
    number integer NOT NULL,
    request_id character varying(128),
    action character varying(32) NOT NULL,
    undo_to integer,
    redo_to integer,
    layout integer NOT NULL,
    saved_at timestamp without time zone NOT NULL,
    content text NOT NULL
);
CREATE TABLE public.scorebooks (
    id character varying(32) NOT NULL,
    name text NOT NULL,
    edit_key character varying(32) NOT NULL,
    watch_key character varying(32) NOT NULL,
    is_host boolean,
    created_at timestamp without time zone NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.creations VALUES ('515a733d7320b35b2117893952f93a9400dc4d5ca8bb6972453cae4cab993a07', '760a64c5a875041dbf0febbb6c8a3844', '04ea07585d6b4dcc730a7e211edb3aa1f434b1397fe0050bc469c2bf8db629a9', 'f9855a44384f0ccc6a3774e571176504aee2472e3904d19bb1e737840774a6be');
INSERT INTO public.events VALUES ('e6ef65705e9f459d9dd13e59b745d46a', '9490c8978936d513197c828ca57266a8', '4a6886d1829fe76d6705811d320802c3', '274d74677f97be44f2bd9085466f361f', '2026-12-25 21:13:05.339023', 3, '{"kind":"evening","name":"Cup","players":["Asha","Bikash","Chandra","Deepa","Esha","Farid"],"day":"2026-12-25","rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null,"nil":null,"exact_under":null,"qualify":null},"seed":1,"away":[],"plan":[],"stages":[{"tables":[{"people":[0,1,2,3],"match":"b794ba6fa7e625d7508a2d745e63e3e2"}],"through":0,"closed":true},{"tables":[{"people":[0,1,4,5],"match":"67ee01b5aafb57273b93add27082062e"}],"through":0,"closed":false}]}');
INSERT INTO public.events VALUES ('7432b4d3842e37d2fdcd9cd5c7c94cf0', '9490c8978936d513197c828ca57266a8', 'dfd2a0d0f86eb931c34502fe81ade763', 'a95ecf0e38b935b4128519e715124b89', '2026-12-25 21:13:05.445677', 3, '{"kind":"tournament","name":"Cup","players":["Entrant 1","Entrant 2","Entrant 3","Entrant 4","Entrant 5","Entrant 6","Entrant 7","Entrant 8"],"day":"2026-12-25","rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"nil":null,"exact_under":null,"qualify":null},"seed":1,"away":[],"plan":[],"stages":[{"tables":[{"people":[2,7,1,5],"match":"5f9d9e9c9f24aa618e44ea7b6c2e55b6"},{"people":[6,4,0,3],"match":"2c35fc876b694788db1c5d5fdf6c1a0f"}],"through":4,"closed":true},{"tables":[{"people":[6,2,7,4],"match":"43e903727de38811feeaff2a7ec218bf"}],"through":0,"closed":false}]}');
INSERT INTO public.matches VALUES ('b794ba6fa7e625d7508a2d745e63e3e2', '9490c8978936d513197c828ca57266a8', 'd8b5d376a744ac141f55be0d0d3569fe', '3930aa78c07e6de442729f5eff890031', false, NULL, NULL, '2026-12-25 21:13:05.378496', false, 2, '2026-12-25 21:13:05.402061', true, '2026-12-25', '8eda4f035c6359583748a96bb20c5f18a6000b7cc11afae799595694fbae8a96', '
asha
bikash
chandra
deepa
match 1 · cup', '[{"name":"Asha","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Bikash","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Chandra","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', 'e6ef65705e9f459d9dd13e59b745d46a', NULL, NULL);
INSERT INTO public.matches VALUES ('67ee01b5aafb57273b93add27082062e', '9490c8978936d513197c828ca57266a8', '1ce54eb249d404750f6ed1985fd4280f', 'b124257bb28dc9322981c815aea81520', false, NULL, NULL, '2026-12-25 21:13:05.41999', false, 2, '2026-12-25 21:13:05.441003', true, '2026-12-25', '48f25a34f714c01bfa75138e5d04db08a19981be84f1fa3f7f0c483fc57d6d59', '
asha
bikash
esha
farid
match 2 · cup', '[{"name":"Asha","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Bikash","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Esha","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Farid","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', 'e6ef65705e9f459d9dd13e59b745d46a', NULL, NULL);
INSERT INTO public.matches VALUES ('5f9d9e9c9f24aa618e44ea7b6c2e55b6', '9490c8978936d513197c828ca57266a8', '7e9923eaebfa717a988612aed7537678', 'a49a0494529b4dcec2d1bb1e3f374d67', false, NULL, NULL, '2026-12-25 21:13:05.462789', false, 2, '2026-12-25 21:13:05.476024', true, '2026-12-25', '04fa844394d8cb1f5d2c14ffe5be77c3a3a0b3936b687654140cef2ccb639e48', '
entrant 3
entrant 8
entrant 2
entrant 6
table 1 · stage 1 · cup', '[{"name":"Entrant 3","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Entrant 8","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Entrant 2","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Entrant 6","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', '7432b4d3842e37d2fdcd9cd5c7c94cf0', 'd2c42de43e779d847d1cda4631b2fe2b', true);
INSERT INTO public.matches VALUES ('2c35fc876b694788db1c5d5fdf6c1a0f', '9490c8978936d513197c828ca57266a8', 'cdbc6b4419da88a34627c85c510a6958', '3d85ac4638df5f1f1fdf0c220b3a3cc6', false, NULL, NULL, '2026-12-25 21:13:05.46279', false, 2, '2026-12-25 21:13:05.488167', true, '2026-12-25', 'fa1a895af7c0fb19cfe56c83d22733cc025850d79e92ebc55314e9f0a70eda62', '
entrant 7
entrant 5
entrant 1
entrant 4
table 2 · stage 1 · cup', '[{"name":"Entrant 7","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Entrant 5","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Entrant 1","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Entrant 4","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', '7432b4d3842e37d2fdcd9cd5c7c94cf0', '5e62362ce9d27dd4652eee136f00e3cf', true);
INSERT INTO public.matches VALUES ('43e903727de38811feeaff2a7ec218bf', '9490c8978936d513197c828ca57266a8', 'a4f8abf727bc4c03c6a37e09572ed1f6', '51da47b5900add6cc0975404fc83578d', false, NULL, NULL, '2026-12-25 21:13:05.504895', false, 1, '2026-12-25 21:13:05.504895', false, '2026-12-25', '836594022bde23f8dfedb6c46e08d74cb05d7e3cc0e1454379d5afb229d88241', '
entrant 7
entrant 3
entrant 8
entrant 5
the final · cup', NULL, '7432b4d3842e37d2fdcd9cd5c7c94cf0', '78ac8643145684466eeca2e7374de60a', NULL);
INSERT INTO public.matches VALUES ('760a64c5a875041dbf0febbb6c8a3844', '9490c8978936d513197c828ca57266a8', '1cd0dc40e127a67b6d98ff09a2bb5a6e', '36d8464814e7d7eb09dd4e8530f1a545', false, NULL, NULL, '2026-12-25 21:13:05.520941', false, 1, '2026-12-25 21:13:05.520941', false, '2026-12-25', '7bef6994e743f4c40be5b0a6ad1e446efa2849e280c95c294060c94694594184', '
asha
bikash
chandra
deepa
', NULL, NULL, NULL, NULL);
INSERT INTO public.revisions VALUES ('b794ba6fa7e625d7508a2d745e63e3e2', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 21:13:05.378496', '{"format":"callbreak-match","version":1,"title":"Match 1 · Cup","played_on":"2026-12-25","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('b794ba6fa7e625d7508a2d745e63e3e2', 2, NULL, 'round', 1, NULL, 1, '2026-12-25 21:13:05.402061', '{"format":"callbreak-match","version":1,"title":"Match 1 · Cup","played_on":"2026-12-25","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}');
INSERT INTO public.revisions VALUES ('67ee01b5aafb57273b93add27082062e', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 21:13:05.41999', '{"format":"callbreak-match","version":1,"title":"Match 2 · Cup","played_on":"2026-12-25","players":["Asha","Bikash","Esha","Farid"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('67ee01b5aafb57273b93add27082062e', 2, NULL, 'round', 1, NULL, 1, '2026-12-25 21:13:05.441003', '{"format":"callbreak-match","version":1,"title":"Match 2 · Cup","played_on":"2026-12-25","players":["Asha","Bikash","Esha","Farid"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}');
INSERT INTO public.revisions VALUES ('5f9d9e9c9f24aa618e44ea7b6c2e55b6', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 21:13:05.462789', '{"format":"callbreak-match","version":1,"title":"Table 1 · Stage 1 · Cup","played_on":"2026-12-25","players":["Entrant 3","Entrant 8","Entrant 2","Entrant 6"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('5f9d9e9c9f24aa618e44ea7b6c2e55b6', 2, NULL, 'round', 1, NULL, 1, '2026-12-25 21:13:05.476024', '{"format":"callbreak-match","version":1,"title":"Table 1 · Stage 1 · Cup","played_on":"2026-12-25","players":["Entrant 3","Entrant 8","Entrant 2","Entrant 6"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}');
INSERT INTO public.revisions VALUES ('2c35fc876b694788db1c5d5fdf6c1a0f', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 21:13:05.46279', '{"format":"callbreak-match","version":1,"title":"Table 2 · Stage 1 · Cup","played_on":"2026-12-25","players":["Entrant 7","Entrant 5","Entrant 1","Entrant 4"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('2c35fc876b694788db1c5d5fdf6c1a0f', 2, NULL, 'round', 1, NULL, 1, '2026-12-25 21:13:05.488167', '{"format":"callbreak-match","version":1,"title":"Table 2 · Stage 1 · Cup","played_on":"2026-12-25","players":["Entrant 7","Entrant 5","Entrant 1","Entrant 4"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}');
INSERT INTO public.revisions VALUES ('43e903727de38811feeaff2a7ec218bf', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 21:13:05.504895', '{"format":"callbreak-match","version":1,"title":"The final · Cup","played_on":"2026-12-25","players":["Entrant 7","Entrant 3","Entrant 8","Entrant 5"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('760a64c5a875041dbf0febbb6c8a3844', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 21:13:05.520941', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.scorebooks VALUES ('9490c8978936d513197c828ca57266a8', 'Friday Club', 'f694a54a1bd35448dbd6f26f217094f3', 'ffa4d3f51d3a66b37e6c66af76ae2b45', NULL, '2026-12-25 21:13:05.274906');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.creations
    ADD CONSTRAINT pk_creations PRIMARY KEY (request);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.merged_names
    ADD CONSTRAINT pk_merged_names PRIMARY KEY (scorebook_id, name_key);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.scorebooks
    ADD CONSTRAINT pk_scorebooks PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT uq_events_edit_key UNIQUE (edit_key);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT uq_events_watch_key UNIQUE (watch_key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT uq_matches_edit_key UNIQUE (edit_key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT uq_matches_watch_key UNIQUE (watch_key);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT uq_revisions_match_id_request_id UNIQUE (match_id, request_id);
ALTER TABLE ONLY public.scorebooks
    ADD CONSTRAINT uq_scorebooks_edit_key UNIQUE (edit_key);
ALTER TABLE ONLY public.scorebooks
    ADD CONSTRAINT uq_scorebooks_is_host UNIQUE (is_host);
ALTER TABLE ONLY public.scorebooks
    ADD CONSTRAINT uq_scorebooks_watch_key UNIQUE (watch_key);
CREATE INDEX ix_events_scorebook_id ON public.events USING btree (scorebook_id);
CREATE INDEX ix_matches_event_id ON public.matches USING btree (event_id);
CREATE INDEX ix_matches_origin ON public.matches USING btree (origin);
CREATE INDEX ix_matches_rematch_id ON public.matches USING btree (rematch_id);
CREATE INDEX ix_matches_shelf ON public.matches USING btree (scorebook_id, deleted, finished, played_on, created_at, id);
CREATE UNIQUE INDEX ix_matches_table_key ON public.matches USING btree (table_key);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.merged_names
    ADD CONSTRAINT fk_merged_names_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
