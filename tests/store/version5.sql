-- Written by the product at format 5. /HOME stands for the home folder.
BEGIN TRANSACTION;
CREATE TABLE chats (id TEXT PRIMARY KEY, title TEXT NOT NULL);
INSERT INTO "chats" VALUES('c1','move the pdfs in Downloads to Documents');
CREATE TABLE events (
            number INTEGER PRIMARY KEY, run TEXT NOT NULL REFERENCES runs (id), at REAL NOT NULL,
            kind TEXT NOT NULL, body TEXT NOT NULL);
INSERT INTO "events" VALUES(1,'1b79175d',1798563314.56205,'Started','{"request": {"text": "move the pdfs in Downloads to Documents", "folder": "/HOME", "window": "", "yes": true, "follows": false, "call": null, "order": null, "occasion": null, "chat": "c1", "files": [], "private": false, "on_selection": false}, "now": "2026-06-17 12:00:00", "conversation": "move the pdfs in Downloads to Documents", "carried": [], "turns": [], "facts": [], "corrected": null}');
INSERT INTO "events" VALUES(2,'1b79175d',1.79856331459153509144e+09,'Consulted','{"role": "planner", "seconds": 0.009090244999242714, "output": "move(folder=\"Downloads\", kind=\"pdf\", to=\"Documents\")", "input": "move the pdfs in Downloads to Documents", "hashes": {"model": "scripted", "prompt": "24955070f13fd0cb"}, "readings": [["move(folder=\"Downloads\", kind=\"pdf\", to=\"Documents\")", 1.0]], "thought": "", "warning": ""}');
INSERT INTO "events" VALUES(3,'1b79175d',1.79856331462173032759e+09,'Planned','{"plan": {"steps": [{"skill": "move", "args": {"folder": "Downloads", "kind": "pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null, "within": [], "foreseen": ""}]}, "why": "request", "hashes": {"move": "867001ea58097c74"}, "asked": null}');
INSERT INTO "events" VALUES(4,'1b79175d',1.79856331462256932261e+09,'Previewed','{"text": "1. move: in \"Downloads\", kind \"pdf\", to \"Documents\"\n  Move Downloads/a.pdf \u2192 Documents/a.pdf", "actions": [[{"effect": "write", "verb": "Move", "source": "/HOME/Downloads/a.pdf", "target": "/HOME/Documents/a.pdf", "app": "", "detail": ""}]], "grants": [{"decision": "allow", "skill": "move", "effect": "write", "folder": "/HOME/Documents", "app": "", "definition": ""}, {"decision": "allow", "skill": "move", "effect": "write", "folder": "/HOME/Downloads", "app": "", "definition": ""}], "steps": [{"step": {"skill": "move", "args": {"folder": "Downloads", "kind": "pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null, "within": [], "foreseen": ""}, "note": "", "idle": ""}], "hold": ""}');
INSERT INTO "events" VALUES(5,'1b79175d',1.79856331462328600887e+09,'Answered','{"approved": true, "lasting": "once", "by": "--yes"}');
INSERT INTO "events" VALUES(6,'1b79175d',1.7985633146236329079e+09,'StepStarted','{"number": 1, "step": {"skill": "move", "args": {"folder": "Downloads", "kind": "pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null, "within": [], "foreseen": ""}}');
INSERT INTO "events" VALUES(7,'1b79175d',1.7985633146247475147e+09,'Changing','{"action": {"effect": "write", "verb": "Move", "source": "/HOME/Downloads/a.pdf", "target": "/HOME/Documents/a.pdf", "app": "", "detail": ""}, "size": 0, "modified": 1781611200000000000, "identity": "2228445", "kept": null}');
INSERT INTO "events" VALUES(8,'1b79175d',1.79856331462510585783e+09,'StepEnded','{"number": 1, "step": {"skill": "move", "args": {"folder": "Downloads", "kind": "pdf", "to": "Documents"}, "when": null, "for_each": null, "expect": "", "fallback": null, "within": [], "foreseen": ""}, "result": {"status": "ok", "reply": "Moved 1 file to Documents:\n  a.pdf", "files": ["/HOME/Documents/a.pdf"], "inputs": ["/HOME/Documents/a.pdf"], "folder": "/HOME/Documents", "text": "", "origin": "code", "note": "", "code": "", "shown": [{"text": "Moved 1 file to Documents.", "role": "plain", "kind": "words"}, {"entries": [], "size": 1, "is_folded": true, "kind": "listing"}]}, "window": "", "seeing": 0.0}');
INSERT INTO "events" VALUES(9,'1b79175d',1.79856331462529540066e+09,'Ended','{"status": "done", "answer": "Moved 1 file to Documents:\n  a.pdf", "readings": [], "options": [], "code": ""}');
INSERT INTO "events" VALUES(10,'09a8f975',1.79856331462872242928e+09,'Started','{"request": {"text": "copy the pdfs in Documents to Music", "folder": "/HOME", "window": "", "yes": false, "follows": false, "call": null, "order": null, "occasion": null, "chat": "", "files": [], "private": false, "on_selection": false}, "now": "2026-06-17 12:00:00", "conversation": "copy the pdfs in Documents to Music", "carried": [], "turns": [], "facts": [], "corrected": null}');
INSERT INTO "events" VALUES(11,'09a8f975',1798563314.64021,'Consulted','{"role": "planner", "seconds": 0.0051137610025762115, "output": "copy(folder=\"Documents\", kind=\"pdf\", to=\"Music\")", "input": "copy the pdfs in Documents to Music", "hashes": {"model": "scripted", "prompt": "24955070f13fd0cb"}, "readings": [["copy(folder=\"Documents\", kind=\"pdf\", to=\"Music\")", 1.0]], "thought": "", "warning": ""}');
INSERT INTO "events" VALUES(12,'09a8f975',1.79856331464640808101e+09,'Planned','{"plan": {"steps": [{"skill": "copy", "args": {"folder": "Documents", "kind": "pdf", "to": "Music"}, "when": null, "for_each": null, "expect": "", "fallback": null, "within": [], "foreseen": ""}]}, "why": "request", "hashes": {"copy": "95446bafcef6a303"}, "asked": null}');
INSERT INTO "events" VALUES(13,'09a8f975',1.79856331464691638951e+09,'Previewed','{"text": "1. copy: in \"Documents\", kind \"pdf\", to \"Music\"\n  Copy Documents/a.pdf \u2192 Music/a.pdf", "actions": [[{"effect": "write", "verb": "Copy", "source": "/HOME/Documents/a.pdf", "target": "/HOME/Music/a.pdf", "app": "", "detail": ""}]], "grants": [{"decision": "allow", "skill": "copy", "effect": "write", "folder": "/HOME/Music", "app": "", "definition": ""}], "steps": [{"step": {"skill": "copy", "args": {"folder": "Documents", "kind": "pdf", "to": "Music"}, "when": null, "for_each": null, "expect": "", "fallback": null, "within": [], "foreseen": ""}, "note": "", "idle": ""}], "hold": ""}');
CREATE TABLE facts (number INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, vector BLOB NOT NULL);
CREATE TABLE grants (
            skill TEXT NOT NULL, effect TEXT NOT NULL, folder TEXT NOT NULL, app TEXT NOT NULL, decision TEXT NOT NULL, definition TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (skill, effect, folder, app));
INSERT INTO "grants" VALUES('move','','/HOME/Pictures','','allow','');
INSERT INTO "grants" VALUES('trash','','/HOME/Music','','deny','');
CREATE TABLE job_files (job TEXT NOT NULL, path BLOB NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (job, path));
CREATE TABLE jobs (
            name TEXT PRIMARY KEY COLLATE NOCASE, body TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'active',
            reason TEXT NOT NULL DEFAULT '', cursor REAL NOT NULL, successes INTEGER NOT NULL DEFAULT 0,
            failures INTEGER NOT NULL DEFAULT 0, last_run TEXT NOT NULL DEFAULT '', told TEXT NOT NULL DEFAULT '');
CREATE TABLE runs (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, request TEXT NOT NULL, status TEXT NOT NULL,
            process TEXT NOT NULL, stopping INTEGER NOT NULL DEFAULT 0, carrying_on INTEGER NOT NULL DEFAULT 0, words TEXT NOT NULL DEFAULT '', job TEXT NOT NULL DEFAULT '', cause TEXT NOT NULL DEFAULT '', question TEXT NOT NULL DEFAULT '', reply INTEGER, chat TEXT NOT NULL DEFAULT '', thumb TEXT NOT NULL DEFAULT '');
INSERT INTO "runs" VALUES(1,'1b79175d','move the pdfs in Downloads to Documents','done','28056 22876.1',0,0,'plain: move the pdfs in Downloads to Documents','','','',NULL,'c1','up');
INSERT INTO "runs" VALUES(2,'09a8f975','copy the pdfs in Documents to Music','waiting','28056 22876.1',0,0,'plain: copy the pdfs in Documents to Music','','','',NULL,'','');
CREATE TABLE secrets (name TEXT NOT NULL, app TEXT NOT NULL, PRIMARY KEY (name, app));
CREATE TABLE vectors (key TEXT PRIMARY KEY, texts TEXT NOT NULL, vectors BLOB NOT NULL);
CREATE INDEX events_by_run ON events (run);
CREATE INDEX events_by_kind ON events (kind, at);
CREATE INDEX runs_by_words ON runs (words);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_job ON runs (job, status);
CREATE INDEX runs_by_chat ON runs (chat);
CREATE INDEX runs_in_order ON runs (job);
CREATE INDEX previews_by_run ON events (run) WHERE kind = 'Previewed';
DELETE FROM "sqlite_sequence";
COMMIT;
PRAGMA user_version = 5;
