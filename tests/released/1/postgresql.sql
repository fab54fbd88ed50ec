CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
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
    standing text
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
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.matches VALUES ('4b6f50178c1ac6b8572577383c338f00', '9efd7098c79d6a62f076ab606f70eeb7', 'bdf65972201d9c9fb3559c37ad8125a8', '6c6b93cf379b533eae04604930d7eaf6', false, NULL, NULL, '2026-12-25 12:20:47.593701', false, 1, '2026-12-25 12:20:47.593701', true, '2026-12-25', 'f4aad6208935764b400f0284ec22b4b885107b19817918da06eff65fe56401ff', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('315de8ebfd7388fe44b0da00ed9a1f17', '9efd7098c79d6a62f076ab606f70eeb7', '6ef3425de615a7a1438953ebf104732a', '231803052300ca35cbe9b904bfe3f4b8', false, NULL, NULL, '2026-12-25 12:20:47.606044', false, 1, '2026-12-25 12:20:47.606044', false, '2026-12-25', '06da9e440acdec58a7e63b4d55de70ebef7daa478c2c74e6efc71dd26e23ea7d', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('214a447b3be1411aa29ebbe0268fce72', '9efd7098c79d6a62f076ab606f70eeb7', '17de9552a23380bfdda541d0359a463e', '15d2460b60718505411725649f6d9495', false, NULL, NULL, '2026-12-25 12:20:47.610801', false, 1, '2026-12-25 12:20:47.610801', false, '2026-12-25', 'ef6175f117221abe794b5634591d9d0b0a8ccbe48150c674f39e3dcf13c368db', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('0f8e8b2a811c19dc15d0016cafd90157', '9efd7098c79d6a62f076ab606f70eeb7', '88b4125b64cb7016b83af29b333eb621', '95c334b1438b9a5755ba67c745f79058', false, NULL, NULL, '2026-12-25 12:20:47.615726', false, 1, '2026-12-25 12:20:47.615726', false, '2026-12-25', 'eda23a14909caf461a5e044e79fc83093128550dbe97136ae35b1b4561c8bca5', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('546cbc1aaea7f869f8a27c2b35031b01', '9efd7098c79d6a62f076ab606f70eeb7', '73bdc4e176925e1ef7026bbb7e20236f', '1e99a9157eb56b18358ca79258ae4380', false, NULL, NULL, '2026-12-25 12:20:47.620591', false, 1, '2026-12-25 12:20:47.620591', false, '2026-12-25', '1311ef053c3cb697c07b8998d1bf1f1da7272aaaad7b5271749654b6e50e230a', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('1ece950a83933a5ff6ae6597940669f1', '9efd7098c79d6a62f076ab606f70eeb7', '8ef03b6a7001196de77836ee933c4831', 'd4ecaec8aeec9d5bcdc5f335a6e59737', false, NULL, NULL, '2026-12-25 12:20:47.625766', false, 1, '2026-12-25 12:20:47.625766', true, '2026-12-25', 'bbf7689fb186abe31e1b8aecb0dcf0a479cb60a64803e3312d25055dd9a12872', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":3,"total":163,"rounds":7,"made":[3,4,4,3,3,3],"missed":[4]},{"name":"Bikash","rank":2,"total":173,"rounds":7,"made":[4,4,3,4,2,3],"missed":[3]},{"name":"Chandra","rank":4,"total":11,"rounds":7,"made":[2,2,3,2],"missed":[2,2,4]},{"name":"Deepa","rank":1,"total":223,"rounds":7,"made":[3,3,4,3,2,2,5],"missed":[]}]');
INSERT INTO public.matches VALUES ('bebe52db396d2c22a40a09b9b6067a76', '9efd7098c79d6a62f076ab606f70eeb7', 'a913a4a0133a36bca23370db88620b0b', 'eae36ed133a6a7626e3dce007107698f', false, NULL, NULL, '2026-12-25 12:20:47.63471', false, 1, '2026-12-25 12:20:47.63471', true, '2026-12-25', 'b2c7e9efe5283f540bff95ca3803886b11c3a70af575dfba4efd222a899fdad3', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":2,"total":172,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":174,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('aca0ba85df1218ac5d7cbb8c81bd02d9', '9efd7098c79d6a62f076ab606f70eeb7', 'b947be7e1900c02786b0e1b092d5a0ee', 'cc41bc5d20b46a1d100f27547f6f8ddb', false, NULL, NULL, '2026-12-25 12:20:47.640714', false, 1, '2026-12-25 12:20:47.640714', true, '2026-12-25', '45eee3a0166a2c493c719286dfc0e43a1b8d1b4ae201c512f47b4a24a41fa760', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":200,"rounds":5,"made":[4,4,4,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Chandra","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Deepa","rank":4,"total":105,"rounds":5,"made":[2,2,2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('c0784514fbee083f1d28345ead19d13a', '9efd7098c79d6a62f076ab606f70eeb7', '8d9113f68d514029224aa40438b4e458', '5d99b03c8e8ad91819e744d57069d4e4', false, NULL, NULL, '2026-12-25 12:20:47.646183', false, 1, '2026-12-25 12:20:47.646183', true, '2026-12-25', 'c35a24122e6821ff5d1ae19d6cab77d6ac25813b534505c015400d4866c2900b', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":173,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":173,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('b85e2d707798ce38238be8099ef43531', '9efd7098c79d6a62f076ab606f70eeb7', '722ecf57ff4510014b9b3bda46b1e0f3', 'f020f1e3091a64bf26f726e13cbe4e63', false, NULL, NULL, '2026-12-25 12:20:47.652183', false, 1, '2026-12-25 12:20:47.652183', true, '2026-12-25', '4fadfa85d387425f781b6b5edf9f7f80ef2a93279c86564f264d87eaa381ddc1', '
north
west
south
east
', '[{"name":"North","rank":2,"total":131,"rounds":5,"made":[2,5,4,3],"missed":[1]},{"name":"West","rank":1,"total":156,"rounds":5,"made":[4,6,2,1,2],"missed":[]},{"name":"South","rank":3,"total":74,"rounds":5,"made":[2,1,3,2],"missed":[1]},{"name":"East","rank":4,"total":54,"rounds":5,"made":[5,3,2],"missed":[3,2]}]');
INSERT INTO public.matches VALUES ('5be23b6cf57876c47ea0e39dc6cc6edc', '9efd7098c79d6a62f076ab606f70eeb7', 'd419260a37b6a613e112338d0263baca', '9af3219434f42a1e4e7856c4fc62ca68', false, NULL, NULL, '2026-12-25 12:20:47.657478', false, 1, '2026-12-25 12:20:47.657478', false, '2026-12-25', '7bc5809dff5d3b4567e5c915556b907936156eebf7995b373964455b277b2493', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('63208c6ab91ab0d2f7689a772c180b61', '9efd7098c79d6a62f076ab606f70eeb7', 'e41290e68f53cc83f1268ebe8c23c7c6', 'eb8b25f1f421a4e6996bba3d61020318', false, NULL, NULL, '2026-12-25 12:20:47.6633', false, 1, '2026-12-25 12:20:47.6633', true, '2026-12-25', '798a5ad0cddacb370123b20959531aa4c60644c19916c8ffa597aa327c4db262', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":120,"rounds":5,"made":[4,2,8],"missed":[4,3]},{"name":"Bikash","rank":3,"total":0,"rounds":5,"made":[3,2,2],"missed":[4,3]},{"name":"Chandra","rank":4,"total":-30,"rounds":5,"made":[2,3],"missed":[4,2,2]},{"name":"Deepa","rank":2,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('f50acdd586be5e323deebb13086c468c', '9efd7098c79d6a62f076ab606f70eeb7', '38785b853c6a59c9ca0d124f02cbb8f7', '2e72f82c19cfc069987ffdd0368c0616', false, NULL, NULL, '2026-12-25 12:20:47.669165', false, 1, '2026-12-25 12:20:47.669165', false, '2026-12-25', 'd257a46e7fdb527c96d43f04f7440c81621ecf94b55eee94115f0c50781a5837', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('03a8cfca1b085e51082038d03b40e745', '9efd7098c79d6a62f076ab606f70eeb7', '83bfbfc91250d3ce17b5f09b9a0cbdd1', '1a49fc42b921cb4e33213651c5424070', false, NULL, NULL, '2026-12-25 12:20:47.67374', false, 1, '2026-12-25 12:20:47.67374', false, '2026-12-25', '0ee39d4e86d3e1f92c6bba62ed238a7a7bdd262b2a5a06e0ba8c391076bfbc80', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('9e4d9e2d1963cede0c0f722c6423c21c', '9efd7098c79d6a62f076ab606f70eeb7', 'e86e93ff944b9522c12546316fe662c7', '34429116af48253fa5531e748283e13b', false, NULL, NULL, '2026-12-25 12:20:47.678181', false, 1, '2026-12-25 12:20:47.678181', false, '2026-12-25', '84677499506f28f61532f7b2e4a0a7629ff34d7d1827de92e99e42b429564b1f', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('798db3f406995fcea470c2a89f1e8913', '9efd7098c79d6a62f076ab606f70eeb7', 'de039b8601a5341d691b27d998d1ab8a', '3b81a62d970ff6fa761575f77c8ab2d0', false, NULL, NULL, '2026-12-25 12:20:47.683061', false, 1, '2026-12-25 12:20:47.683061', false, '2026-12-25', 'a38769ab5c0b80fa9615a7e2bf4661d73fe7b021e25f782e8889e39dbc4efda7', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('b6cfe95240d9555dbb1e5a52e94959b7', '9efd7098c79d6a62f076ab606f70eeb7', '2e57411476981fe6ef830db27061f310', '40a99caaf2fb34797cf6d0d50d1ca6f7', false, NULL, NULL, '2026-12-25 12:20:47.687566', false, 1, '2026-12-25 12:20:47.687566', false, '2026-12-25', 'a1e44af904c1ee820f02e0bf0063c9973d881967177599f0635dae9189581949', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('615ca83cd83b373157aee130dc7092e3', '9efd7098c79d6a62f076ab606f70eeb7', '9537bd97bd37470a3f4ad61bb8db3d54', '761623732ba953b455f6b27ae74eedc2', false, NULL, NULL, '2026-12-25 12:20:47.692241', false, 1, '2026-12-25 12:20:47.692241', false, '2026-12-25', 'e9693d7b47e67caf5623f0c47a7fa793498c4ebf61c3d1c27c9a721ae0639e4f', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('23442db40ad33e0f0428ee3659aadef0', '9efd7098c79d6a62f076ab606f70eeb7', 'e774cb14c0a554b807652fa9d10d6f74', '80ee4d2693232df73f0537f25730da28', false, NULL, NULL, '2026-12-25 12:20:47.779077', false, 1, '2026-12-25 12:20:47.779077', false, '2026-12-25', '2480e2a3b7c6d5b739a1a026699d7f492826cea89e9b1205310399c4caeb13e5', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('59a6003a32e5d6731335bcf8ea8a2b63', '9efd7098c79d6a62f076ab606f70eeb7', '63066307c7f04332189f6dbd73c3b017', '865155d99b2c9ee9cb9efd38d24c7280', false, NULL, NULL, '2026-12-25 12:20:47.697524', false, 1, '2026-12-25 12:20:47.697524', true, '2026-12-25', 'b9b5e94d1e3d062d46cc66fa633171c3c83a301a7b7a3125d96515031c204f3f', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":0,"rounds":3,"made":[8],"missed":[6,2]},{"name":"Bikash","rank":4,"total":22,"rounds":3,"made":[2,2],"missed":[2]},{"name":"Chandra","rank":2,"total":103,"rounds":3,"made":[6,2,2],"missed":[]},{"name":"Deepa","rank":3,"total":62,"rounds":3,"made":[2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('e2b4a3bb1d595da2e06d77dd23cb97fa', '9efd7098c79d6a62f076ab606f70eeb7', '8ae6899520d75d794daaeb975c88adcd', '3474b21fa920fe159eadc1e75370790c', false, NULL, NULL, '2026-12-25 12:20:47.702655', false, 1, '2026-12-25 12:20:47.702655', true, '2026-12-25', 'c7ff9b42ec9bcfc5cafb1ecd06ae641463627c22dea8b5743f767d755d957e84', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":112,"rounds":3,"made":[3,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":111,"rounds":3,"made":[4,4,3],"missed":[]},{"name":"Chandra","rank":4,"total":-20,"rounds":3,"made":[2],"missed":[2,2]},{"name":"Deepa","rank":3,"total":100,"rounds":3,"made":[3,3,4],"missed":[]}]');
INSERT INTO public.matches VALUES ('f025468e0a17bd48c7d97c631731069c', '9efd7098c79d6a62f076ab606f70eeb7', '86b9f4c7e78605f20df29b94cab125ea', '9a1e0c8f14a4978c785d01582f0f69ae', false, NULL, NULL, '2026-12-25 12:20:47.708161', false, 1, '2026-12-25 12:20:47.708161', false, '2026-12-25', '6013ceb104b080a17cc4ee9915ef5e60c4c6015b6d1f5f09fbcc3e245acfd84b', '
asha
bikash
chandra
', NULL);
INSERT INTO public.matches VALUES ('f93a253cdedfc89fdcc861af08b47f3b', '9efd7098c79d6a62f076ab606f70eeb7', '052bc5c6a1be5ca036f5ae8527b8ca6d', '1f47f21b4d45ffa000e9001302c0da31', false, NULL, NULL, '2026-12-25 12:20:47.713024', false, 1, '2026-12-25 12:20:47.713024', false, '2026-12-25', '8af993f43fba3697adda1d9ef515af766ea2805f9f9d698d346580b9707b84bd', '
asha
bikash
chandra
deepa
esha
', NULL);
INSERT INTO public.matches VALUES ('f27ee7b287fe91702e65287410bf1f22', '9efd7098c79d6a62f076ab606f70eeb7', 'ef03303c3dce5b5bde946e82f3b46af9', 'dc548c092666b8d7b0dfd8f9773ef42c', false, NULL, NULL, '2026-12-25 12:20:47.717644', false, 1, '2026-12-25 12:20:47.717644', false, '2026-12-25', '8c9be48fb8ace46563c1f93703c31a2b408d9dfd6c6c0389fd14a7e60cc9319d', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('60bda437a5181691eac0dba52794a8ef', '9efd7098c79d6a62f076ab606f70eeb7', '858eed6b2d5f89b18c0d0b1ea08e6bf0', '1f0894e539509649e14688a1807c982a', false, NULL, NULL, '2026-12-25 12:20:47.722363', false, 1, '2026-12-25 12:20:47.722363', true, '2026-12-25', 'b9057117a2991d0e013ae25eaae7712f0e54f2762b1708c38095d56e7abc32cb', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":3,"total":20,"rounds":3,"made":[4,2],"missed":[4]},{"name":"Bikash","rank":1,"total":92,"rounds":3,"made":[3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":7,"rounds":3,"made":[2,2],"missed":[4]},{"name":"Deepa","rank":2,"total":30,"rounds":3,"made":[3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('ca27d74da49c580dfcb0172ca852435c', '9efd7098c79d6a62f076ab606f70eeb7', 'ed35d3938f41d811d35d2bdb806e963d', 'eec7606e19966ea83bab1ff099c01fae', false, NULL, NULL, '2026-12-25 12:20:47.727767', false, 1, '2026-12-25 12:20:47.727767', true, '2026-12-25', '43333157ea382c5dbaf3ff45dfe34687006e81a885d463cd84da33f56647c989', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('4cf112b7e11e1cbb338b67837d76a274', '9efd7098c79d6a62f076ab606f70eeb7', '563240df44d39642baf6c298c44f798e', '68ef1bb06d85cfbd972b79e44bf97520', false, NULL, NULL, '2026-12-25 12:20:47.732677', false, 1, '2026-12-25 12:20:47.732677', true, '2026-12-25', '1fec8c32e7fb8de9679be184302f0185158e497bc3f71147c9f9ffb5e7eeba0a', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":173,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":173,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('2aa4f7c4ee50165be5a01824ae60dedd', '9efd7098c79d6a62f076ab606f70eeb7', '00b5565922b76b153a28a67a673d3eff', 'a69e13ecbfdd1115f3d03fbcc7fea07e', false, NULL, NULL, '2026-12-25 12:20:47.737775', false, 1, '2026-12-25 12:20:47.737775', true, '2026-12-25', '9aa0eb9591837868d46f115748b35d093fcda21186af946e345d6264aac1f077', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":200,"rounds":5,"made":[4,4,4,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Chandra","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Deepa","rank":4,"total":105,"rounds":5,"made":[2,2,2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('1476de930e89ee431fc3a01c95d7919b', '9efd7098c79d6a62f076ab606f70eeb7', '0af1b9861a4e60d27a08b6e73b9fe0ca', 'fe3189843ef532f79c6423ef40714c42', false, NULL, NULL, '2026-12-25 12:20:47.743641', false, 1, '2026-12-25 12:20:47.743641', true, '2026-12-25', '86908f4c98e0cbc0e2a80e726cdfcc1bd8ec84d16961b00d868e26d50a8440a4', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":3,"total":163,"rounds":7,"made":[3,4,4,3,3,3],"missed":[4]},{"name":"Bikash","rank":2,"total":173,"rounds":7,"made":[4,4,3,4,2,3],"missed":[3]},{"name":"Chandra","rank":4,"total":11,"rounds":7,"made":[2,2,3,2],"missed":[2,2,4]},{"name":"Deepa","rank":1,"total":223,"rounds":7,"made":[3,3,4,3,2,2,5],"missed":[]}]');
INSERT INTO public.matches VALUES ('990c67bf9c143917cb2250887c2dfd36', '9efd7098c79d6a62f076ab606f70eeb7', '6adb72eef89d4bf987235478263c9688', '2465d74c5bd76bd5cf549441713e7ef4', false, NULL, NULL, '2026-12-25 12:20:47.74907', false, 1, '2026-12-25 12:20:47.74907', true, '2026-12-25', '838bb1e6e3b562a4c05864bfefadebdc420f5198cbb466c308c0c12f53ea19e2', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":200,"rounds":5,"made":[4,4,4,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":155,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Chandra","rank":4,"total":-200,"rounds":5,"made":[],"missed":[4,4,4,4,4]},{"name":"Deepa","rank":3,"total":105,"rounds":5,"made":[2,2,2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('0c46cdcc895cadb938bb610871af1ccd', '9efd7098c79d6a62f076ab606f70eeb7', '44b9cd82634d9634303a3a782f5d225a', '4ee446621002e624fe00b028a6fe1e57', false, NULL, NULL, '2026-12-25 12:20:47.75422', false, 1, '2026-12-25 12:20:47.75422', false, '2026-12-25', 'bc2573b86f292bb0c03db98fa1b900696637d7dc0455bef09d2337801948da0e', '
asha
josé
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('18f87c6773e4b324d35f2c72ce97641a', '9efd7098c79d6a62f076ab606f70eeb7', '3f8b8be90c69fa02ebdb346332281e46', '903dc0686125a15bab23e6d0327e5277', false, NULL, NULL, '2026-12-25 12:20:47.759276', false, 1, '2026-12-25 12:20:47.759276', true, '2026-12-25', 'efffae1f55ac52186d0099c90047832577cdd859dc69a488d141ee283d8ddf91', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":2,"total":172,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":174,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('6b93f393c7325659928df90e35cf6c78', '9efd7098c79d6a62f076ab606f70eeb7', '20dbbec7574f366805fe301b250993ac', '7f5a6c567cd81c6e6a8e9b69e716e2eb', false, NULL, NULL, '2026-12-25 12:20:47.76426', false, 1, '2026-12-25 12:20:47.76426', false, '2026-12-25', 'a2570e9003e7d3c6bf883034a2b3dc1b11f610aed562fcc63020abb8bad08261', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('998a376612a6ba5d6fabf2b81f701513', '9efd7098c79d6a62f076ab606f70eeb7', '0cd4c780ca5a17eef2ac235fc550f027', '7b0b32317c89e8c5bf86eef8f9ad8fb8', false, NULL, NULL, '2026-12-25 12:20:47.769446', false, 1, '2026-12-25 12:20:47.769446', false, '2026-12-25', '39f38717dd80b4a9c68fbe7e70ef1c82b25b430a28eea30068542c6106daf183', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('a1f81ac2ebbd53c27cbc39b645eba5c1', '9efd7098c79d6a62f076ab606f70eeb7', 'e17306344550b4b3b8dcb13ac3b0518f', '48262de364229191637043f4387ca929', false, NULL, NULL, '2026-12-25 12:20:47.774422', false, 1, '2026-12-25 12:20:47.774422', true, '2026-12-25', '6bb9bd18d21f49b6a0d495fbe0bb7a168747bae1d25e02046979fd19c22c8525', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":81,"rounds":1,"made":[8],"missed":[]},{"name":"Bikash","rank":2,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Chandra","rank":3,"total":-20,"rounds":1,"made":[],"missed":[2]},{"name":"Deepa","rank":3,"total":-20,"rounds":1,"made":[],"missed":[2]}]');
INSERT INTO public.matches VALUES ('10ddbb991e16ddba0c5958c326c1baeb', '9efd7098c79d6a62f076ab606f70eeb7', '8b24fb3f485776a544247b4d4a5f9f02', '4bff8d07cb53391cf80a676243e5c730', false, NULL, NULL, '2026-12-25 12:20:47.783594', false, 1, '2026-12-25 12:20:47.783594', false, '2026-12-25', '229182f6ca5b424d9d84e5be9a44e0454f620aa718fdbeaf2167b082f32acbed', '
asha
bikash
chandra
deepa
esha
', NULL);
INSERT INTO public.matches VALUES ('c93c27976485cf124c30cf5aac82a718', 'c8b593e66636fd2c9d1cbbce6f9296d4', 'b311cf1f8bc9efd37243250b46d9ce1d', '00dcafa3e64598cd1f284e9a16fe1d96', false, NULL, '19593b1e9fb5b8687ed0c2cd1fa6118a', '2026-12-25 12:20:48.152834', false, 3, '2026-12-25 12:20:48.392872', true, '2026-10-21', '6c8c79b186378471a1c615fc8e1a1fad697116dd916ea1f5c35cf15e778b38dd', '
asha
bikash
chandra
deepa
dashain', '[{"name":"Asha","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":4,"total":21,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]}]');
INSERT INTO public.matches VALUES ('19593b1e9fb5b8687ed0c2cd1fa6118a', 'c8b593e66636fd2c9d1cbbce6f9296d4', 'baebe0b7d33bad671fdc5fc3b9ee081b', 'd392a75d98f9938be2022966c8db96d4', false, NULL, NULL, '2026-12-25 12:20:48.392096', false, 1, '2026-12-25 12:20:48.392096', false, '2026-12-25', '75fecf7b3b9122af0597e7a3e7d0181fad84c266be02c29087ea43488add6462', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('bd58569854ecb586ec9cd73b483132c4', 'c8b593e66636fd2c9d1cbbce6f9296d4', '9b91b955a52db82e533c1ed9810803f4', 'd92c49d84ac0cb2e19e7adb5eaa64776', false, NULL, NULL, '2026-12-25 12:20:48.416638', false, 1, '2026-12-25 12:20:48.416638', true, '2026-10-22', 'ae4c38728a0dd5ddfdd485b4d00031b30717191db23a4a45f9797e06504ba23b', '
aasha
bikash
chandra
deepa
', '[{"name":"Aasha","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":4,"total":21,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]}]');
INSERT INTO public.matches VALUES ('d05310fc46ddefaa0f04ba9c8d04a531', 'c8b593e66636fd2c9d1cbbce6f9296d4', 'afbd0eb21a2983c0b198428d24d9a65f', 'b1e435e321c46a93710b93c6c172ae8d', false, NULL, NULL, '2026-12-25 12:20:48.547893', true, 1, '2026-12-25 12:20:48.599285', true, '2026-12-25', '320bad39849f6da4c537335a0390f55fef940f3345df9ccea5fb00789a91e448', '
asha
bikash
chandra
deepa
deleted', '[{"name":"Asha","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":4,"total":21,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]}]');
INSERT INTO public.matches VALUES ('5c3a785e69ecc981da5875602348b3c7', 'c8b593e66636fd2c9d1cbbce6f9296d4', '6eb803999b8011605558198ddc2ffd9e', '21a4636fc6d3de62b5376cedbfcb2125', true, 'd20e5d0e35772fe6e2effaed70692f57241b62cd3cba1394e2385fb4ddcda1cf', NULL, '2026-12-25 12:20:48.667086', false, 1, '2026-12-25 12:20:48.667086', true, '2026-12-25', 'ae38a872683b71c9fe982826779b6efc40f25e770e3ac10b13e03f0626d33936', '
asha
bikash
chandra
deepa
the worked example', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('72dae4b14ba8444ac6c5968095023d67', 'f517dbfdbae7e67921d1071952355449', '2b31cfc5bdb70886d47eb0e18cad5bca', '47b848756e8654b18ff76085193d810b', false, NULL, NULL, '2026-12-25 12:20:48.740491', false, 1, '2026-12-25 12:20:48.740491', true, '2026-10-21', 'a293d156b1e2cb56589946c744348ecfb8b66e5da13152f3c7f2946ea93c83c3', '
आशा
bikash
চন্দ্রা
deepa
दशैं, second evening', '[{"name":"आशा","rank":1,"total":60,"rounds":2,"made":[4,2],"missed":[]},{"name":"Bikash","rank":2,"total":57,"rounds":2,"made":[3,4],"missed":[]},{"name":"চন্দ্রা","rank":4,"total":-19,"rounds":2,"made":[2],"missed":[4]},{"name":"Deepa","rank":3,"total":50,"rounds":2,"made":[3,2],"missed":[]}]');
INSERT INTO public.merged_names VALUES ('c8b593e66636fd2c9d1cbbce6f9296d4', 'aasha', 'Aasha', 'Asha');
INSERT INTO public.revisions VALUES ('4b6f50178c1ac6b8572577383c338f00', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.593701', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('315de8ebfd7388fe44b0da00ed9a1f17', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.606044', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('214a447b3be1411aa29ebbe0268fce72', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.610801', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2]}]}');
INSERT INTO public.revisions VALUES ('0f8e8b2a811c19dc15d0016cafd90157', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.615726', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[13,2,2,2],"tricks":[13,0,0,0]}]}');
INSERT INTO public.revisions VALUES ('546cbc1aaea7f869f8a27c2b35031b01', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.620591', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]}]}');
INSERT INTO public.revisions VALUES ('1ece950a83933a5ff6ae6597940669f1', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.625766', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2],"tricks":[3,3,4,3]},{"calls":[4,3,2,5],"tricks":[3,2,2,6]}]}');
INSERT INTO public.revisions VALUES ('bebe52db396d2c22a40a09b9b6067a76', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.63471', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[4,5,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2],"tricks":[3,3,4,3]},{"calls":[4,3,2,5],"tricks":[3,2,2,6]}]}');
INSERT INTO public.revisions VALUES ('aca0ba85df1218ac5d7cbb8c81bd02d9', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.640714', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('c0784514fbee083f1d28345ead19d13a', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.646183', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]}]}');
INSERT INTO public.revisions VALUES ('b85e2d707798ce38238be8099ef43531', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.652183', '{"format":"callbreak-match","version":1,"players":["North","West","South","East"],"first_dealer":2,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[1,4,2,5],"tricks":[0,5,2,6]},{"calls":[2,6,1,3],"tricks":[2,9,0,2]},{"calls":[5,2,1,2],"tricks":[6,3,3,1]},{"calls":[4,1,3,3],"tricks":[4,1,5,3]},{"calls":[3,2,2,2],"tricks":[3,3,2,5]}]}');
INSERT INTO public.revisions VALUES ('5be23b6cf57876c47ea0e39dc6cc6edc', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.657478', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[1,1,1,1],"tricks":[11,1,1,0]}]}');
INSERT INTO public.revisions VALUES ('63208c6ab91ab0d2f7689a772c180b61', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.6633', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":12,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('f50acdd586be5e323deebb13086c468c', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.669165', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,3,2,2],"tricks":[7,2,2,2]}]}');
INSERT INTO public.revisions VALUES ('03a8cfca1b085e51082038d03b40e745', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.67374', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,4],"tricks":[4,5,null,null]}]}');
INSERT INTO public.revisions VALUES ('9e4d9e2d1963cede0c0f722c6423c21c', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.678181', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"shortfall","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,3,3,2],"tricks":[3,4,2,4]}]}');
INSERT INTO public.revisions VALUES ('798db3f406995fcea470c2a89f1e8913', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.683061', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,2],"tricks":[6,4,2,1]}]}');
INSERT INTO public.revisions VALUES ('b6cfe95240d9555dbb1e5a52e94959b7', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.687566', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"double_call","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,3,2,2],"tricks":[6,5,2,0]}]}');
INSERT INTO public.revisions VALUES ('615ca83cd83b373157aee130dc7092e3', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.692241', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":10,"low_round":"award","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,2,3,2]},{"calls":[3,3,2,2],"tricks":[3,4,4,2]}]}');
INSERT INTO public.revisions VALUES ('59a6003a32e5d6731335bcf8ea8a2b63', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.697524', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":"match","stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[6,2,6,2],"tricks":[2,2,7,2]},{"calls":[2,2,2,2],"tricks":[1,4,4,4]},{"calls":[8,2,2,2],"tricks":[8,1,2,2]}]}');
INSERT INTO public.revisions VALUES ('e2b4a3bb1d595da2e06d77dd23cb97fa', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.702655', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":null,"target_score":11,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]}]}');
INSERT INTO public.revisions VALUES ('f025468e0a17bd48c7d97c631731069c', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.708161', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[6,5,5],"tricks":[7,6,4]}]}');
INSERT INTO public.revisions VALUES ('f93a253cdedfc89fdcc861af08b47f3b', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.713024', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa","Esha"],"first_dealer":4,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,2,1,3,2],"tricks":[3,2,1,2,2]}]}');
INSERT INTO public.revisions VALUES ('f27ee7b287fe91702e65287410bf1f22', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.717644', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,4,4,2],"tricks":[2,6,3,2],"adjustments":[0.0,-1.5,0.0,0.0],"note":"Revoke"}]}');
INSERT INTO public.revisions VALUES ('60bda437a5181691eac0dba52794a8ef', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.722363', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":true,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('ca27d74da49c580dfcb0172ca852435c', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.727767', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('4cf112b7e11e1cbb338b67837d76a274', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.732677', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":true,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]}]}');
INSERT INTO public.revisions VALUES ('2aa4f7c4ee50165be5a01824ae60dedd', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.737775', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('1476de930e89ee431fc3a01c95d7919b', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.743641', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":true,"double_at":20},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2],"tricks":[3,3,4,3]},{"calls":[4,3,2,5],"tricks":[3,2,2,6]}]}');
INSERT INTO public.revisions VALUES ('990c67bf9c143917cb2250887c2dfd36', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.74907', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":true,"double_at":20},"stopped":false,"rounds":[{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]}]}');
INSERT INTO public.revisions VALUES ('0c46cdcc895cadb938bb610871af1ccd', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.75422', '{"format":"callbreak-match","version":1,"players":["Asha","José","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('18f87c6773e4b324d35f2c72ce97641a', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.759276', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[4,5,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2]}]}');
INSERT INTO public.revisions VALUES ('6b93f393c7325659928df90e35cf6c78', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.76426', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":6,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('998a376612a6ba5d6fabf2b81f701513', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.769446', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":12,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,2,2,2],"tricks":[10,1,2,0]}]}');
INSERT INTO public.revisions VALUES ('a1f81ac2ebbd53c27cbc39b645eba5c1', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.774422', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":"match","stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,2,2,2],"tricks":[9,2,1,1]}]}');
INSERT INTO public.revisions VALUES ('23442db40ad33e0f0428ee3659aadef0', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.779077', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":12,"low_round":"award","big_call":8,"big_call_reward":"match","stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,1,1,1]}]}');
INSERT INTO public.revisions VALUES ('10ddbb991e16ddba0c5958c326c1baeb', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:47.783594', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa","Esha"],"first_dealer":4,"rules":{"min_call":2,"max_call":12,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[10,2,2,2,2],"tricks":[10,0,0,0,0]}]}');
INSERT INTO public.revisions VALUES ('c93c27976485cf124c30cf5aac82a718', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:48.152834', '{"format":"callbreak-match","version":1,"title":"Dashain","played_on":"2026-10-21","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('c93c27976485cf124c30cf5aac82a718', 2, 'first', 'round', 1, NULL, 1, '2026-12-25 12:20:48.15929', '{"format":"callbreak-match","version":1,"title":"Dashain","played_on":"2026-10-21","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('c93c27976485cf124c30cf5aac82a718', 3, NULL, 'undo', NULL, 2, 1, '2026-12-25 12:20:48.166656', '{"format":"callbreak-match","version":1,"title":"Dashain","played_on":"2026-10-21","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('19593b1e9fb5b8687ed0c2cd1fa6118a', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:48.392096', '{"format":"callbreak-match","version":1,"played_on":"2026-12-25","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('bd58569854ecb586ec9cd73b483132c4', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:48.416638', '{"format":"callbreak-match","version":1,"played_on":"2026-10-22","players":["Aasha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('d05310fc46ddefaa0f04ba9c8d04a531', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:48.547893', '{"format":"callbreak-match","version":1,"title":"Deleted","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('5c3a785e69ecc981da5875602348b3c7', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:48.667086', '{"format":"callbreak-match","version":1,"title":"The worked example","played_on":"2026-12-25","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('72dae4b14ba8444ac6c5968095023d67', 1, NULL, 'start', NULL, NULL, 1, '2026-12-25 12:20:48.740491', '{"format":"callbreak-match","version":1,"title":"दशैं, second evening","played_on":"2026-10-21","players":["आशा","Bikash","চন্দ্রা","Deepa"],"first_dealer":1,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":5,"double_if_negative":false,"double_at":null},"stopped":true,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,null,2],"adjustments":[0.0,-1.5,0.0,0.0],"note":"Revoke"},{"calls":[4,2,2,1]}]}');
INSERT INTO public.scorebooks VALUES ('9efd7098c79d6a62f076ab606f70eeb7', '', 'ddc80c103f06e3ced6da0ca7578c43b6', '32ffe7855aca669fb63a7b03eddc4e23', true, '2026-12-25 12:20:47.584156');
INSERT INTO public.scorebooks VALUES ('c8b593e66636fd2c9d1cbbce6f9296d4', 'शुक्रबार Club', 'a3d304123b8a6855a61857227f20ca20', 'd45d67fa64dd5c23fab2534914b25a22', NULL, '2026-12-25 12:20:48.073838');
INSERT INTO public.scorebooks VALUES ('f517dbfdbae7e67921d1071952355449', '', '6458fd952927fb04c585dfb9edc91d25', '38a87297ab34d76d535e4eb81b48c671', NULL, '2026-12-25 12:20:48.740146');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.merged_names
    ADD CONSTRAINT pk_merged_names PRIMARY KEY (scorebook_id, name_key);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.scorebooks
    ADD CONSTRAINT pk_scorebooks PRIMARY KEY (id);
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
CREATE INDEX ix_matches_origin ON public.matches USING btree (origin);
CREATE INDEX ix_matches_rematch_id ON public.matches USING btree (rematch_id);
CREATE INDEX ix_matches_shelf ON public.matches USING btree (scorebook_id, deleted, finished, played_on, created_at, id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.merged_names
    ADD CONSTRAINT fk_merged_names_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
