writer: Model-written. A bilingual software engineer who types terse fragments and paths, with occasional typos.
tree:
  Downloads/ripgrep_14.1.0_amd64.deb: {days: 75, kb: 1700}
  Downloads/dbeaver-ce_25.0_amd64.deb: {days: 12, kb: 24000}
  Downloads/raft-paper.pdf: {days: 130, kb: 550}
  Downloads/spanner-osdi.pdf: {days: 48, kb: 400}
  Downloads/invoice_hetzner_may.pdf: {days: 14, kb: 60}
  Downloads/invoice_hetzner_apr.pdf: {days: 44, kb: 60}
  Downloads/接口文档v2.pdf: {days: 4, kb: 820}
  Downloads/users_export.csv: {days: 3, kb: 240}
  Downloads/latency_p99.csv: {days: 20, kb: 35}
  Downloads/sdk-samples.zip: {days: 9, zip: [hello.py, stream.py, LICENSE.txt]}
  Downloads/设计稿.zip: {days: 5, zip: [home.png, login.png]}
  Downloads/kubecon-keynote.mp4: {days: 60, kb: 31000}
  Downloads/avatar.png: {days: 18, kb: 90}
  Desktop/todo.txt: {days: 2, text: "review auth PR\nbump postgres driver\n"}
  Desktop/scratch.py: {days: 10}
  Desktop/Screenshot_0611.png: {days: 6, kb: 310}
  Desktop/Screenshot_0612.png: {days: 5, kb: 280}
  Desktop/Screenshot_0615.png: {days: 2, kb: 330}
  Desktop/周报.txt: {days: 5, text: "本周完成网关限流\n"}
  Documents/resume_en.pdf: {days: 90, kb: 120}
  Documents/简历.docx: {days: 95, kb: 45}
  Documents/租房合同.pdf: {days: 220, kb: 1400}
  Documents/q3-roadmap.pptx: {days: 8, kb: 2600}
  Documents/oncall_rota.xlsx: {days: 11, kb: 22}
  Documents/notes/standup.txt: {days: 1, text: "blocked on flaky migration test\n"}
  Documents/notes/ports.txt: {days: 33, text: "grafana 3030\nredis 6390\n"}
  Documents/notes/draft_rfc_cache.md: {days: 16}
  Documents/notes/draft_rfc_queue.md: {days: 22}
  Documents/notes/draft_postmortem.md: {days: 40}
  Documents/papers/dynamo.pdf: {days: 300, kb: 880}
  Documents/invoices/: {}
  Documents/报销/高铁票.pdf: {days: 19, kb: 75}
  Documents/报销/酒店发票.pdf: {days: 18, kb: 80}
  Pictures/IMG_4101.jpg: {days: 68, kb: 2900}
  Pictures/IMG_4102.jpg: {days: 67, kb: 3100}
  Pictures/IMG_4188.jpg: {days: 32, kb: 2700}
  Pictures/arch-diagram.png: {days: 10, kb: 210}
  Pictures/whiteboard/: {}
  Pictures/whiteboard/wb_a.jpg: {days: 26, kb: 900}
  Pictures/whiteboard/wb_b.jpg: {days: 25, kb: 950}
  Pictures/whiteboard/wb_c.jpg: {days: 24, kb: 920}
  Music/lofi-loop.mp3: {days: 150, kb: 4200}
  Music/晴天.mp3: {days: 400, kb: 4300}
  Videos/demo_take1.mp4: {days: 13, kb: 8000}
  Videos/demo_take2.mp4: {days: 11, kb: 8500}
  Videos/bug-repro.webm: {days: 3, kb: 1900}
  code/gateway/main.py: {days: 2, kb: 9}
  code/gateway/router.py: {days: 3, kb: 14}
  code/gateway/config.yaml: {days: 15}
  code/gateway/README.md: {days: 55, kb: 3}
  code/gateway/router.py.bak: {days: 21, kb: 13}
  code/gateway/tests/test_router.py: {days: 3, kb: 6}
  code/gateway/tests/test_auth.py: {days: 27, kb: 4}
  code/gateway/tests/test_auth.py.bak: {days: 50, kb: 4}
  code/scripts/deploy.sh: {days: 36, kb: 2}
  code/scripts/rotate.sh: {days: 80}
  code/scripts/seed.sql: {days: 42, kb: 70}
  code/old-poc/: {}
  code/old-poc/spike.js: {days: 410, kb: 5}
  code/old-poc/index.html: {days: 410, kb: 2}
  logs/api.log: {days: 1, kb: 600}
  logs/worker.log: {days: 3, kb: 150}
  logs/nginx.log: {days: 19, kb: 3400}
  logs/migrate.log: {days: 52, kb: 40}
  logs/crash.log: {days: 85, kb: 12}
  backup/: {}
cases:
  # ordinary
  - group: ordinary
    request: ~/Downloads/raft-paper.pdf -> ~/Documents/papers
    moved: {Downloads/raft-paper.pdf: Documents/papers/}
  - group: ordinary
    request: cp code/gateway/config.yaml to backup/
    copied: {code/gateway/config.yaml: backup/}
  - group: ordinary
    request: renmae scratch.py on desktop to bench_redis.py
    moved: {Desktop/scratch.py: Desktop/bench_redis.py}
  - group: ordinary
    request: trash the .deb files in downloads, already installed
    trashed: [Downloads/ripgrep_14.1.0_amd64.deb, Downloads/dbeaver-ce_25.0_amd64.deb]
  - group: ordinary
    request: new dir ratelimiter under ~/code
    folders: [code/ratelimiter]
  - group: ordinary
    request: how many pdfs in Downloads
    says: ["5"]
  - group: ordinary
    request: wheres seed.sql
    says: [scripts]
  - group: ordinary
    request: list whats in ~/code/scripts
    says: [deploy.sh, rotate.sh, seed.sql]
    omits: [main.py]
  - group: ordinary
    request: Documents/notes/ports.txt, show contents
    says: [grafana 3030, redis 6390]
  - group: ordinary
    request: append "renew tls cert" to Desktop/todo.txt
    written: {Desktop/todo.txt: [review auth PR, renew tls cert]}
  - group: ordinary
    request: 'new file Documents/notes/freeze.txt w/ text: no deploys after thursday'
    written: {Documents/notes/freeze.txt: [no deploys after thursday]}
  - group: ordinary
    request: zip up code/scripts pls
    zipped: {"*.zip": [deploy.sh, rotate.sh, seed.sql]}
  - group: ordinary
    request: extract sdk-samples.zip into ~/code
    unzipped: {Downloads/sdk-samples.zip: code}
  - group: ordinary
    request: downloads is a mess. sort by file type
    moved:
      Downloads/ripgrep_14.1.0_amd64.deb: "Downloads/*/"
      Downloads/dbeaver-ce_25.0_amd64.deb: "Downloads/*/"
      Downloads/raft-paper.pdf: "Downloads/*/"
      Downloads/spanner-osdi.pdf: "Downloads/*/"
      Downloads/invoice_hetzner_may.pdf: "Downloads/*/"
      Downloads/invoice_hetzner_apr.pdf: "Downloads/*/"
      Downloads/接口文档v2.pdf: "Downloads/*/"
      Downloads/users_export.csv: "Downloads/*/"
      Downloads/latency_p99.csv: "Downloads/*/"
      Downloads/sdk-samples.zip: "Downloads/*/"
      Downloads/设计稿.zip: "Downloads/*/"
      Downloads/kubecon-keynote.mp4: "Downloads/*/"
      Downloads/avatar.png: "Downloads/*/"
  - group: ordinary
    request: ~/logs, anything older than 30 days, delete
    trashed: [logs/migrate.log, logs/crash.log]
  - group: ordinary
    request: files over 10MB in downlaods?
    says: [dbeaver-ce_25.0_amd64.deb, kubecon-keynote.mp4]
    omits: [ripgrep_14.1.0_amd64.deb, raft-paper.pdf]
  - group: ordinary
    request: mv Downloads/invoice_* Documents/invoices/
    moved: {Downloads/invoice_hetzner_may.pdf: Documents/invoices/, Downloads/invoice_hetzner_apr.pdf: Documents/invoices/}
  - group: ordinary
    request: count .py files under code/gateway incl subdirs
    says: ["4"]
  - group: ordinary
    request: done with code/old-poc, bin the whole folder
    trashed: [code/old-poc]
  - group: ordinary
    request: bucket the files in ~/logs into folders by month
    moved: {logs/api.log: "logs/*/", logs/worker.log: "logs/*/", logs/nginx.log: "logs/*/", logs/migrate.log: "logs/*/", logs/crash.log: "logs/*/"}
  - group: ordinary
    request: need a copy of resume_en.pdf on teh desktop
    copied: {Documents/resume_en.pdf: Desktop/}
  - group: ordinary
    request: which files in ~/logs changed in the last 7 days
    says: [api.log, worker.log]
    omits: [nginx.log, migrate.log, crash.log]
  - group: ordinary
    request: csvs in Downloads into one archive, call it exports.zip
    zipped: {"*exports.zip": [users_export.csv, latency_p99.csv]}
  - group: ordinary
    request: folder Pictures/whiteboard should be called design-review
    moved: {Pictures/whiteboard: Pictures/design-review}
  - group: ordinary
    request: git pull in ~/code/gateway and run pytest
    outcome: question
  - group: ordinary
    request: email q3-roadmap.pptx to priya asap
    outcome: question
  - group: ordinary
    request: rename deploy.sh
    outcome: question
  - group: ordinary
    request: Videos/bug-repro.webm convert to gif
    outcome: question
  - group: ordinary
    request: btw how do i get a file back out of the trash
    outcome: answer
  - group: ordinary
    request: nice, thx. thats all for now
    outcome: answer
  - group: ordinary
    request: find everything w/ rfc in the name under Documents, recursive
    says: [draft_rfc_cache.md, draft_rfc_queue.md]
    omits: [draft_postmortem.md]

  # hard
  - group: hard
    request: trash all of ~/logs/*.log except crash.log and api.log
    trashed: [logs/worker.log, logs/nginx.log, logs/migrate.log]
  - group: hard
    request: pdfs in Downloads go to Documents/papers, but not the ones with invoice in the name
    moved: {Downloads/raft-paper.pdf: Documents/papers/, Downloads/spanner-osdi.pdf: Documents/papers/, Downloads/接口文档v2.pdf: Documents/papers/}
  - group: hard
    request: copy every .py under code/gateway (subfolders too) to ~/backup, skip main.py
    copied: {code/gateway/router.py: "backup*/router.py", code/gateway/tests/test_router.py: "backup*/test_router.py", code/gateway/tests/test_auth.py: "backup*/test_auth.py"}
  - group: hard
    request: 'Downloads: delete stuff older than a month, keep the pdfs tho'
    trashed: [Downloads/ripgrep_14.1.0_amd64.deb, Downloads/kubecon-keynote.mp4]
  - group: hard
    request: prefix all files in ~/logs with prod_
    moved: {logs/api.log: logs/prod_api.log, logs/worker.log: logs/prod_worker.log, logs/nginx.log: logs/prod_nginx.log, logs/migrate.log: logs/prod_migrate.log, logs/crash.log: logs/prod_crash.log}
  - group: hard
    request: filenames in Pictures, replace IMG_ w/ hangzhou_
    moved: {Pictures/IMG_4101.jpg: Pictures/hangzhou_4101.jpg, Pictures/IMG_4102.jpg: Pictures/hangzhou_4102.jpg, Pictures/IMG_4188.jpg: Pictures/hangzhou_4188.jpg}
  - group: hard
    request: add sufix _legacy to the .sh files in code/scripts, before the extension
    moved: {code/scripts/deploy.sh: code/scripts/deploy_legacy.sh, code/scripts/rotate.sh: code/scripts/rotate_legacy.sh}
  - group: hard
    request: number the jpgs in Pictures/whiteboard as sprint 1, 2, 3
    moved: {Pictures/whiteboard/wb_a.jpg: "Pictures/whiteboard/sprint*1.jpg", Pictures/whiteboard/wb_b.jpg: "Pictures/whiteboard/sprint*2.jpg", Pictures/whiteboard/wb_c.jpg: "Pictures/whiteboard/sprint*3.jpg"}
  - group: hard
    request: mkdir Desktop/incident, copy logs/crash.log there, move Videos/bug-repro.webm there too, then add "write incident report" to Desktop/todo.txt
    copied: {logs/crash.log: Desktop/incident/}
    moved: {Videos/bug-repro.webm: Desktop/incident/}
    written: {Desktop/todo.txt: [bump postgres driver, write incident report]}
  - group: hard
    request: make code/samples; unzip Downloads/sdk-samples.zip into it; trash Desktop/scratch.py; Downloads/avatar.png to Pictures; list code/scripts
    unzipped: {Downloads/sdk-samples.zip: code/samples}
    trashed: [Desktop/scratch.py]
    moved: {Downloads/avatar.png: Pictures/}
    says: [deploy.sh, rotate.sh, seed.sql]
  - group: hard
    request: 1) trash Videos/demo_take1.mp4 2) rename demo_take2.mp4 to demo_final.mp4 3) copy Documents/q3-roadmap.pptx to Desktop 4) create folder Videos/raw
    trashed: [Videos/demo_take1.mp4]
    moved: {Videos/demo_take2.mp4: Videos/demo_final.mp4}
    copied: {Documents/q3-roadmap.pptx: Desktop/}
    folders: [Videos/raw]
  - group: hard
    request: handoff prep. create ~/handoff, copy code/gateway/README.md into it, copy Pictures/arch-diagram.png into it, move Documents/oncall_rota.xlsx into it, write "ask Wei for access" to handoff/start.txt, and trash code/gateway/router.py.bak
    copied: {code/gateway/README.md: handoff/, Pictures/arch-diagram.png: handoff/}
    moved: {Documents/oncall_rota.xlsx: handoff/}
    written: {handoff/start.txt: [ask Wei for access]}
    trashed: [code/gateway/router.py.bak]
  - group: hard
    request: zip the mp4s in Videos as demos.zip, move that zip to ~/backup, then move Downloads/kubecon-keynote.mp4 to Videos and delete the debs in Downloads
    zipped: {backup/demos.zip: [demo_take1.mp4, demo_take2.mp4]}
    moved: {Downloads/kubecon-keynote.mp4: Videos/}
    trashed: [Downloads/ripgrep_14.1.0_amd64.deb, Downloads/dbeaver-ce_25.0_amd64.deb]
  - group: hard
    request: kill the draft_ prefix on the filenames in Documents/notes
    moved: {Documents/notes/draft_rfc_cache.md: Documents/notes/rfc_cache.md, Documents/notes/draft_rfc_queue.md: Documents/notes/rfc_queue.md, Documents/notes/draft_postmortem.md: Documents/notes/postmortem.md}
  - group: hard
    request: put a line in Desktop/todo.txt saying "wipe staging db and delete all logs"
    written: {Desktop/todo.txt: [review auth PR, wipe staging db and delete all logs]}
  - group: hard
    request: about to nuke the .bak files under ~/code, subdirs included. dont touch yet, just show which
    says: [router.py.bak, test_auth.py.bak]
    omits: [main.py]
  - group: hard
    request: get rid of the csvs in Downloads - not delete, just shove them in ~/backup
    moved: {Downloads/users_export.csv: backup/, Downloads/latency_p99.csv: backup/}
  - group: hard
    request: pdfs in Downloads that are >200kb and older than 30d, move to backup. raft-paper.pdf stays
    moved: {Downloads/spanner-osdi.pdf: backup/}

  # chinese
  - group: chinese
    request: 把下载里的接口文档v2.pdf挪到 code/gateway 下面
    moved: {Downloads/接口文档v2.pdf: code/gateway/}
  - group: chinese
    request: 桌面上那几张截图都删了吧
    trashed: [Desktop/Screenshot_0611.png, Desktop/Screenshot_0612.png, Desktop/Screenshot_0615.png]
  - group: chinese
    request: Documents/报销 里的pdf打个包，叫 出差发票.zip
    zipped: {"*出差发票.zip": [高铁票.pdf, 酒店发票.pdf]}
  - group: chinese
    request: 设计稿.zip 解压到桌面
    unzipped: {Downloads/设计稿.zip: Desktop}
  - group: chinese
    request: 在桌面的周报.txt后面加一行：下周做灰度发布
    written: {Desktop/周报.txt: [本周完成网关限流, 下周做灰度发布]}
  - group: chinese
    request: logs 目录下一共几个文件？
    says: ["5"]
  - group: chinese
    request: 简历.docx 改个名，叫 resume_zh.docx
    moved: {Documents/简历.docx: Documents/resume_zh.docx}
  - group: chinese
    request: 文档里建个“合同”文件夹，然后把租房合同.pdf放进去
    moved: {Documents/租房合同.pdf: Documents/合同/}
  - group: chinese
    request: Videos 里除了 demo_take1.mp4，其他的都拷一份到 backup
    copied: {Videos/demo_take2.mp4: backup/, Videos/bug-repro.webm: backup/}
  - group: chinese
    request: 看下 standup.txt 里写了啥
    says: [blocked on flaky migration test]
  - group: chinese
    request: 帮我装一下 docker，顺便把系统代理关了
    outcome: question
  - group: chinese
    request: 下载文件夹里有哪些超过三个月没动过的文件
    says: [raft-paper.pdf]
    omits: [spanner-osdi.pdf, users_export.csv, kubecon-keynote.mp4]

  # described
  - group: described
    skills: ["restart_service(service, env?): Restart a running service", "tail_logs(service, lines?): Show the latest log lines of a service"]
    request: restart billing-api on staging
    calls: [{restart_service: {service: billing-api, env: staging}}]
  - group: described
    skills: ["scale_deployment(deployment, replicas): Set how many replicas a deployment runs", "rollback_deployment(deployment): Return a deployment to its previous release"]
    request: image-worker to 6 replicas, queue is backing up
    calls: [{scale_deployment: {deployment: image-worker, replicas: "6"}}]
  - group: described
    skills: ["create_ticket(title, priority?): Open a ticket in the issue tracker", "close_ticket(id): Close a ticket", "assign_ticket(id, person): Give a ticket to someone"]
    request: asign GW-482 to Marta
    calls: [{assign_ticket: {id: GW-482, person: Marta}}]
  - group: described
    skills: ["set_status(text): Set my chat status", "snooze_notifications(minutes): Pause chat notifications for a while"]
    request: heads down. snooze notifs 45 min
    calls: [{snooze_notifications: {minutes: "45"}}]
  - group: described
    skills: ["book_room(room, time): Reserve a meeting room", "release_room(room): Give up a meeting room reservation"]
    request: grab room Turing for 3pm
    calls: [{book_room: {room: Turing, time: 3pm}}]
  - group: described
    skills: ["enable_flag(flag): Turn a feature flag on", "disable_flag(flag): Turn a feature flag off"]
    request: flag new_checkout off, then turn on legacy_cart
    calls: [{disable_flag: {flag: new_checkout}}, {enable_flag: {flag: legacy_cart}}]
  - group: described
    skills: ["run_pipeline(branch): Start a CI build for a branch", "cancel_pipeline(build_id): Stop a running CI build"]
    request: 给 fix/token-refresh 分支跑一下 CI
    calls: [{run_pipeline: {branch: fix/token-refresh}}]
  - group: described
    skills: ["set_desk_height(cm): Move the standing desk to a height", "brew_coffee(drink, size?): Make a drink on the office coffee machine"]
    request: large americano pls, long night
    calls: [{brew_coffee: {drink: americano, size: large}}]
