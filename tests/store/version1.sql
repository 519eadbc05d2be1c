-- Written by commit 01bbc5c. /HOME stands for the home folder.
BEGIN TRANSACTION;
CREATE TABLE events (
            number INTEGER PRIMARY KEY, run TEXT NOT NULL REFERENCES runs (id), at REAL NOT NULL,
            kind TEXT NOT NULL, body TEXT NOT NULL);
INSERT INTO "events" VALUES(1,'2328b021',1.79836942775161600111e+09,'Started','{"request": {"text": "move a.pdf to Documents, then delete old.log", "folder": "/HOME", "window": "", "yes": true, "follows": false}, "now": "2026-06-17 12:00:00", "conversation": "move a.pdf to Documents, then delete old.log", "carried": []}');
INSERT INTO "events" VALUES(2,'2328b021',1.79836942779871773725e+09,'Consulted','{"role": "planner", "seconds": 0.040647709999575454, "output": "move(name=\"a.pdf\", to=\"Documents\"); trash(name=\"old.log\")"}');
INSERT INTO "events" VALUES(3,'2328b021',1.79836942784464144705e+09,'Planned','{"plan": {"steps": [{"skill": "move", "args": {"name": "a.pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null}, {"skill": "trash", "args": {"name": "old.log"}, "when": null, "for_each": null, "expect": "", "fallback": null}]}, "why": "request"}');
INSERT INTO "events" VALUES(4,'2328b021',1.79836942784526157383e+09,'Previewed','{"text": "1. move: \"a.pdf\", to \"Documents\"\n  Move Downloads/a.pdf \u2192 Documents/a.pdf\n2. trash: \"old.log\"\n  Trash Downloads/old.log", "actions": [[{"effect": "write", "verb": "Move", "source": "/HOME/Downloads/a.pdf", "target": "/HOME/Documents/a.pdf", "app": "", "detail": ""}], [{"effect": "trash", "verb": "Trash", "source": "/HOME/Downloads/old.log", "target": null, "app": "", "detail": ""}]]}');
INSERT INTO "events" VALUES(5,'2328b021',1.79836942784602236752e+09,'Answered','{"approved": true}');
INSERT INTO "events" VALUES(6,'2328b021',1.79836942784643602369e+09,'StepStarted','{"number": 1, "step": {"skill": "move", "args": {"name": "a.pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null}}');
INSERT INTO "events" VALUES(7,'2328b021',1.79836942784902524949e+09,'Changing','{"action": {"effect": "write", "verb": "Move", "source": "/HOME/Downloads/a.pdf", "target": "/HOME/Documents/a.pdf", "app": "", "detail": ""}, "size": 0}');
INSERT INTO "events" VALUES(8,'2328b021',1798369427.84949,'StepEnded','{"number": 1, "step": {"skill": "move", "args": {"name": "a.pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null}, "result": {"status": "ok", "reply": "Moved 1 file to Documents:\n  a.pdf", "files": ["/HOME/Documents/a.pdf"], "inputs": ["/HOME/Documents/a.pdf"], "folder": "/HOME/Documents", "text": "", "origin": "code", "note": "", "code": ""}}');
INSERT INTO "events" VALUES(9,'2328b021',1.79836942784981513024e+09,'StepStarted','{"number": 2, "step": {"skill": "trash", "args": {"name": "old.log"}, "when": null, "for_each": null, "expect": "", "fallback": null}}');
INSERT INTO "events" VALUES(10,'2328b021',1.79836942785188531879e+09,'Changing','{"action": {"effect": "trash", "verb": "Trash", "source": "/HOME/Downloads/old.log", "target": null, "app": "", "detail": ""}, "size": 0}');
INSERT INTO "events" VALUES(11,'2328b021',1.79836942785308074948e+09,'StepEnded','{"number": 2, "step": {"skill": "trash", "args": {"name": "old.log"}, "when": null, "for_each": null, "expect": "", "fallback": null}, "result": {"status": "ok", "reply": "Moved 1 file to the trash:\n  Downloads/old.log", "files": [], "inputs": [], "folder": null, "text": "", "origin": "code", "note": "", "code": ""}}');
INSERT INTO "events" VALUES(12,'2328b021',1.79836942785327982908e+09,'Ended','{"status": "done", "answer": "Moved 1 file to Documents:\n  a.pdf\nMoved 1 file to the trash:\n  Downloads/old.log", "readings": []}');
INSERT INTO "events" VALUES(13,'87230921',1.79836942785435223574e+09,'Started','{"request": {"text": "add milk to list.txt, and write hello to new.txt", "folder": "/HOME", "window": "", "yes": true, "follows": false}, "now": "2026-06-17 12:00:00", "conversation": "add milk to list.txt, and write hello to new.txt", "carried": []}');
INSERT INTO "events" VALUES(14,'87230921',1.79836942793279576302e+09,'Consulted','{"role": "planner", "seconds": 0.07217255099931208, "output": "append(file=\"list.txt\", text=\"milk\"); write(file=\"new.txt\", text=\"hello\")"}');
INSERT INTO "events" VALUES(15,'87230921',1.79836942796545720107e+09,'Planned','{"plan": {"steps": [{"skill": "append", "args": {"file": "list.txt", "text": "milk"}, "when": null, "for_each": null, "expect": "", "fallback": null}, {"skill": "write", "args": {"file": "new.txt", "text": "hello"}, "when": null, "for_each": null, "expect": "", "fallback": null}]}, "why": "request"}');
INSERT INTO "events" VALUES(16,'87230921',1.79836942796607494356e+09,'Previewed','{"text": "1. append: file \"list.txt\", text \"milk\"\n  Add to Desktop/list.txt: milk\n2. write: file \"new.txt\", text \"hello\"\n  Write new.txt: hello", "actions": [[{"effect": "write", "verb": "Add to", "source": null, "target": "/HOME/Desktop/list.txt", "app": "", "detail": "milk"}], [{"effect": "write", "verb": "Write", "source": null, "target": "/HOME/new.txt", "app": "", "detail": "hello"}]]}');
INSERT INTO "events" VALUES(17,'87230921',1798369427.96668,'Answered','{"approved": true}');
INSERT INTO "events" VALUES(18,'87230921',1.79836942796711254117e+09,'StepStarted','{"number": 1, "step": {"skill": "append", "args": {"file": "list.txt", "text": "milk"}, "when": null, "for_each": null, "expect": "", "fallback": null}}');
INSERT INTO "events" VALUES(19,'87230921',1.79836942796947789197e+09,'Changing','{"action": {"effect": "write", "verb": "Add to", "source": null, "target": "/HOME/Desktop/list.txt", "app": "", "detail": "milk"}, "size": 16}');
INSERT INTO "events" VALUES(20,'87230921',1.79836942796982669832e+09,'StepEnded','{"number": 1, "step": {"skill": "append", "args": {"file": "list.txt", "text": "milk"}, "when": null, "for_each": null, "expect": "", "fallback": null}, "result": {"status": "ok", "reply": "Added it to Desktop/list.txt.", "files": ["/HOME/Desktop/list.txt"], "inputs": ["/HOME/Desktop/list.txt"], "folder": "/HOME/Desktop", "text": "", "origin": "code", "note": "", "code": ""}}');
INSERT INTO "events" VALUES(21,'87230921',1.79836942797014880178e+09,'StepStarted','{"number": 2, "step": {"skill": "write", "args": {"file": "new.txt", "text": "hello"}, "when": null, "for_each": null, "expect": "", "fallback": null}}');
INSERT INTO "events" VALUES(22,'87230921',1.7983694279707078934e+09,'Changing','{"action": {"effect": "write", "verb": "Write", "source": null, "target": "/HOME/new.txt", "app": "", "detail": "hello"}, "size": 0}');
INSERT INTO "events" VALUES(23,'87230921',1.79836942797129893298e+09,'StepEnded','{"number": 2, "step": {"skill": "write", "args": {"file": "new.txt", "text": "hello"}, "when": null, "for_each": null, "expect": "", "fallback": null}, "result": {"status": "ok", "reply": "Wrote new.txt.", "files": ["/HOME/new.txt"], "inputs": ["/HOME/new.txt"], "folder": "/HOME", "text": "", "origin": "code", "note": "", "code": ""}}');
INSERT INTO "events" VALUES(24,'87230921',1.79836942797157382963e+09,'Ended','{"status": "done", "answer": "Added it to Desktop/list.txt.\nWrote new.txt.", "readings": []}');
INSERT INTO "events" VALUES(25,'5c1ba5d7',1.79836942797248220448e+09,'Started','{"request": {"text": "move b.png to Pictures", "folder": "/HOME", "window": "", "yes": false, "follows": false}, "now": "2026-06-17 12:00:00", "conversation": "move b.png to Pictures", "carried": []}');
INSERT INTO "events" VALUES(26,'5c1ba5d7',1.79836942798399305348e+09,'Consulted','{"role": "planner", "seconds": 0.004904018999695836, "output": "move(name=\"b.png\", to=\"Pictures\")"}');
INSERT INTO "events" VALUES(27,'5c1ba5d7',1.79836942799530744548e+09,'Planned','{"plan": {"steps": [{"skill": "move", "args": {"name": "b.png", "to": "Pictures"}, "when": null, "for_each": null, "expect": "", "fallback": null}]}, "why": "request"}');
INSERT INTO "events" VALUES(28,'5c1ba5d7',1.79836942799572277072e+09,'Previewed','{"text": "1. move: \"b.png\", to \"Pictures\"\n  Move Desktop/b.png \u2192 Pictures/b.png", "actions": [[{"effect": "write", "verb": "Move", "source": "/HOME/Desktop/b.png", "target": "/HOME/Pictures/b.png", "app": "", "detail": ""}]]}');
CREATE TABLE grants (
            skill TEXT NOT NULL, effect TEXT NOT NULL, folder TEXT NOT NULL, app TEXT NOT NULL, decision TEXT NOT NULL,
            PRIMARY KEY (skill, effect, folder, app));
INSERT INTO "grants" VALUES('trash','','/HOME/Music','','deny');
INSERT INTO "grants" VALUES('*','','','mousepad','allow');
CREATE TABLE runs (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, request TEXT NOT NULL, status TEXT NOT NULL,
            process TEXT NOT NULL, stopping INTEGER NOT NULL DEFAULT 0);
INSERT INTO "runs" VALUES(1,'2328b021','move a.pdf to Documents, then delete old.log','done','30454 4714.4',0);
INSERT INTO "runs" VALUES(2,'87230921','add milk to list.txt, and write hello to new.txt','done','30454 4714.4',0);
INSERT INTO "runs" VALUES(3,'5c1ba5d7','move b.png to Pictures','waiting','30454 4714.4',0);
CREATE INDEX events_by_run ON events (run);
CREATE INDEX events_by_kind ON events (kind, at);
COMMIT;
PRAGMA user_version = 1;
