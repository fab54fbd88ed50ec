CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.creations (
    request character varying(64) NOT NULL,
    made_id character varying(32) NOT NULL,
    links character varying(64) NOT NULL,
    scorebook_link character varying(64) NOT NULL,
    outcome text
);
CREATE TABLE public.events (
    id character varying(32) NOT NULL,
    scorebook_id character varying(32) NOT NULL,
    edit_key character varying(32) NOT NULL,
    watch_key character varying(32) NOT NULL,
    created_at timestamp without time zone NOT NULL,
    revision integer NOT NULL,
    content text NOT NULL,
    changed_at timestamp without time zone
);
CREATE TABLE public.games (
    match_id character varying(32) NOT NULL,
    revision integer NOT NULL,
    request_id character varying(128),
    content text NOT NULL
);
CREATE TABLE public.matches (
    id character varying(32) NOT NULL,
    scorebook_id character varying(32) NOT NULL,
    edit_key character varying(32) NOT NULL,
    watch_key character varying(32) NOT NULL,
    is_example boolean NOT NULL,
    imported_as character varying(64),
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
    locked boolean,
    has_date boolean DEFAULT true NOT NULL,
    moved_from character varying(32)
);
CREATE TABLE public.merged_names (
    scorebook_id character varying(32) NOT NULL,
    name_key text NOT NULL,
    name text NOT NULL,
    merged_into text NOT NULL,
    merged_at timestamp without time zone
);
CREATE TABLE public.revisions (
    match_id character varying(32) NOT NULL,
    number integer NOT NULL,
    request_id character varying(128),
    action character varying(32) NOT NULL,
    undo_to integer,
    redo_to integer,
    saved_at timestamp without time zone NOT NULL,
    content text NOT NULL,
    seating character varying(5),
    numbering integer NOT NULL,
    planned_rounds integer
);
CREATE TABLE public.scorebooks (
    id character varying(32) NOT NULL,
    name text NOT NULL,
    edit_key character varying(32) NOT NULL,
    watch_key character varying(32) NOT NULL,
    is_host boolean,
    created_at timestamp without time zone NOT NULL,
    renamed_at timestamp without time zone,
    joined_to character varying(32)
);
CREATE TABLE public.tombstones (
    kind character varying(8) NOT NULL,
    id character varying(64) NOT NULL,
    at timestamp without time zone NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0009');
INSERT INTO public.creations VALUES ('05eabbf0314d183fa321516101f4120cf623a5d528d2e23a12fcaee150118d4e', 'cea0007baef936b57d7caa7532cd8840', 'd4c6459e5eaa47f920a4119a2030ac6e67d12d2a8890db98464602902eefd5f4', '', NULL);
INSERT INTO public.creations VALUES ('b54436f2acdf1bbcd9cf4b016b6187a3d61dc2144ce44dd563558df74bf53558', 'e692818b787fa24479704e736066c302', '71090c469ff90d1fc26f517e8ff600365c0a15642a64434f618129370168cde6', '60f0054b62c0c2ff44a72a798af43f510a9802920edd79ee90fcb4b54eba9a05', '{"add":1,"events":0,"left_out":0}');
INSERT INTO public.creations VALUES ('1903b1daffc4bb2e710b187dd46238494bc5d11433febd0739242bdfafa73ad4', '472775706afe5f47c7c827e1b6de95a9', 'fa1d894514b8c9d198d88e5567c7e9467ce2a3c64ae16ff2f6a8b118035cfa70', '60f0054b62c0c2ff44a72a798af43f510a9802920edd79ee90fcb4b54eba9a05', NULL);
INSERT INTO public.creations VALUES ('ad5f64c04d4cf6fce507f7679b2d32674b6e4eb19e831ecc97f989dfe0a8ff0f', '9f034bc83d18a88cef8e19c9c9ec78d8', '15dd37eea521cf242518c9316a6c07d21b5d2225ab4912894ef4e8c2fb3f6df7', '60f0054b62c0c2ff44a72a798af43f510a9802920edd79ee90fcb4b54eba9a05', NULL);
INSERT INTO public.creations VALUES ('7bd72a138b87dee8003fca2756e0c15a1db2871aa097950ba531b910fa6a6e90', '', '', '', 'false');
INSERT INTO public.creations VALUES ('293705e1e4e380c49d9215ffeb2b0a5325e0caf87ff9edccd106ed744abc629c', '', '', '', 'false');
INSERT INTO public.creations VALUES ('03ffe79614b12ddae612205615890c30fcf848ceea6c60e06396d281aefa953a', '', '', '', 'false');
INSERT INTO public.creations VALUES ('d65a2f8104e64a06de948df28c8e4d159aa2bce77d11d387e98bd7a691f7399b', '', '', '', NULL);
INSERT INTO public.creations VALUES ('815326d46c06a921d2b413c934baba641d4a40f88cf821330996e5189178de6f', '', '', '', 'false');
INSERT INTO public.creations VALUES ('0561bdd7aa2169e988f9832a3e0bf40cd645b06bf1ffb0a1e7e77e7044c9c79b', '', '', '', 'false');
INSERT INTO public.creations VALUES ('3c241a09d92770f07f870f1ab3392229ec7da4cd7aa2c42ef89ba9e44c4dff07', '', '', '', 'false');
INSERT INTO public.creations VALUES ('ee986dcbf207ed02c2cc3ce31e354bfe23f87e533154034b0b1fd95620759db1', '', '', '', 'false');
INSERT INTO public.creations VALUES ('0a67ee344fa231a4e1db25f5a2a8cd65d55571cac77afc345f929fbdca47b861', '', '', '', 'false');
INSERT INTO public.creations VALUES ('7ed70d04162888662721e5c635a5677be9604bb5fa4bfed5bb4922c6d0ce7fe0', '44ff08a17367fa459bdd7d65324c69cd', '816203d3ab98c0c475b412037b5c0d4e36bffe899f36908a2b2177ec1630ea6d', '60f0054b62c0c2ff44a72a798af43f510a9802920edd79ee90fcb4b54eba9a05', NULL);
INSERT INTO public.events VALUES ('05b27dd02bebfea40c29fb72375d254f', 'cea0007baef936b57d7caa7532cd8840', '1d43fd0ecb5d91928866e43c466f5db8', '7088c01ad195d5a5a9ef5f1b816d91f2', '2026-12-31 14:03:54.975468', 3, '{"kind":"league","name":"Winter league","players":["Jaya","Kiran","Lila","Mina","Nabin","Om"],"day":"2026-12-31","rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"nil":null,"exact_under":null,"qualify":null},"seed":1,"away":[],"plan":[],"stages":[{"tables":[{"people":[1,0,3],"match":"6a460458eccc25893f3be401feb3aa1d","number":1},{"people":[4,5,2],"match":"852181295adae3c4581f92f53e0ed2c3","number":2}],"through":0,"closed":true},{"tables":[{"people":[0,3,4],"match":"3419171c9b954b8bf364eb7a5d8b5872","number":1},{"people":[2,5,1],"match":"fc25b64d32b394e6dc21d2d36152a78a","number":2}],"through":0,"closed":false}],"final_rules":null,"fixtures":[[[1,0,3],[4,5,2]],[[0,3,4],[2,5,1]],[[2,1,0],[4,3,5]]],"guests":[],"best_weeks":null}', '2026-12-31 14:03:55.024586');
INSERT INTO public.events VALUES ('165d5bae0be7b891a5cacab560a33da0', 'cea0007baef936b57d7caa7532cd8840', 'ff77284d3fed0f4ab705c0662d16c033', '34699b968865c6ac5cc18033453d5f53', '2026-12-31 14:03:55.044677', 5, '{"kind":"tournament","name":"Tihar cup","players":["Jaya","Kiran","Lila","Mina","Nabin","Om","Puja","Ravi","Sita"],"day":"2026-12-31","rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"nil":null,"exact_under":null,"qualify":null},"seed":1,"away":[8],"plan":[],"stages":[{"tables":[{"people":[6,1,3,2],"match":"1245a587f88c26a118ddab19222df641","number":2},{"people":[4,7,5,0],"match":"2a91794341fbac89d81ee63f45f2e442","number":3}],"through":4,"closed":true},{"tables":[{"people":[6,4,7,1],"match":"f3fea5126b4c1b13ab7f11fa9881e58b","number":1}],"through":0,"closed":true}],"final_rules":null}', '2026-12-31 14:03:55.116543');
INSERT INTO public.events VALUES ('9f034bc83d18a88cef8e19c9c9ec78d8', 'cea0007baef936b57d7caa7532cd8840', '4cddfd523920c6e557f9c6031ee9b4e7', 'c80b1bc463d92e426dccf93816710f65', '2026-12-31 14:03:55.675044', 10, '{"kind":"evening","name":"Dashain","players":["Asha","Bikash","Chandra","Deepa","Esha"],"day":"2026-12-31","rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null,"nil":null,"exact_under":null,"qualify":null},"seed":2719875935,"away":[],"plan":[],"stages":[{"tables":[{"people":[0,1,2,3],"match":"9dd0751a4755859343020cc15c768e2f","number":1}],"through":0,"closed":true},{"tables":[{"people":[0,1,3,4],"match":"d1f02b8ae88fdd7d2bec73d9c65d397c","number":1}],"through":0,"closed":false}],"final_rules":null,"ids":[["ac848107"],["5baa0eb4"],["a41b19c8"],["3b3591f3"],["f0512434"]],"paid":[{"id":"3b3591f3-ac848107-4000-1355077204-0","payer":3,"payee":0,"amount":40.0},{"id":"74551fccd77f3295727976ab21401c60","payer":2,"payee":0,"amount":12.5}],"ended":false,"added":[],"taken_out":["a014145dbe09c3f2d2af6bd99a87128c"],"taken_back":["f0512434-5baa0eb4-3000-788439827-0"],"deleted":[{"match":"a014145dbe09c3f2d2af6bd99a87128c","position":1,"void":false}]}', '2026-12-31 14:04:07.38148');
INSERT INTO public.games VALUES ('44ff08a17367fa459bdd7d65324c69cd', 16, '6c236b399531f170d7aad1fcae3b2b89', '{"level":"easy","play_rules":{"must_beat":false,"trumping":"winning","redeal":false},"players":[0,1,2,3],"deals":[{"dealer":3,"hands":[["AS","10S","JH","10H","6H","2H","9C","7C","6C","5C","5D","4D","3D"],["KS","QS","9S","8S","3S","AH","KH","9H","KC","QC","4C","2C","7D"],["JS","7S","6S","5S","4S","2S","8H","5H","3H","AD","JD","9D","2D"],["QH","7H","4H","AC","JC","10C","8C","3C","KD","QD","10D","8D","6D"]],"moves":[2,5,3,2,"AS","3S","2S","3C","10S","KS","4S","4H","7D","AD","6D","5D","3H","QH","JH","KH","KC","5S","8C","9C","5H","7H","10H","AH","9H","8H","8D","6H","QC","6S","10C","7C","2D","KD","4D","8S","2C","7S","JC","6C","9D","QD","3D","9S","4C","JS","AC","5C","JD","10D","2H","QS"],"thrown_in":false,"is_low":false},{"dealer":0,"hands":[["10S","5S","JH","7H","3H","KC","QC","10C","6C","JD","9D","7D","3D"],["KS","8S","7S","6S","4S","3S","2S","AH","5H","4H","JC","8D","2D"],["AS","JS","QH","10H","9H","3C","2C","AD","KD","QD","6D","5D","4D"],["QS","9S","KH","8H","6H","2H","AC","9C","8C","7C","5C","4C","10D"]],"moves":[5,3,2,2,"JC","2C","AC"],"thrown_in":false,"is_low":false}]}');
INSERT INTO public.matches VALUES ('e692818b787fa24479704e736066c302', 'cea0007baef936b57d7caa7532cd8840', '60e59c494cd0b6a4f9a4fa0d1065c7fd', 'cd73b32d8db0c1c1c4e9630ed1cd0afa', false, 'ba6a7c170297c519614630b9c0e548987be2d77bf0408f5c882d14c85cf5248e', NULL, '2026-12-31 14:03:52.529417', false, 1, '2026-12-31 14:03:52.529417', true, '2026-01-17', 'ba6a7c170297c519614630b9c0e548987be2d77bf0408f5c882d14c85cf5248e', '
asha
bikash
chandra
deepa
match 1', '[{"name":"Asha","rank":1,"total":132,"rounds":5,"made":[4,2,3,8],"missed":[4]},{"name":"Bikash","rank":2,"total":82,"rounds":5,"made":[3,4,2,2],"missed":[3]},{"name":"Chandra","rank":4,"total":17,"rounds":5,"made":[2,2,3],"missed":[4,2]},{"name":"Deepa","rank":3,"total":80,"rounds":5,"made":[3,2,3,2],"missed":[2]}]', NULL, NULL, NULL, true, NULL);
INSERT INTO public.matches VALUES ('472775706afe5f47c7c827e1b6de95a9', 'cea0007baef936b57d7caa7532cd8840', 'dc2acb52979c907bf57be47f28768523', '00f2a1c000e53349931590118872c07b', false, NULL, NULL, '2026-12-31 14:03:53.003186', false, 4, '2026-12-31 14:03:53.323036', false, '2026-12-31', '6e5dc04aa1cf427d30e8253a0ffe129dd17a9dd1e9945f93109eab2b6f992987', '
gita
hari
indra
दीपा
', NULL, NULL, NULL, NULL, true, NULL);
INSERT INTO public.matches VALUES ('6a460458eccc25893f3be401feb3aa1d', 'cea0007baef936b57d7caa7532cd8840', '002e4b9eb9589d0a601ab8f29ed1408f', '0067430260d51729abffac49a2da546f', false, NULL, NULL, '2026-12-31 14:03:54.996977', false, 2, '2026-12-31 14:03:55.008353', true, '2026-12-31', '8e9385cf5f14aa105a210b0ea7e25b437172c008bd979c2e05aac53aa48db986', '
kiran
jaya
mina
table 1 · week 1 · winter league', '[{"name":"Kiran","rank":1,"total":80,"rounds":1,"made":[8],"missed":[]},{"name":"Jaya","rank":2,"total":50,"rounds":1,"made":[5],"missed":[]},{"name":"Mina","rank":3,"total":40,"rounds":1,"made":[4],"missed":[]}]', '05b27dd02bebfea40c29fb72375d254f', '08b36a7b414f39139ac957db82c54da3', true, true, NULL);
INSERT INTO public.matches VALUES ('852181295adae3c4581f92f53e0ed2c3', 'cea0007baef936b57d7caa7532cd8840', '1084eb7019a9b9a3a3110d73ac815a2c', 'ea9bed5c77dedb8fda30cca34fe98ddb', false, NULL, NULL, '2026-12-31 14:03:54.996978', false, 2, '2026-12-31 14:03:55.013552', true, '2026-12-31', 'db474b61cf82573b8e193fec337f1fdbadf3f3af02336dff80f47a3e40c35d56', '
nabin
om
lila
table 2 · week 1 · winter league', '[{"name":"Nabin","rank":1,"total":80,"rounds":1,"made":[8],"missed":[]},{"name":"Om","rank":2,"total":50,"rounds":1,"made":[5],"missed":[]},{"name":"Lila","rank":3,"total":40,"rounds":1,"made":[4],"missed":[]}]', '05b27dd02bebfea40c29fb72375d254f', 'a222548afcd5badb2c1a3e6427567b56', true, true, NULL);
INSERT INTO public.matches VALUES ('3419171c9b954b8bf364eb7a5d8b5872', 'cea0007baef936b57d7caa7532cd8840', '38e5923b221089b4667b3f0fc432e6cc', 'f8caad553c9f31a03cdae6517f166a61', false, NULL, NULL, '2026-12-31 14:03:55.023971', false, 2, '2026-12-31 14:03:55.032831', true, '2026-12-31', '80f2ba8daeadbc31d9e8b5fe0f06d57a0774733945a23ca0b729e1bc7dc12699', '
jaya
mina
nabin
table 1 · week 2 · winter league', '[{"name":"Jaya","rank":1,"total":70,"rounds":1,"made":[7],"missed":[]},{"name":"Mina","rank":2,"total":60,"rounds":1,"made":[6],"missed":[]},{"name":"Nabin","rank":3,"total":31,"rounds":1,"made":[3],"missed":[]}]', '05b27dd02bebfea40c29fb72375d254f', 'd1007b6d3e59f32516a91027a5a4a6e8', NULL, true, NULL);
INSERT INTO public.matches VALUES ('fc25b64d32b394e6dc21d2d36152a78a', 'cea0007baef936b57d7caa7532cd8840', '74767ac104836e56a36c1d5f791024a8', '60b1992f326e4108bbab4a71722e1e36', false, NULL, NULL, '2026-12-31 14:03:55.023972', false, 2, '2026-12-31 14:03:55.03811', false, '2026-12-31', 'd23dd4c9f66e1cd61e1dc939aceb76f396b907ea70688c2039d54d2b4705e700', '
lila
om
kiran
table 2 · week 2 · winter league', NULL, '05b27dd02bebfea40c29fb72375d254f', '4850532c167edbf85d7fbae17f6fea29', NULL, true, NULL);
INSERT INTO public.matches VALUES ('b8d7e5689439668d6684c5e5de9eb0fa', 'cea0007baef936b57d7caa7532cd8840', 'db551fc5a18c41c53780703e7101d219', 'da5b3a855953d1a12d1aeab1b8db0ff6', false, NULL, NULL, '2026-12-31 14:03:55.056624', true, 1, '2026-12-31 14:03:55.066769', false, '2026-12-31', 'b7f3267af9de7fb39e84221e782a023673b045557f87e467ea4ae5df33759dce', '
lila
jaya
sita
table 1 · stage 1 · tihar cup', NULL, '165d5bae0be7b891a5cacab560a33da0', 'e08bf3caf965d15266912e7c656e9689', NULL, true, NULL);
INSERT INTO public.matches VALUES ('460ecc39abe97e5253a478f33d35a973', 'cea0007baef936b57d7caa7532cd8840', '7d1455553020363ad2b215c64ba55226', 'c3ced7191e570c5cc1a0f1228876014f', false, NULL, NULL, '2026-12-31 14:03:55.056625', true, 1, '2026-12-31 14:03:55.067256', false, '2026-12-31', 'cf6475338f8895dadba8a8fd31fa1c17579e4d24f9600a45636c47d5a0a6006f', '
puja
kiran
mina
table 2 · stage 1 · tihar cup', NULL, '165d5bae0be7b891a5cacab560a33da0', '6fbd66f77f6ef18819836156cb585f2f', NULL, true, NULL);
INSERT INTO public.matches VALUES ('9d697da641349392685c55a39ee3ec14', 'cea0007baef936b57d7caa7532cd8840', 'b24cb6adbc3918294541e0fa1e70e42d', '9f7aaa1a9c5f661e0e597d8d684a95ff', false, NULL, NULL, '2026-12-31 14:03:55.056626', true, 1, '2026-12-31 14:03:55.067342', false, '2026-12-31', '541d0a80765f9e2bb849f76bf06e4ee57ae1fabcf9a3f766e589f861d876fc7a', '
nabin
ravi
om
table 3 · stage 1 · tihar cup', NULL, '165d5bae0be7b891a5cacab560a33da0', 'd85fedfa9595fbb95c670949c81f880d', NULL, true, NULL);
INSERT INTO public.matches VALUES ('1245a587f88c26a118ddab19222df641', 'cea0007baef936b57d7caa7532cd8840', '38e8ddc64ba72dd6065b89efd3bd4efc', 'c02357226ad88b82ce2bbcb6b7ccf9fc', false, NULL, NULL, '2026-12-31 14:03:55.067468', false, 2, '2026-12-31 14:03:55.075195', true, '2026-12-31', '1eeb60365f863c334f4b26addcd4c87f87740de6836ff1a4e8a74ab4244a68e7', '
puja
kiran
mina
lila
table 2 · stage 1 · tihar cup', '[{"name":"Puja","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Kiran","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Mina","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Lila","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', '165d5bae0be7b891a5cacab560a33da0', 'b06e0c4a3579c1cb8cb0e3b2a81a394c', true, true, NULL);
INSERT INTO public.matches VALUES ('2a91794341fbac89d81ee63f45f2e442', 'cea0007baef936b57d7caa7532cd8840', '62d6e2b36c0c5d34cf3949539605c20f', '3536277593b206148ec6818e6df794b2', false, NULL, NULL, '2026-12-31 14:03:55.067469', false, 2, '2026-12-31 14:03:55.08035', true, '2026-12-31', 'b7ddb1846b8e3fd496624f39d5b835b70ffe4be936f7a0a26a456940fa5e1a21', '
nabin
ravi
om
jaya
table 3 · stage 1 · tihar cup', '[{"name":"Nabin","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Ravi","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Om","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Jaya","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', '165d5bae0be7b891a5cacab560a33da0', 'e251b243b9f79ccbf049d7ec37d320b0', true, true, NULL);
INSERT INTO public.matches VALUES ('f3fea5126b4c1b13ab7f11fa9881e58b', 'cea0007baef936b57d7caa7532cd8840', '7b54dc37c407b8a4ab631f62b160c932', '6a8ffaf5efb3c6a6954a0ac436151a6e', false, NULL, NULL, '2026-12-31 14:03:55.093635', false, 2, '2026-12-31 14:03:55.103348', true, '2026-12-31', '725ff3513ecbfc36d0ceac8df3bc3e43ddecb66a1775f82710df433735df964c', '
puja
nabin
ravi
kiran
the final · tihar cup', '[{"name":"Puja","rank":4,"total":-20,"rounds":1,"made":[],"missed":[2]},{"name":"Nabin","rank":3,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Ravi","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Kiran","rank":1,"total":50,"rounds":1,"made":[5],"missed":[]}]', '165d5bae0be7b891a5cacab560a33da0', '9f852eae9811579c253b493e6eb8fc07', true, true, NULL);
INSERT INTO public.matches VALUES ('9dd0751a4755859343020cc15c768e2f', 'cea0007baef936b57d7caa7532cd8840', '83a31f47b653ebab197377e9fffed36a', '789418236c0dcc3cc5eb148802071e97', false, NULL, NULL, '2026-12-31 14:03:56.716957', false, 4, '2026-12-31 14:04:04.020005', true, '2026-12-31', 'f21c66c1319d1f6160b89d6cc9416c512cbfffb4813f51d380a0320be2262876', '
asha
bikash
chandra
deepa
match 1 · dashain', '[{"name":"Asha","rank":1,"total":51,"rounds":1,"made":[5],"missed":[]},{"name":"Bikash","rank":2,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Chandra","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Deepa","rank":4,"total":-30,"rounds":1,"made":[],"missed":[3]}]', '9f034bc83d18a88cef8e19c9c9ec78d8', NULL, NULL, true, NULL);
INSERT INTO public.matches VALUES ('a014145dbe09c3f2d2af6bd99a87128c', 'cea0007baef936b57d7caa7532cd8840', '90d6397cd25d5c2327027c5451af40db', 'ba512c8c676295630342fd06dbdb3032', false, NULL, NULL, '2026-12-31 14:03:58.900813', true, 3, '2026-12-31 14:04:02.765354', true, '2026-12-31', '30e9f90cdb60f1f05a042427577d67ccb06075a351a4c8c068def272860f9427', '
asha
bikash
chandra
esha
match 2 · dashain', '[{"name":"Asha","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Bikash","rank":2,"total":30,"rounds":1,"made":[3],"missed":[]},{"name":"Chandra","rank":1,"total":40,"rounds":1,"made":[4],"missed":[]},{"name":"Esha","rank":4,"total":-50,"rounds":1,"made":[],"missed":[5]}]', '9f034bc83d18a88cef8e19c9c9ec78d8', NULL, NULL, true, NULL);
INSERT INTO public.matches VALUES ('d1f02b8ae88fdd7d2bec73d9c65d397c', 'cea0007baef936b57d7caa7532cd8840', 'a537a55f50185bee1f27deb316d3f9f9', '55c1c2ade4b6f1aa039cb84204409d37', false, NULL, NULL, '2026-12-31 14:04:01.157425', false, 5, '2026-12-31 14:04:04.020683', true, '2026-12-31', 'f4edeb4a4450432eb20a2915168e86ccb5bfe958a2468144434697a923f4edbf', '
asha
bikash
deepa
esha
match 2 · dashain', '[{"name":"Asha","rank":3,"total":20,"rounds":1,"made":[2],"missed":[]},{"name":"Bikash","rank":1,"total":60,"rounds":1,"made":[6],"missed":[]},{"name":"Deepa","rank":2,"total":31,"rounds":1,"made":[3],"missed":[]},{"name":"Esha","rank":4,"total":-20,"rounds":1,"made":[],"missed":[2]}]', '9f034bc83d18a88cef8e19c9c9ec78d8', NULL, NULL, true, NULL);
INSERT INTO public.matches VALUES ('44ff08a17367fa459bdd7d65324c69cd', 'cea0007baef936b57d7caa7532cd8840', '10bfbc25f28751b7085e66caf5589fe8', '6eef8cb364a3d785a1e50035009b5ed9', false, NULL, NULL, '2026-12-31 14:04:08.729878', false, 2, '2026-12-31 14:04:10.327065', false, '2026-12-31', '95dbcac6686e3c884e52a48d441874ec95480c9d226ca602a2df89823f2326a5', '
player
myna
koel
bulbul
practice: easy bots', NULL, NULL, NULL, NULL, true, NULL);
INSERT INTO public.revisions VALUES ('e692818b787fa24479704e736066c302', 1, NULL, 'import', NULL, NULL, '2026-12-31 14:03:52.529417', '{"format":"callbreak-match","version":1,"title":"Match 1","played_on":"2026-01-17","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]},{"calls":[2,4,4,2],"tricks":[2,6,null,2]},{"calls":[4,2,2,2],"tricks":[null,2,8,null]},{"calls":[3,3,3,3],"tricks":[5,null,3,3]},{"calls":[8,2,2,2],"tricks":[8,2,null,2]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('472775706afe5f47c7c827e1b6de95a9', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:53.003186', '{"format":"callbreak-match","version":1,"played_on":"2026-12-31","players":["Gita","Hari","Indra","दीपा"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('472775706afe5f47c7c827e1b6de95a9', 2, 'dcd7fe6542c3ecc1b7a2e5d6f1b37ad3', 'save', 1, NULL, '2026-12-31 14:03:53.188946', '{"format":"callbreak-match","version":1,"played_on":"2026-12-31","players":["Gita","Hari","Indra","दीपा"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('472775706afe5f47c7c827e1b6de95a9', 3, '2546bb29d678410d296345a65c5d5326', 'save', 2, NULL, '2026-12-31 14:03:53.205079', '{"format":"callbreak-match","version":1,"played_on":"2026-12-31","players":["Gita","Hari","Indra","दीपा"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[4,3,2,3],"tricks":[4,3,3,3]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('472775706afe5f47c7c827e1b6de95a9', 4, 'e69ad210b85ee6896ad91156de84f6e0', 'save', 3, NULL, '2026-12-31 14:03:53.323036', '{"format":"callbreak-match","version":1,"played_on":"2026-12-31","players":["Gita","Hari","Indra","दीपा"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[3,3,2,3],"tricks":[4,3,3,3]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('6a460458eccc25893f3be401feb3aa1d', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:54.996977', '{"format":"callbreak-match","version":1,"title":"Table 1 · Week 1 · Winter league","players":["Kiran","Jaya","Mina"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('6a460458eccc25893f3be401feb3aa1d', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.008353', '{"format":"callbreak-match","version":1,"title":"Table 1 · Week 1 · Winter league","played_on":"2026-12-31","players":["Kiran","Jaya","Mina"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,5,4],"tricks":[8,5,4]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('852181295adae3c4581f92f53e0ed2c3', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:54.996978', '{"format":"callbreak-match","version":1,"title":"Table 2 · Week 1 · Winter league","players":["Nabin","Om","Lila"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('852181295adae3c4581f92f53e0ed2c3', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.013552', '{"format":"callbreak-match","version":1,"title":"Table 2 · Week 1 · Winter league","played_on":"2026-12-31","players":["Nabin","Om","Lila"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[8,5,4],"tricks":[8,5,4]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('3419171c9b954b8bf364eb7a5d8b5872', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.023971', '{"format":"callbreak-match","version":1,"title":"Table 1 · Week 2 · Winter league","players":["Jaya","Mina","Nabin"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('3419171c9b954b8bf364eb7a5d8b5872', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.032831', '{"format":"callbreak-match","version":1,"title":"Table 1 · Week 2 · Winter league","played_on":"2026-12-31","players":["Jaya","Mina","Nabin"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[7,6,3],"tricks":[7,6,4]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('fc25b64d32b394e6dc21d2d36152a78a', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.023972', '{"format":"callbreak-match","version":1,"title":"Table 2 · Week 2 · Winter league","players":["Lila","Om","Kiran"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('fc25b64d32b394e6dc21d2d36152a78a', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.03811', '{"format":"callbreak-match","version":1,"title":"Table 2 · Week 2 · Winter league","played_on":"2026-12-31","players":["Lila","Om","Kiran"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"share","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[6,5,4]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('b8d7e5689439668d6684c5e5de9eb0fa', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.056624', '{"format":"callbreak-match","version":1,"title":"Table 1 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Lila","Jaya","Sita"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":1},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('460ecc39abe97e5253a478f33d35a973', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.056625', '{"format":"callbreak-match","version":1,"title":"Table 2 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Puja","Kiran","Mina"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":1},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('9d697da641349392685c55a39ee3ec14', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.056626', '{"format":"callbreak-match","version":1,"title":"Table 3 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Nabin","Ravi","Om"],"first_dealer":2,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":1},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('1245a587f88c26a118ddab19222df641', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.067468', '{"format":"callbreak-match","version":1,"title":"Table 2 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Puja","Kiran","Mina","Lila"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('1245a587f88c26a118ddab19222df641', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.075195', '{"format":"callbreak-match","version":1,"title":"Table 2 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Puja","Kiran","Mina","Lila"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('2a91794341fbac89d81ee63f45f2e442', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.067469', '{"format":"callbreak-match","version":1,"title":"Table 3 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Nabin","Ravi","Om","Jaya"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('2a91794341fbac89d81ee63f45f2e442', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.08035', '{"format":"callbreak-match","version":1,"title":"Table 3 · Stage 1 · Tihar cup","played_on":"2026-12-31","players":["Nabin","Ravi","Om","Jaya"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null,"qualify":2},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('f3fea5126b4c1b13ab7f11fa9881e58b', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:55.093635', '{"format":"callbreak-match","version":1,"title":"The final · Tihar cup","played_on":"2026-12-31","players":["Puja","Nabin","Ravi","Kiran"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('f3fea5126b4c1b13ab7f11fa9881e58b', 2, NULL, 'save', 1, NULL, '2026-12-31 14:03:55.103348', '{"format":"callbreak-match","version":1,"title":"The final · Tihar cup","played_on":"2026-12-31","players":["Puja","Nabin","Ravi","Kiran"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,3,4,5],"tricks":[1,3,4,5]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('9dd0751a4755859343020cc15c768e2f', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:56.716957', '{"format":"callbreak-match","version":1,"title":"Match 1 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Dipa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('9dd0751a4755859343020cc15c768e2f', 2, '44772424abaa81d3fc4abe8452475732', 'save', 1, NULL, '2026-12-31 14:03:56.902775', '{"format":"callbreak-match","version":1,"title":"Match 1 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Dipa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,4,2,3]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('9dd0751a4755859343020cc15c768e2f', 3, '0e50b8e4658eb20bb65ec8b5df715cf3', 'save', 2, NULL, '2026-12-31 14:03:57.00945', '{"format":"callbreak-match","version":1,"title":"Match 1 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Dipa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('9dd0751a4755859343020cc15c768e2f', 4, NULL, 'save', 3, NULL, '2026-12-31 14:04:04.020005', '{"format":"callbreak-match","version":1,"title":"Match 1 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Deepa"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[5,4,2,3],"tricks":[6,4,2,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('a014145dbe09c3f2d2af6bd99a87128c', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:03:58.900813', '{"format":"callbreak-match","version":1,"title":"Match 2 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Esha"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('a014145dbe09c3f2d2af6bd99a87128c', 2, '5d225cd8e0a76ab8c63d950554320887', 'save', 1, NULL, '2026-12-31 14:03:59.120264', '{"format":"callbreak-match","version":1,"title":"Match 2 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Esha"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,3,4,5]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('a014145dbe09c3f2d2af6bd99a87128c', 3, '0333fdf55a1d4926098fc4187f83cf0b', 'save', 2, NULL, '2026-12-31 14:03:59.244733', '{"format":"callbreak-match","version":1,"title":"Match 2 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Chandra","Esha"],"first_dealer":0,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,3,4,5],"tricks":[2,3,4,4]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('d1f02b8ae88fdd7d2bec73d9c65d397c', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:04:01.157425', '{"format":"callbreak-match","version":1,"title":"Match 3 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Dipa","Esha"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('d1f02b8ae88fdd7d2bec73d9c65d397c', 2, '28a4698e7251c0850683462919cb5cb4', 'save', 1, NULL, '2026-12-31 14:04:01.497052', '{"format":"callbreak-match","version":1,"title":"Match 3 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Dipa","Esha"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,6,3,2]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('d1f02b8ae88fdd7d2bec73d9c65d397c', 3, '3167ac9f31a32c1c86a568c5a40587a1', 'save', 2, NULL, '2026-12-31 14:04:01.640362', '{"format":"callbreak-match","version":1,"title":"Match 3 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Dipa","Esha"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,6,3,2],"tricks":[2,6,4,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('d1f02b8ae88fdd7d2bec73d9c65d397c', 4, NULL, 'save', 3, NULL, '2026-12-31 14:04:02.76724', '{"format":"callbreak-match","version":1,"title":"Match 2 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Dipa","Esha"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,6,3,2],"tricks":[2,6,4,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('d1f02b8ae88fdd7d2bec73d9c65d397c', 5, NULL, 'save', 4, NULL, '2026-12-31 14:04:04.020683', '{"format":"callbreak-match","version":1,"title":"Match 2 · Dashain","played_on":"2026-12-31","players":["Asha","Bikash","Deepa","Esha"],"first_dealer":1,"rules":{"min_call":2,"max_call":null,"rounds":1,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":10,"double_if_negative":false,"double_at":null},"stopped":false,"rounds":[{"calls":[2,6,3,2],"tricks":[2,6,4,1]}]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('44ff08a17367fa459bdd7d65324c69cd', 1, NULL, 'start', NULL, NULL, '2026-12-31 14:04:08.729878', '{"format":"callbreak-match","version":1,"title":"Practice: Easy bots","played_on":"2026-12-31","players":["Player","Myna","Koel","Bulbul"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"practice":true,"rounds":[]}', NULL, 1, NULL);
INSERT INTO public.revisions VALUES ('44ff08a17367fa459bdd7d65324c69cd', 2, '1344ae0eea7f6603550013e119159ac1', 'save', 1, NULL, '2026-12-31 14:04:10.327065', '{"format":"callbreak-match","version":1,"title":"Practice: Easy bots","played_on":"2026-12-31","players":["Player","Myna","Koel","Bulbul"],"first_dealer":3,"rules":{"min_call":2,"max_call":null,"rounds":5,"target_score":null,"tie":"play_on","overtrick":0.1,"miss":"call","too_many":"never","min_call_sum":null,"low_round":"redeal","big_call":null,"big_call_reward":13,"stake":null,"double_if_negative":false,"double_at":null},"stopped":false,"practice":true,"rounds":[{"calls":[2,5,3,2],"tricks":[1,7,5,0]}]}', NULL, 1, NULL);
INSERT INTO public.scorebooks VALUES ('4cd3dbe17b7166b0ddfadb15818a00b5', '', '77136d7f6b32ed9df1c61dc4155a7a11', 'aee38c56939c244ad0766030fabb40f7', true, '2026-12-31 14:03:49.436403', NULL, NULL);
INSERT INTO public.scorebooks VALUES ('cea0007baef936b57d7caa7532cd8840', 'Friday club', '142ca7f5cf5f099828b126db0ff3fe56', 'a29cda6eee5d88dbd91095b78a1c1b3f', NULL, '2026-12-31 14:03:51.115046', NULL, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.creations
    ADD CONSTRAINT pk_creations PRIMARY KEY (request);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (match_id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.merged_names
    ADD CONSTRAINT pk_merged_names PRIMARY KEY (scorebook_id, name_key);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.scorebooks
    ADD CONSTRAINT pk_scorebooks PRIMARY KEY (id);
ALTER TABLE ONLY public.tombstones
    ADD CONSTRAINT pk_tombstones PRIMARY KEY (kind, id);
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
CREATE INDEX ix_matches_rematch_id ON public.matches USING btree (rematch_id);
CREATE INDEX ix_matches_shelf ON public.matches USING btree (scorebook_id, deleted, finished, played_on, created_at, id);
CREATE UNIQUE INDEX ix_matches_table_key ON public.matches USING btree (table_key);
CREATE INDEX ix_scorebooks_joined_to ON public.scorebooks USING btree (joined_to);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.merged_names
    ADD CONSTRAINT fk_merged_names_scorebook_id FOREIGN KEY (scorebook_id) REFERENCES public.scorebooks(id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
