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
    restores integer,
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
INSERT INTO public.matches VALUES ('31f6266ca2a50db2fd9d2670c062ad8a', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '7738cf1c76aeaf3bf1335bcb3ca3c2a2', '2a2283490f69216df68c7a1fcde400e6', false, NULL, NULL, '2026-12-25 11:59:35.85883', false, 1, '2026-12-25 11:59:35.85883', true, '2026-12-25', 'f4aad6208935764b400f0284ec22b4b885107b19817918da06eff65fe56401ff', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('dcadc26a3f79fb091a664db537adbd2f', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '924ab4b81a0cf7f8104eb2645ad4cf59', 'b3d964f5cf8571fbd36e3fa5c13009fc', false, NULL, NULL, '2026-12-25 11:59:35.868528', false, 1, '2026-12-25 11:59:35.868528', false, '2026-12-25', '06da9e440acdec58a7e63b4d55de70ebef7daa478c2c74e6efc71dd26e23ea7d', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('e3629c85f16505c02736980e818ef329', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '8515e2fde302c218616115ad70bea818', '0288842b03f4c1fc5e438c9f1e8eea0a', false, NULL, NULL, '2026-12-25 11:59:35.873689', false, 1, '2026-12-25 11:59:35.873689', false, '2026-12-25', 'ef6175f117221abe794b5634591d9d0b0a8ccbe48150c674f39e3dcf13c368db', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('d66b103ee4f2b846e21aeaeec16a8e1a', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '5c415178c7a920530d0280f5011b2410', '84a8cfc80a1ee69ed91a06462f003de3', false, NULL, NULL, '2026-12-25 11:59:35.878191', false, 1, '2026-12-25 11:59:35.878191', false, '2026-12-25', 'eda23a14909caf461a5e044e79fc83093128550dbe97136ae35b1b4561c8bca5', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('f757da465e19a63e3a52a32d2688815c', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'b7299b9818ab75f30dd9b4c9e099ba13', '2413a098d80c065bee3399bf730b2aeb', false, NULL, NULL, '2026-12-25 11:59:35.886484', false, 1, '2026-12-25 11:59:35.886484', false, '2026-12-25', '1311ef053c3cb697c07b8998d1bf1f1da7272aaaad7b5271749654b6e50e230a', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('2c29a844b145a83b3e6ba3ecc5156715', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'ae5a08970130ef6fdf423286b1c328fb', 'a5f81dd071c827d8582a41aabaec603f', false, NULL, NULL, '2026-12-25 11:59:35.897955', false, 1, '2026-12-25 11:59:35.897955', true, '2026-12-25', 'bbf7689fb186abe31e1b8aecb0dcf0a479cb60a64803e3312d25055dd9a12872', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":3,"total":163,"rounds":7,"made":[3,4,4,3,3,3],"missed":[4]},{"name":"Bikash","rank":2,"total":173,"rounds":7,"made":[4,4,3,4,2,3],"missed":[3]},{"name":"Chandra","rank":4,"total":11,"rounds":7,"made":[2,2,3,2],"missed":[2,2,4]},{"name":"Deepa","rank":1,"total":223,"rounds":7,"made":[3,3,4,3,2,2,5],"missed":[]}]');
INSERT INTO public.matches VALUES ('627772ae2a2fbf2d344d3ef3686d3630', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '9d14af01f4df981831f7f1fcc1c5de36', '30ee526c1e2fb38c628be67b9c1139a6', false, NULL, NULL, '2026-12-25 11:59:35.905826', false, 1, '2026-12-25 11:59:35.905826', true, '2026-12-25', 'b2c7e9efe5283f540bff95ca3803886b11c3a70af575dfba4efd222a899fdad3', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":2,"total":172,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":174,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('17fa14047bbaf7ae6b87cc6eac9f92fe', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '12e3554f47ec0beb72765ea026414a7a', '89d3e79ebb769b6f8dcee9ed766e93e5', false, NULL, NULL, '2026-12-25 11:59:35.913368', false, 1, '2026-12-25 11:59:35.913368', true, '2026-12-25', '45eee3a0166a2c493c719286dfc0e43a1b8d1b4ae201c512f47b4a24a41fa760', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":200,"rounds":5,"made":[4,4,4,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Chandra","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Deepa","rank":4,"total":105,"rounds":5,"made":[2,2,2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('88400781a3bfae75eec14a7d6e15b3e9', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'b794e6f00a963cb58bb663d798737fd9', 'acd9523dbacfce1a751ce3c4d4653816', false, NULL, NULL, '2026-12-25 11:59:35.924749', false, 1, '2026-12-25 11:59:35.924749', true, '2026-12-25', 'c35a24122e6821ff5d1ae19d6cab77d6ac25813b534505c015400d4866c2900b', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":173,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":173,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('29f448cc30cd1f79e5418b6875b52ab1', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'abe32422da922f287b3c9ff7ad5fac24', '3b006c69f36bd461e53b7071e618558b', false, NULL, NULL, '2026-12-25 11:59:35.935996', false, 1, '2026-12-25 11:59:35.935996', true, '2026-12-25', '4fadfa85d387425f781b6b5edf9f7f80ef2a93279c86564f264d87eaa381ddc1', '
north
west
south
east
', '[{"name":"North","rank":2,"total":131,"rounds":5,"made":[2,5,4,3],"missed":[1]},{"name":"West","rank":1,"total":156,"rounds":5,"made":[4,6,2,1,2],"missed":[]},{"name":"South","rank":3,"total":74,"rounds":5,"made":[2,1,3,2],"missed":[1]},{"name":"East","rank":4,"total":54,"rounds":5,"made":[5,3,2],"missed":[3,2]}]');
INSERT INTO public.matches VALUES ('606911f94be44b9353cebbcde555e9fa', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'fff503e87b0c492c78b9a06f9f3e9e67', '24ee168ea62293e5e5e3e0347bd16133', false, NULL, NULL, '2026-12-25 11:59:35.944748', false, 1, '2026-12-25 11:59:35.944748', false, '2026-12-25', '7bc5809dff5d3b4567e5c915556b907936156eebf7995b373964455b277b2493', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('204ae40463c199489821417f0420542a', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'b09bf417f2a3bb6c537e48ef93f29fcf', '6d4a109066ed58aa4f32ad306059db07', false, NULL, NULL, '2026-12-25 11:59:35.952455', false, 1, '2026-12-25 11:59:35.952455', true, '2026-12-25', '798a5ad0cddacb370123b20959531aa4c60644c19916c8ffa597aa327c4db262', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":120,"rounds":5,"made":[4,2,8],"missed":[4,3]},{"name":"Bikash","rank":3,"total":0,"rounds":5,"made":[3,2,2],"missed":[4,3]},{"name":"Chandra","rank":4,"total":-30,"rounds":5,"made":[2,3],"missed":[4,2,2]},{"name":"Deepa","rank":2,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('7147a40b1c96be958b9117a857fcc952', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '32e80d425f703dab0b7f99a96c12beb0', '6bdc8eb8d45f70171840f8afd370a5f6', false, NULL, NULL, '2026-12-25 11:59:35.959646', false, 1, '2026-12-25 11:59:35.959646', false, '2026-12-25', 'd257a46e7fdb527c96d43f04f7440c81621ecf94b55eee94115f0c50781a5837', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('44041b1ade6c47a7de8bcf00237c359c', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'b6192c4179da612b9dc79cf17699738c', '2702cf8fa64d3bab42ce495837c16d3d', false, NULL, NULL, '2026-12-25 11:59:35.969636', false, 1, '2026-12-25 11:59:35.969636', false, '2026-12-25', '0ee39d4e86d3e1f92c6bba62ed238a7a7bdd262b2a5a06e0ba8c391076bfbc80', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('745e9667880009a3207d88d838997928', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'f1a21d7c0a0ad6be460518a8b69e73a5', '6be9f8c7458ac86422c5c954e3100182', false, NULL, NULL, '2026-12-25 11:59:35.975877', false, 1, '2026-12-25 11:59:35.975877', false, '2026-12-25', '84677499506f28f61532f7b2e4a0a7629ff34d7d1827de92e99e42b429564b1f', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('890a9faac766da990769e314606d7c6f', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '4ef03be6d7f36e7cace57802ef93e4b2', 'a23e47a4e018a4abb4cdf3fe9ffaceeb', false, NULL, NULL, '2026-12-25 11:59:35.99031', false, 1, '2026-12-25 11:59:35.99031', false, '2026-12-25', 'a38769ab5c0b80fa9615a7e2bf4661d73fe7b021e25f782e8889e39dbc4efda7', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('0683c3b8272b56cabcd43f7c50461dd6', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '00df5f5336f60427da4d4566ffd116fe', 'c60a206a236aa70dc6fb9710556fc3a9', false, NULL, NULL, '2026-12-25 11:59:35.996027', false, 1, '2026-12-25 11:59:35.996027', false, '2026-12-25', 'a1e44af904c1ee820f02e0bf0063c9973d881967177599f0635dae9189581949', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('e1cc466c33fef5d94d9190f38eda188c', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '78a555eafb5866a13b27e47936de7cfe', '40c0fac07a4d81a0c196e4ec134a3e2e', false, NULL, NULL, '2026-12-25 11:59:36.003411', false, 1, '2026-12-25 11:59:36.003411', false, '2026-12-25', 'e9693d7b47e67caf5623f0c47a7fa793498c4ebf61c3d1c27c9a721ae0639e4f', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('c7f7942685de401cc64eba91eab40e17', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '76be0a51d7306c2982df8dd4a8f13a00', '112118b8fb485b40b498670f9a28768d', false, NULL, NULL, '2026-12-25 11:59:36.145886', false, 1, '2026-12-25 11:59:36.145886', false, '2026-12-25', '2480e2a3b7c6d5b739a1a026699d7f492826cea89e9b1205310399c4caeb13e5', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('7569485cfaaddfe73f1af93df2ff63f5', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '52ec1ff504e8f4896d636a9b2a198ffe', '4b1f8827bec35960d5e77da2bf5023e5', false, NULL, NULL, '2026-12-25 11:59:36.009836', false, 1, '2026-12-25 11:59:36.009836', true, '2026-12-25', 'b9b5e94d1e3d062d46cc66fa633171c3c83a301a7b7a3125d96515031c204f3f', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":0,"rounds":3,"made":[8],"missed":[6,2]},{"name":"Bikash","rank":4,"total":22,"rounds":3,"made":[2,2],"missed":[2]},{"name":"Chandra","rank":2,"total":103,"rounds":3,"made":[6,2,2],"missed":[]},{"name":"Deepa","rank":3,"total":62,"rounds":3,"made":[2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('dd3ed39120d7b9883ec6ee80ca5f2197', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'efaf9f1fde26ea923f52915212386e2b', 'e1c636aeef6621d049aa35ed15ea2e53', false, NULL, NULL, '2026-12-25 11:59:36.017287', false, 1, '2026-12-25 11:59:36.017287', true, '2026-12-25', 'c7ff9b42ec9bcfc5cafb1ecd06ae641463627c22dea8b5743f767d755d957e84', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":112,"rounds":3,"made":[3,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":111,"rounds":3,"made":[4,4,3],"missed":[]},{"name":"Chandra","rank":4,"total":-20,"rounds":3,"made":[2],"missed":[2,2]},{"name":"Deepa","rank":3,"total":100,"rounds":3,"made":[3,3,4],"missed":[]}]');
INSERT INTO public.matches VALUES ('68d95d818dc20ad9e326879ba48801b8', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'e27e5ed17e07b3fe151954a88cd89923', '05129ad8199f2756105a7c1a79daff38', false, NULL, NULL, '2026-12-25 11:59:36.026119', false, 1, '2026-12-25 11:59:36.026119', false, '2026-12-25', '6013ceb104b080a17cc4ee9915ef5e60c4c6015b6d1f5f09fbcc3e245acfd84b', '
asha
bikash
chandra
', NULL);
INSERT INTO public.matches VALUES ('5a76e7acee1a51e542a4ccfbe08c24a8', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '4ce9cddbf24d9266e87aa394acf9b8f8', '9b138fc616f10f4824a3d40032b5605d', false, NULL, NULL, '2026-12-25 11:59:36.032455', false, 1, '2026-12-25 11:59:36.032455', false, '2026-12-25', '8af993f43fba3697adda1d9ef515af766ea2805f9f9d698d346580b9707b84bd', '
asha
bikash
chandra
deepa
esha
', NULL);
INSERT INTO public.matches VALUES ('c49486b61c2fbe651621b09172612acc', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '00258168ce7b50e03e8a2583beaec918', '2ed11eb2bc51e1fdf2da04ac9d56f971', false, NULL, NULL, '2026-12-25 11:59:36.04087', false, 1, '2026-12-25 11:59:36.04087', false, '2026-12-25', '8c9be48fb8ace46563c1f93703c31a2b408d9dfd6c6c0389fd14a7e60cc9319d', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('8f790e2008c1bc54372dee27091d0134', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '45a3df3bf4fc4194f248cb0839e3f316', '15813a4aae32aae042ece33acb5a4d21', false, NULL, NULL, '2026-12-25 11:59:36.046981', false, 1, '2026-12-25 11:59:36.046981', true, '2026-12-25', 'b9057117a2991d0e013ae25eaae7712f0e54f2762b1708c38095d56e7abc32cb', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":3,"total":20,"rounds":3,"made":[4,2],"missed":[4]},{"name":"Bikash","rank":1,"total":92,"rounds":3,"made":[3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":7,"rounds":3,"made":[2,2],"missed":[4]},{"name":"Deepa","rank":2,"total":30,"rounds":3,"made":[3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('5fe939e71990522833fac87eb34ee958', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'c5846c517b990ef3c545a5b01dcff330', '6f20581e69441d815d31bb5f3ad564af', false, NULL, NULL, '2026-12-25 11:59:36.055258', false, 1, '2026-12-25 11:59:36.055258', true, '2026-12-25', '43333157ea382c5dbaf3ff45dfe34687006e81a885d463cd84da33f56647c989', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('f11d1c987289f8a5bd56db5fedc6e562', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '93f5925543b824fbc387f190cd6eab2c', '35755f69641dbcae597bbefcbd0c0a2f', false, NULL, NULL, '2026-12-25 11:59:36.062327', false, 1, '2026-12-25 11:59:36.062327', true, '2026-12-25', '1fec8c32e7fb8de9679be184302f0185158e497bc3f71147c9f9ffb5e7eeba0a', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":173,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":173,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('96340f4d75ce339482f1ffd0c575c27a', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '3f75de0cd5f1e61d6f00f27a66d9ac38', '600aa4b803f0b0204f2ac3a56502a1cd', false, NULL, NULL, '2026-12-25 11:59:36.069652', false, 1, '2026-12-25 11:59:36.069652', true, '2026-12-25', '9aa0eb9591837868d46f115748b35d093fcda21186af946e345d6264aac1f077', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":200,"rounds":5,"made":[4,4,4,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Chandra","rank":2,"total":150,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Deepa","rank":4,"total":105,"rounds":5,"made":[2,2,2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('ef6ab18c93c9fdd94d407f949663344b', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'c90975231311a67e54454a9bc641b47e', 'fb4c1061efc71e25f0164d7daca84f7c', false, NULL, NULL, '2026-12-25 11:59:36.077745', false, 1, '2026-12-25 11:59:36.077745', true, '2026-12-25', '86908f4c98e0cbc0e2a80e726cdfcc1bd8ec84d16961b00d868e26d50a8440a4', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":3,"total":163,"rounds":7,"made":[3,4,4,3,3,3],"missed":[4]},{"name":"Bikash","rank":2,"total":173,"rounds":7,"made":[4,4,3,4,2,3],"missed":[3]},{"name":"Chandra","rank":4,"total":11,"rounds":7,"made":[2,2,3,2],"missed":[2,2,4]},{"name":"Deepa","rank":1,"total":223,"rounds":7,"made":[3,3,4,3,2,2,5],"missed":[]}]');
INSERT INTO public.matches VALUES ('8fcf436f44d923ccf6da7bbde22d6db9', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'ee72f655996d0765cbd24ead75aee255', '63bdacd5f2774fe36fe4db94c3dafc90', false, NULL, NULL, '2026-12-25 11:59:36.088604', false, 1, '2026-12-25 11:59:36.088604', true, '2026-12-25', '838bb1e6e3b562a4c05864bfefadebdc420f5198cbb466c308c0c12f53ea19e2', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":200,"rounds":5,"made":[4,4,4,4,4],"missed":[]},{"name":"Bikash","rank":2,"total":155,"rounds":5,"made":[3,3,3,3,3],"missed":[]},{"name":"Chandra","rank":4,"total":-200,"rounds":5,"made":[],"missed":[4,4,4,4,4]},{"name":"Deepa","rank":3,"total":105,"rounds":5,"made":[2,2,2,2,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('eba8a7c953a482143760fc422b84a362', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'ee8db5b9fad8b61aaa5329d6aa246d15', 'b10af6284d3d322238cbe6c49063734a', false, NULL, NULL, '2026-12-25 11:59:36.099078', false, 1, '2026-12-25 11:59:36.099078', false, '2026-12-25', 'bc2573b86f292bb0c03db98fa1b900696637d7dc0455bef09d2337801948da0e', '
asha
josé
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('b2441b5a778e7193966379a33f7c3d1a', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '9da9e66b217416aa7297a585f9221f54', 'a3cc89ae554a9b91c8acfca6f8ffdd68', false, NULL, NULL, '2026-12-25 11:59:36.111176', false, 1, '2026-12-25 11:59:36.111176', true, '2026-12-25', 'efffae1f55ac52186d0099c90047832577cdd859dc69a488d141ee283d8ddf91', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":2,"total":172,"rounds":5,"made":[3,4,4,3,3],"missed":[]},{"name":"Bikash","rank":1,"total":174,"rounds":5,"made":[4,4,3,4,2],"missed":[]},{"name":"Chandra","rank":4,"total":-40,"rounds":5,"made":[2,2],"missed":[2,2,4]},{"name":"Deepa","rank":3,"total":151,"rounds":5,"made":[3,3,4,3,2],"missed":[]}]');
INSERT INTO public.matches VALUES ('1711ecfffce79e18031aae4594072ece', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '2cae04e7fe6383cf3c7c40eaa83b34f5', '32dc355e1d1e3aec052fe2fcba5acfcb', false, NULL, NULL, '2026-12-25 11:59:36.122095', false, 1, '2026-12-25 11:59:36.122095', false, '2026-12-25', 'a2570e9003e7d3c6bf883034a2b3dc1b11f610aed562fcc63020abb8bad08261', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('047b1a1d48fd57af29f33d6fb3bd6edf', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'c1a8fbbe8af763473ade96e0d50f5bbe', '1351e3e9c415e241df3a5f4cf68f63d3', false, NULL, NULL, '2026-12-25 11:59:36.131811', false, 1, '2026-12-25 11:59:36.131811', false, '2026-12-25', '39f38717dd80b4a9c68fbe7e70ef1c82b25b430a28eea30068542c6106daf183', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('7faf47b1aa8c282d7d51c7a504affc1b', '1c8ef0ac2efedecc6a8b47fbc9f76e49', '1b36a5471c5b0f1045460bd3e2ab522b', 'e5c46a2195e568846b357e7143ad734b', false, NULL, NULL, '2026-12-25 11:59:36.139996', false, 1, '2026-12-25 11:59:36.139996', true, '2026-12-25', '6bb9bd18d21f49b6a0d495fbe0bb7a168747bae1d25e02046979fd19c22c8525', '
asha
bikash
chandra
deepa
', '[{"name":"Asha","rank":1,"total":81,"rounds":1,"made":[8],"missed":[]},{"name":"Bikash","rank":2,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Chandra","rank":3,"total":-20,"rounds":1,"made":[],"missed":[2]},{"name":"Deepa","rank":3,"total":-20,"rounds":1,"made":[],"missed":[2]}]');
INSERT INTO public.matches VALUES ('cd431e156675eba275ee35c57cb52681', '1c8ef0ac2efedecc6a8b47fbc9f76e49', 'd73fcf852628b46ea5b36648da1e1075', 'deb44e557eba7030ed42164ff19ea4a3', false, NULL, NULL, '2026-12-25 11:59:36.154321', false, 1, '2026-12-25 11:59:36.154321', false, '2026-12-25', '229182f6ca5b424d9d84e5be9a44e0454f620aa718fdbeaf2167b082f32acbed', '
asha
bikash
chandra
deepa
esha
', NULL);
INSERT INTO public.matches VALUES ('f21ed70a90e5e0af6d39f41eeed13bd1', '8d12067229dc1d7acbae5906c55a19a1', '383298b9eb56b1f22202eb8392d0035e', '6979bf1000bee0b04c87c66ec89a6004', false, NULL, 'dd3191875a7e22042ae93dd92d12a90a', '2026-12-25 11:59:36.630295', false, 3, '2026-12-25 11:59:36.884664', true, '2026-10-21', '6c8c79b186378471a1c615fc8e1a1fad697116dd916ea1f5c35cf15e778b38dd', '
asha
bikash
chandra
deepa
dashain', '[{"name":"Asha","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":4,"total":21,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]}]');
INSERT INTO public.matches VALUES ('dd3191875a7e22042ae93dd92d12a90a', '8d12067229dc1d7acbae5906c55a19a1', 'e2fb8e6c61bb542e44ac1f143ad1e504', 'a2080596fee4e614d2b291e55f97ec66', false, NULL, NULL, '2026-12-25 11:59:36.883895', false, 1, '2026-12-25 11:59:36.883895', false, '2026-12-25', '75fecf7b3b9122af0597e7a3e7d0181fad84c266be02c29087ea43488add6462', '
asha
bikash
chandra
deepa
', NULL);
INSERT INTO public.matches VALUES ('15ea6e5edd169957502337460cf0ec2f', '8d12067229dc1d7acbae5906c55a19a1', '4a87278aa8ebf3651c707b3ad14dbc08', 'f6ec86851a0b810483a39634ee8704ab', false, NULL, NULL, '2026-12-25 11:59:36.905744', false, 1, '2026-12-25 11:59:36.905744', true, '2026-10-22', 'ae4c38728a0dd5ddfdd485b4d00031b30717191db23a4a45f9797e06504ba23b', '
aasha
bikash
chandra
deepa
', '[{"name":"Aasha","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":4,"total":21,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]}]');
INSERT INTO public.matches VALUES ('017fe6f4691498171008ff8de09c5dd4', '8d12067229dc1d7acbae5906c55a19a1', 'dc1f6a3e959c582d6494461465e79758', 'aae9192d2aa676367442a1a0eed69b92', false, NULL, NULL, '2026-12-25 11:59:37.030989', true, 1, '2026-12-25 11:59:37.066315', true, '2026-12-25', '320bad39849f6da4c537335a0390f55fef940f3345df9ccea5fb00789a91e448', '
asha
bikash
chandra
deepa
deleted', '[{"name":"Asha","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":4,"total":21,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]}]');
INSERT INTO public.matches VALUES ('bb36a17baa7cb4139a3936950e439acc', '8d12067229dc1d7acbae5906c55a19a1', '2e66c359a0aa1a4ca7edfd73ec8dba63', '406d436fdcc51b8df9bd28eaa78a95f8', true, 'a11ff560ef6c1451e491ea90b628d3d0597c02c815de6d5c0588bcab4964d679', NULL, '2026-12-25 11:59:37.125885', false, 1, '2026-12-25 11:59:37.125885', true, '2026-12-25', 'ae38a872683b71c9fe982826779b6efc40f25e770e3ac10b13e03f0626d33936', '
asha
bikash
chandra
deepa
the worked example', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]');
INSERT INTO public.matches VALUES ('e081c5abf415b0502e4f1724e2e25ee3', 'a397807233e1c0ecf807e70daabfad05', '6b9573b1fb0ad2324e78dbfb984bbd73', 'de6d36c1504ce2e1280c5a1f99204d59', false, NULL, NULL, '2026-12-25 11:59:37.176577', false, 1, '2026-12-25 11:59:37.176577', true, '2026-10-21', 'a293d156b1e2cb56589946c744348ecfb8b66e5da13152f3c7f2946ea93c83c3', '
आशा
bikash
চন্দ্রা
deepa
दशैं, second evening', '[{"name":"आशा","rank":1,"total":60,"rounds":2,"made":[4,2],"missed":[]},{"name":"Bikash","rank":2,"total":57,"rounds":2,"made":[3,4],"missed":[]},{"name":"চন্দ্রা","rank":4,"total":-19,"rounds":2,"made":[2],"missed":[4]},{"name":"Deepa","rank":3,"total":50,"rounds":2,"made":[3,2],"missed":[]}]');
INSERT INTO public.merged_names VALUES ('8d12067229dc1d7acbae5906c55a19a1', 'aasha', 'Aasha', 'Asha');
INSERT INTO public.revisions VALUES ('31f6266ca2a50db2fd9d2670c062ad8a', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.85883', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('dcadc26a3f79fb091a664db537adbd2f', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.868528', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('e3629c85f16505c02736980e818ef329', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.873689', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2]}]}');
INSERT INTO public.revisions VALUES ('d66b103ee4f2b846e21aeaeec16a8e1a', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.878191', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[13,2,2,2],"tricks":[13,0,0,0]}]}');
INSERT INTO public.revisions VALUES ('f757da465e19a63e3a52a32d2688815c', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.886484', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]}]}');
INSERT INTO public.revisions VALUES ('2c29a844b145a83b3e6ba3ecc5156715', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.897955', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2],"tricks":[3,3,4,3]},{"calls":[4,3,2,5],"tricks":[3,2,2,6]}]}');
INSERT INTO public.revisions VALUES ('627772ae2a2fbf2d344d3ef3686d3630', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.905826', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[4,5,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2],"tricks":[3,3,4,3]},{"calls":[4,3,2,5],"tricks":[3,2,2,6]}]}');
INSERT INTO public.revisions VALUES ('17fa14047bbaf7ae6b87cc6eac9f92fe', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.913368', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('88400781a3bfae75eec14a7d6e15b3e9', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.924749', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]}]}');
INSERT INTO public.revisions VALUES ('29f448cc30cd1f79e5418b6875b52ab1', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.935996', '{"format":"callbreak-match","version":1,"players":["North","West","South","East"],"first_dealer":2,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[1,4,2,5],"tricks":[0,5,2,6]},{"calls":[2,6,1,3],"tricks":[2,9,0,2]},{"calls":[5,2,1,2],"tricks":[6,3,3,1]},{"calls":[4,1,3,3],"tricks":[4,1,5,3]},{"calls":[3,2,2,2],"tricks":[3,3,2,5]}]}');
INSERT INTO public.revisions VALUES ('606911f94be44b9353cebbcde555e9fa', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.944748', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[1,1,1,1],"tricks":[11,1,1,0]}]}');
INSERT INTO public.revisions VALUES ('204ae40463c199489821417f0420542a', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.952455', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":12,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('7147a40b1c96be958b9117a857fcc952', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.959646', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,3,2,2],"tricks":[7,2,2,2]}]}');
INSERT INTO public.revisions VALUES ('44041b1ade6c47a7de8bcf00237c359c', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.969636', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,4],"tricks":[4,5,null,null]}]}');
INSERT INTO public.revisions VALUES ('745e9667880009a3207d88d838997928', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.975877', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"shortfall","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,3,3,2],"tricks":[3,4,2,4]}]}');
INSERT INTO public.revisions VALUES ('890a9faac766da990769e314606d7c6f', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.99031', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,2],"tricks":[6,4,2,1]}]}');
INSERT INTO public.revisions VALUES ('0683c3b8272b56cabcd43f7c50461dd6', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:35.996027', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"double_call","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,3,2,2],"tricks":[6,5,2,0]}]}');
INSERT INTO public.revisions VALUES ('e1cc466c33fef5d94d9190f38eda188c', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.003411', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":10,"low_round":"award","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,2,3,2]},{"calls":[3,3,2,2],"tricks":[3,4,4,2]}]}');
INSERT INTO public.revisions VALUES ('7569485cfaaddfe73f1af93df2ff63f5', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.009836', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":"match","stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[6,2,6,2],"tricks":[2,2,7,2]},{"calls":[2,2,2,2],"tricks":[1,4,4,4]},{"calls":[8,2,2,2],"tricks":[8,1,2,2]}]}');
INSERT INTO public.revisions VALUES ('dd3ed39120d7b9883ec6ee80ca5f2197', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.017287', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":null,"target_score":11,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]}]}');
INSERT INTO public.revisions VALUES ('68d95d818dc20ad9e326879ba48801b8', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.026119', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[6,5,5],"tricks":[7,6,4]}]}');
INSERT INTO public.revisions VALUES ('5a76e7acee1a51e542a4ccfbe08c24a8', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.032455', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa","Esha"],"first_dealer":4,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,2,1,3,2],"tricks":[3,2,1,2,2]}]}');
INSERT INTO public.revisions VALUES ('c49486b61c2fbe651621b09172612acc', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.04087', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,4,4,2],"tricks":[2,6,3,2],"adjustments":[0.0,-1.5,0.0,0.0],"note":"Revoke"}]}');
INSERT INTO public.revisions VALUES ('8f790e2008c1bc54372dee27091d0134', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.046981', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":true,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('5fe939e71990522833fac87eb34ee958', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.055258', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('f11d1c987289f8a5bd56db5fedc6e562', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.062327', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":true,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]}]}');
INSERT INTO public.revisions VALUES ('96340f4d75ce339482f1ffd0c575c27a', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.069652', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]},{"calls":[4,3,3,2],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('ef6ab18c93c9fdd94d407f949663344b', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.077745', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":true,"double_at":20},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[5,4,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2],"tricks":[3,3,4,3]},{"calls":[4,3,2,5],"tricks":[3,2,2,6]}]}');
INSERT INTO public.revisions VALUES ('8fcf436f44d923ccf6da7bbde22d6db9', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.088604', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":2,"double_if_negative":true,"double_at":20},"stopped":false,"rounds":[{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]},{"calls":[4,3,4,2],"tricks":[4,4,2,3]}]}');
INSERT INTO public.revisions VALUES ('eba8a7c953a482143760fc422b84a362', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.099078', '{"format":"callbreak-match","version":1,"players":["Asha","José","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('b2441b5a778e7193966379a33f7c3d1a', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.111176', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[4,4,2,3],"tricks":[4,5,1,3]},{"calls":[4,3,2,4],"tricks":[4,4,1,4]},{"calls":[3,4,2,3],"tricks":[4,4,2,3]},{"calls":[3,2,4,2],"tricks":[3,4,3,3]},{"calls":[3,3,3,2]}]}');
INSERT INTO public.revisions VALUES ('1711ecfffce79e18031aae4594072ece', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.122095', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":6,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('047b1a1d48fd57af29f33d6fb3bd6edf', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.131811', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":12,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,2,2,2],"tricks":[10,1,2,0]}]}');
INSERT INTO public.revisions VALUES ('7faf47b1aa8c282d7d51c7a504affc1b', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.139996', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":"match","stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,2,2,2],"tricks":[9,2,1,1]}]}');
INSERT INTO public.revisions VALUES ('c7f7942685de401cc64eba91eab40e17', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.145886', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":12,"low_round":"award","big_call":8,"big_call_reward":"match","stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,1,1,1]}]}');
INSERT INTO public.revisions VALUES ('cd431e156675eba275ee35c57cb52681', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.154321', '{"format":"callbreak-match","version":1,"players":["Asha","Bikash","Chandra","Deepa","Esha"],"first_dealer":4,"rules":{"min_call":2,"max_call":12,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0,"miss":"call","too_many":"two_over","min_call_sum":null,"low_round":"redeal","big_call":8,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[10,2,2,2,2],"tricks":[10,0,0,0,0]}]}');
INSERT INTO public.revisions VALUES ('f21ed70a90e5e0af6d39f41eeed13bd1', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.630295', '{"format":"callbreak-match","version":1,"title":"Dashain","played_on":"2026-10-21","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('f21ed70a90e5e0af6d39f41eeed13bd1', 2, 'first', 'round', NULL, 1, NULL, 1, '2026-12-25 11:59:36.637791', '{"format":"callbreak-match","version":1,"title":"Dashain","played_on":"2026-10-21","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('f21ed70a90e5e0af6d39f41eeed13bd1', 3, NULL, 'undo', 1, NULL, 2, 1, '2026-12-25 11:59:36.645677', '{"format":"callbreak-match","version":1,"title":"Dashain","played_on":"2026-10-21","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('dd3191875a7e22042ae93dd92d12a90a', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.883895', '{"format":"callbreak-match","version":1,"played_on":"2026-12-25","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}');
INSERT INTO public.revisions VALUES ('15ea6e5edd169957502337460cf0ec2f', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:36.905744', '{"format":"callbreak-match","version":1,"played_on":"2026-10-22","players":["Aasha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('017fe6f4691498171008ff8de09c5dd4', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:37.030989', '{"format":"callbreak-match","version":1,"title":"Deleted","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}');
INSERT INTO public.revisions VALUES ('bb36a17baa7cb4139a3936950e439acc', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:37.125885', '{"format":"callbreak-match","version":1,"title":"The worked example","played_on":"2026-12-25","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,3,2]},{"calls":[4,2,2,2],"tricks":[2,2,8,1]},{"calls":[3,3,3,3],"tricks":[5,2,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,1,2]}]}');
INSERT INTO public.revisions VALUES ('e081c5abf415b0502e4f1724e2e25ee3', 1, NULL, 'start', NULL, NULL, NULL, 1, '2026-12-25 11:59:37.176577', '{"format":"callbreak-match","version":1,"title":"दशैं, second evening","played_on":"2026-10-21","players":["आशा","Bikash","চন্দ্রা","Deepa"],"first_dealer":1,"rules":{"min_call":1,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":5,"double_if_negative":false,"double_at":null},"stopped":true,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,null,2],"adjustments":[0.0,-1.5,0.0,0.0],"note":"Revoke"},{"calls":[4,2,2,1]}]}');
INSERT INTO public.scorebooks VALUES ('1c8ef0ac2efedecc6a8b47fbc9f76e49', '', '8dd1129f327db73314425ad49d8b248e', '211591d7ca5c8ef4adf2f3a97fcf73b5', true, '2026-12-25 11:59:35.850639');
INSERT INTO public.scorebooks VALUES ('8d12067229dc1d7acbae5906c55a19a1', 'शुक्रबार Club', '245ec3dca9bc821ee7d75f1cbcb72679', '589b27aace1b57daaa301b2c79a42d80', NULL, '2026-12-25 11:59:36.537207');
INSERT INTO public.scorebooks VALUES ('a397807233e1c0ecf807e70daabfad05', '', '8e560f04bee0f9de3ba66ee223c64620', '19e95210030862aa7179173b346e24fa', NULL, '2026-12-25 11:59:37.176394');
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
