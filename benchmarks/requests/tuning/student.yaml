writer: Model-written. A bilingual graduate student who types in lower case with slang, run-on sentences and typos.
tree:
  Downloads/vaswani_attention.pdf: {days: 130, kb: 2200}
  Downloads/kuhl_2004.pdf: {days: 55, kb: 850}
  Downloads/kuhl_2004 (1).pdf: {days: 54, kb: 850}
  Downloads/syllabus_ling602.pdf: {days: 150, kb: 180}
  Downloads/boarding_pass.pdf: {days: 0.05, kb: 90}
  Downloads/租房合同.pdf: {days: 70, kb: 1400}
  Downloads/成绩单.pdf: {days: 20, kb: 320}
  Downloads/zoom_installer.deb: {days: 200, kb: 32000}
  Downloads/lecture_week9.mp4: {days: 40, kb: 48000}
  Downloads/survey_export.csv: {days: 5, kb: 64}
  Downloads/capybara.gif: {days: 12, kb: 700}
  Downloads/表情包.png: {days: 11, kb: 110}
  Downloads/stimuli.zip: {days: 21, zip: [tone1.wav, tone2.wav, key.txt]}
  Downloads/课件.zip: {days: 22, zip: [第一讲.pptx, 第二讲.pptx]}
  Desktop/todo.txt: {days: 4, text: "email prof okafor\nrenew library books\n"}
  Desktop/wifi.txt: {days: 100, text: "lab network is phonlab-5g\n"}
  Desktop/购物清单.txt: {days: 5, text: "老干妈\n速冻饺子\n"}
  Desktop/Screenshot 2026-06-11.png: {days: 6, kb: 420}
  Desktop/Screenshot 2026-06-16.png: {days: 1, kb: 380}
  Desktop/Screenshot 2026-05-08.png: {days: 40, kb: 510}
  Desktop/untitled.docx: {days: 24, kb: 14}
  Desktop/poster_v2.pptx: {days: 12, kb: 4100}
  Desktop/组会汇报.pptx: {days: 1, kb: 2600}
  Desktop/junk/asdf.txt: {days: 80, text: "test test\n"}
  Desktop/junk/old_plot.png: {days: 85, kb: 60}
  Documents/cv_2025.pdf: {days: 280, kb: 140}
  Documents/cv_2026.pdf: {days: 22, kb: 150}
  Documents/budget.xlsx: {days: 11, kb: 35}
  Documents/开题报告.docx: {days: 210, kb: 260}
  Documents/delete_later.txt: {days: 45, text: "locker number is 4172\n"}
  Documents/Thesis/ch1_draft.docx: {days: 60, kb: 210}
  Documents/Thesis/ch2_draft.docx: {days: 25, kb: 340}
  Documents/Thesis/ch3_draft.docx: {days: 1, kb: 120}
  Documents/Thesis/refs.bib: {days: 6, kb: 48}
  Documents/Thesis/advisor_notes.txt: {days: 5, text: "rerun the mixed model\ndefense is october 23\n"}
  Documents/Papers/labov_1972.pdf: {days: 240, kb: 3100}
  Documents/Papers/flege_1995.pdf: {days: 180, kb: 1700}
  Documents/Papers/声调习得综述.pdf: {days: 75, kb: 950}
  Documents/TA/hw1_solutions.pdf: {days: 110, kb: 200}
  Documents/TA/hw2_solutions.pdf: {days: 80, kb: 220}
  Documents/TA/grades.xlsx: {days: 12, kb: 28}
  Documents/TA/roster.csv: {days: 140, kb: 4}
  Documents/Experiment/subj01.csv: {days: 40, kb: 80}
  Documents/Experiment/subj02.csv: {days: 38, kb: 82}
  Documents/Experiment/subj03.csv: {days: 6, kb: 79}
  Documents/Experiment/subj04.csv: {days: 5, kb: 81}
  Documents/Experiment/analysis.py: {days: 1, kb: 9}
  Documents/Experiment/pilot/pilot_a.csv: {days: 120, kb: 30}
  Documents/Experiment/pilot/pilot_b.csv: {days: 118, kb: 31}
  Documents/报销/高铁发票.pdf: {days: 36, kb: 120}
  Documents/报销/酒店发票.pdf: {days: 35, kb: 130}
  Documents/报销/报销单.xlsx: {days: 10, kb: 22}
  Documents/Archive/: {}
  Pictures/IMG_2041.jpg: {days: 65, kb: 2400}
  Pictures/IMG_2042.jpg: {days: 38, kb: 2600}
  Pictures/IMG_2043.jpg: {days: 6, kb: 2500}
  Pictures/火锅.jpg: {days: 122, kb: 1900}
  Pictures/证件照.png: {days: 300, kb: 300}
  Pictures/Memes/phd_life.png: {days: 90, kb: 150}
  Music/lofi_mix.mp3: {days: 160, kb: 6200}
  Music/晴天.mp3: {days: 400, kb: 4300}
  Music/interview_p1.wav: {days: 24, kb: 3000}
  Music/interview_p2.wav: {days: 23, kb: 3200}
  Videos/defense_practice.mp4: {days: 5, kb: 8000}
cases:
  # Ordinary
  - group: ordinary
    request: yo can u throw the vaswani pdf from downloads into my papers folder
    moved: {Downloads/vaswani_attention.pdf: Documents/Papers/}
  - group: ordinary
    request: ugh zoom_installer.deb is still sitting in downloads, trash it pls
    trashed: [Downloads/zoom_installer.deb]
  - group: ordinary
    request: renmae untitled.docx on my desktop to abstract.docx
    moved: {Desktop/untitled.docx: Desktop/abstract.docx}
  - group: ordinary
    request: career fair is tmrw lol gimme a copy of cv_2026.pdf on the desktop
    copied: {Documents/cv_2026.pdf: Desktop/}
  - group: ordinary
    request: need a new folder in documents called postdoc apps
    folders: [Documents/postdoc apps]
  - group: ordinary
    request: how many pdfs r in my downloads rn
    says: ["7"]
  - group: ordinary
    request: bro where did i put refs.bib i cant find it anywhere
    says: [Thesis]
  - group: ordinary
    request: wait what does advisor_notes.txt say again its in the thesis folder
    says: [rerun the mixed model, october 23]
  - group: ordinary
    request: add book the eeg room to my todo.txt before i forget
    written: {Desktop/todo.txt: [email prof okafor, book the eeg room]}
  - group: ordinary
    request: unzip stimuli.zip into documents/experiment thx
    unzipped: {Downloads/stimuli.zip: Documents/Experiment}
  - group: ordinary
    request: can u zip up my thesis folder real quick, dont care what its called
    zipped: {"*.zip": [ch1_draft.docx, ch2_draft.docx, ch3_draft.docx, refs.bib, advisor_notes.txt]}
  - group: ordinary
    request: my desktop is so cursed, move all the screenshots to pictures
    moved:
      Desktop/Screenshot 2026-06-11.png: Pictures/
      Desktop/Screenshot 2026-06-16.png: Pictures/
      Desktop/Screenshot 2026-05-08.png: Pictures/
  - group: ordinary
    request: anything in downloads bigger than 20mb? show me
    says: [zoom_installer.deb, lecture_week9.mp4]
    omits: [vaswani_attention.pdf, capybara.gif]
  - group: ordinary
    request: lemme see whats in the ta folder
    says: [hw1_solutions.pdf, hw2_solutions.pdf, grades.xlsx, roster.csv]
  - group: ordinary
    request: make a txt file on the desktop named ideas.txt that says try a priming task
    written: {Desktop/ideas.txt: [try a priming task]}
  - group: ordinary
    request: sort the stuff in documents/ta into folders by file type plz
    moved:
      Documents/TA/hw1_solutions.pdf: "Documents/TA/*/"
      Documents/TA/hw2_solutions.pdf: "Documents/TA/*/"
      Documents/TA/grades.xlsx: "Documents/TA/*/"
      Documents/TA/roster.csv: "Documents/TA/*/"
  - group: ordinary
    request: the wav files in music arent even music lmao they belong in documents/experiment, move em
    moved: {Music/interview_p1.wav: Documents/Experiment/, Music/interview_p2.wav: Documents/Experiment/}
  - group: ordinary
    request: yeet the junk folder on my desktop into the trash
    trashed: [Desktop/junk]
  - group: ordinary
    request: which files in my thesis folder did i change this week
    says: [ch3_draft.docx]
    omits: [ch1_draft.docx, ch2_draft.docx, refs.bib, advisor_notes.txt]
  - group: ordinary
    request: i downloaded a pdf today can u move it to the dekstop
    moved: {Downloads/boarding_pass.pdf: Desktop/}
  - group: ordinary
    request: paranoid abt losing stuff so copy the word docs from thesis to documents/archive
    copied:
      Documents/Thesis/ch1_draft.docx: Documents/Archive/
      Documents/Thesis/ch2_draft.docx: Documents/Archive/
      Documents/Thesis/ch3_draft.docx: Documents/Archive/
  - group: ordinary
    request: capybara.gif deserves to live in my memes folder, put it there
    moved: {Downloads/capybara.gif: Pictures/Memes/}
  - group: ordinary
    request: change the name of the ta folder to teaching
    moved: {Documents/TA: Documents/teaching}
  - group: ordinary
    request: search my whole home for anything w kuhl in the name
    says: [kuhl_2004.pdf, kuhl_2004 (1).pdf]
    omits: [labov_1972.pdf]
  - group: ordinary
    request: delete whatevers in downloads thats older than 3 months im never gonna open those
    trashed: [Downloads/vaswani_attention.pdf, Downloads/syllabus_ling602.pdf, Downloads/zoom_installer.deb]
  - group: ordinary
    request: count the csvs in documents/experiment, subfolders too
    says: ["6"]
  - group: ordinary
    request: any videos in downloads shoud go to my videos folder
    moved: {Downloads/lecture_week9.mp4: Videos/}
  - group: ordinary
    request: next ta wants the answer keys so zip the two pdfs in documents/ta as solutions.zip
    zipped: {"*solutions.zip": [hw1_solutions.pdf, hw2_solutions.pdf]}
  - group: ordinary
    request: organize the files in documents/papers by month k thx
    moved:
      Documents/Papers/labov_1972.pdf: "Documents/Papers/*/"
      Documents/Papers/flege_1995.pdf: "Documents/Papers/*/"
      Documents/Papers/声调习得综述.pdf: "Documents/Papers/*/"
  - group: ordinary
    request: email ch3_draft.docx to prof okafor and tell her sry its late
    outcome: question
  - group: ordinary
    request: can u turn poster_v2.pptx into a pdf the print shop is being annoying
    outcome: question
  - group: ordinary
    request: ok now move that one over there
    outcome: question
  - group: ordinary
    request: budget.xlsx needs a diff name, rename it
    outcome: question
  - group: ordinary
    request: pip install pandas for me my script is screaming
    outcome: question
  - group: ordinary
    request: heyyy hows it going, im on like 3 hrs of sleep lol
    outcome: answer
  - group: ordinary
    request: dumb q but how do ppl usually get a file back out of the trash, just curious
    outcome: answer

  # Hard
  - group: hard
    request: move all the pdfs in downloads to documents/archive except the boarding pass i need that tonight
    moved:
      Downloads/vaswani_attention.pdf: Documents/Archive/
      Downloads/kuhl_2004.pdf: Documents/Archive/
      Downloads/kuhl_2004 (1).pdf: Documents/Archive/
      Downloads/syllabus_ling602.pdf: Documents/Archive/
      Downloads/租房合同.pdf: Documents/Archive/
      Downloads/成绩单.pdf: Documents/Archive/
  - group: hard
    request: trash the desktop screenshots but not the one from yesterday
    trashed: [Desktop/Screenshot 2026-06-11.png, Desktop/Screenshot 2026-05-08.png]
  - group: hard
    request: semesters overrr, evrything in the ta folder goes to archive other than grades.xlsx and roster.csv
    moved: {Documents/TA/hw1_solutions.pdf: Documents/Archive/, Documents/TA/hw2_solutions.pdf: Documents/Archive/}
  - group: hard
    request: zip all the csvs under documents/experiment incl subfolders as clean.zip but leave out subj02 that dude fell asleep
    zipped: {"*clean.zip": [subj01.csv, subj03.csv, subj04.csv, pilot_a.csv, pilot_b.csv]}
  - group: hard
    request: copy the pdfs in downloads that r over a month old to papers, skip the syllabus and 租房合同 tho
    copied:
      Downloads/vaswani_attention.pdf: Documents/Papers/
      Downloads/kuhl_2004.pdf: Documents/Papers/
      Downloads/kuhl_2004 (1).pdf: Documents/Papers/
  - group: hard
    request: in my thesis folder swap draft for final in all the filenames, manifesting fr
    moved:
      Documents/Thesis/ch1_draft.docx: Documents/Thesis/ch1_final.docx
      Documents/Thesis/ch2_draft.docx: Documents/Thesis/ch2_final.docx
      Documents/Thesis/ch3_draft.docx: Documents/Thesis/ch3_final.docx
  - group: hard
    request: stick exp1_ in front of the name of every subj csv in the experiment folder
    moved:
      Documents/Experiment/subj01.csv: Documents/Experiment/exp1_subj01.csv
      Documents/Experiment/subj02.csv: Documents/Experiment/exp1_subj02.csv
      Documents/Experiment/subj03.csv: Documents/Experiment/exp1_subj03.csv
      Documents/Experiment/subj04.csv: Documents/Experiment/exp1_subj04.csv
  - group: hard
    request: both wavs in music need _raw at the end of the name, like before the extention
    moved: {Music/interview_p1.wav: Music/interview_p1_raw.wav, Music/interview_p2.wav: Music/interview_p2_raw.wav}
  - group: hard
    request: those img_ pics in pictures, number them campus 1 campus 2 and so on in order
    moved:
      Pictures/IMG_2041.jpg: "Pictures/campus*1.jpg"
      Pictures/IMG_2042.jpg: "Pictures/campus*2.jpg"
      Pictures/IMG_2043.jpg: "Pictures/campus*3.jpg"
  - group: hard
    request: ok so make a folder called conference in documents then move poster_v2.pptx into it and copy cv_2026.pdf in there too and then trash untitled.docx
    moved: {Desktop/poster_v2.pptx: Documents/conference/}
    copied: {Documents/cv_2026.pdf: Documents/conference/}
    trashed: [Desktop/untitled.docx]
  - group: hard
    request: unzip stimuli.zip to documents/experiment, trash the zip after, move survey_export.csv to experiment as well, oh and add check the stimuli to todo.txt
    unzipped: {Downloads/stimuli.zip: Documents/Experiment}
    trashed: [Downloads/stimuli.zip]
    moved: {Downloads/survey_export.csv: Documents/Experiment/}
    written: {Desktop/todo.txt: [renew library books, check the stimuli]}
  - group: hard
    request: procrastinating so lets clean, lecture_week9.mp4 goes to videos, the gif in downloads goes to memes, cv_2025.pdf goes to archive, trash the zoom installer and rename budget.xlsx to broke.xlsx
    moved:
      Downloads/lecture_week9.mp4: Videos/
      Downloads/capybara.gif: Pictures/Memes/
      Documents/cv_2025.pdf: Documents/Archive/
      Documents/budget.xlsx: Documents/broke.xlsx
    trashed: [Downloads/zoom_installer.deb]
  - group: hard
    request: make a submit folder on the desktop, copy the docx files from thesis into it, copy refs.bib in too, then write a readme.txt in there saying chapters 1 to 3
    copied:
      Documents/Thesis/ch1_draft.docx: Desktop/submit/
      Documents/Thesis/ch2_draft.docx: Desktop/submit/
      Documents/Thesis/ch3_draft.docx: Desktop/submit/
      Documents/Thesis/refs.bib: Desktop/submit/
    written: {Desktop/submit/readme.txt: [chapters 1 to 3]}
  - group: hard
    request: trash kuhl_2004 (1).pdf its a dupe then move kuhl_2004.pdf to papers then rename it kuhl_infants.pdf and then tell me whats in papers now
    trashed: [Downloads/kuhl_2004 (1).pdf]
    moved: {Downloads/kuhl_2004.pdf: Documents/Papers/kuhl_infants.pdf}
    says: [kuhl_infants.pdf, labov_1972.pdf, flege_1995.pdf, 声调习得综述.pdf]
  - group: hard
    request: "flight prep: create documents/travel, move boarding_pass.pdf there, copy 证件照.png there, copy lofi_mix.mp3 to desktop, append pack charger to todo.txt, and bin the junk folder"
    moved: {Downloads/boarding_pass.pdf: Documents/travel/}
    copied: {Pictures/证件照.png: Documents/travel/, Music/lofi_mix.mp3: Desktop/}
    written: {Desktop/todo.txt: [email prof okafor, pack charger]}
    trashed: [Desktop/junk]
  - group: hard
    request: get rid of the _solutions bit in the hw pdf names in my ta folder
    moved: {Documents/TA/hw1_solutions.pdf: Documents/TA/hw1.pdf, Documents/TA/hw2_solutions.pdf: Documents/TA/hw2.pdf}
  - group: hard
    request: put "delete all the pilot data" on my todo.txt so future me deals w it
    written: {Desktop/todo.txt: [renew library books, delete all the pilot data]}
  - group: hard
    request: delete_later.txt in documents, whats even in that thing
    says: ["4172"]
  - group: hard
    request: i want the powerpoints gone from my desktop im sick of seeing them, just dump them in documents
    moved: {Desktop/poster_v2.pptx: Documents/, Desktop/组会汇报.pptx: Documents/}
  - group: hard
    request: lowkey wanna nuke every zip in downloads but first just tell me which ones there are
    says: [stimuli.zip, 课件.zip]
    omits: [capybara.gif]

  # Chinese
  - group: chinese
    request: 帮我把下载里的租房合同挪到文档文件夹吧
    moved: {Downloads/租房合同.pdf: Documents/}
  - group: chinese
    request: 桌面上那个untitled.docx没用了，删了吧
    trashed: [Desktop/untitled.docx]
  - group: chinese
    request: 我桌面的购物清单里都写了啥来着
    says: [老干妈, 速冻饺子]
  - group: chinese
    request: 购物清单.txt再加一行 火锅底料
    written: {Desktop/购物清单.txt: [速冻饺子, 火锅底料]}
  - group: chinese
    request: 财务又在催了，把报销文件夹里的两张发票打包成 发票.zip
    zipped: {"*发票.zip": [高铁发票.pdf, 酒店发票.pdf]}
  - group: chinese
    request: 课件.zip解压到桌面呗
    unzipped: {Downloads/课件.zip: Desktop}
  - group: chinese
    request: thesis文件夹里一共有几个文件啊
    says: ["5"]
  - group: chinese
    request: 组会汇报.pptx改个名，叫0618组会.pptx
    moved: {Desktop/组会汇报.pptx: Desktop/0618组会.pptx}
  - group: chinese
    request: 在documents下面建个叫签证材料的文件夹，然后把成绩单.pdf和证件照.png各copy一份进去
    copied: {Downloads/成绩单.pdf: Documents/签证材料/, Pictures/证件照.png: Documents/签证材料/}
  - group: chinese
    request: 救命 我的开题报告放哪儿了 找不到了
    says: [开题报告.docx, Documents]
  - group: chinese
    request: papers里的pdf除了flege那篇，其他都移到archive去
    moved: {Documents/Papers/labov_1972.pdf: Documents/Archive/, Documents/Papers/声调习得综述.pdf: Documents/Archive/}
  - group: chinese
    request: 给报销文件夹里所有文件的名字前面加上2026_
    moved:
      Documents/报销/高铁发票.pdf: Documents/报销/2026_高铁发票.pdf
      Documents/报销/酒店发票.pdf: Documents/报销/2026_酒店发票.pdf
      Documents/报销/报销单.xlsx: Documents/报销/2026_报销单.xlsx
  - group: chinese
    request: 硬盘快炸了，downloads里超过20mb的文件全扔回收站
    trashed: [Downloads/zoom_installer.deb, Downloads/lecture_week9.mp4]
  - group: chinese
    request: 音乐文件夹有点乱，按月份分一下类
    moved:
      Music/lofi_mix.mp3: "Music/*/"
      Music/晴天.mp3: "Music/*/"
      Music/interview_p1.wav: "Music/*/"
      Music/interview_p2.wav: "Music/*/"
  - group: chinese
    request: 成绩单帮我打印两份，双面的
    outcome: question
  - group: chinese
    request: 谢啦 你比我导师靠谱多了哈哈哈
    outcome: answer

  # Described
  - group: described
    skills: ["book_room(room, time): Reserve a library study room", "renew_book(title): Renew a library loan"]
    request: can u snag study room 4b for 3pm before the undergrads get it
    calls: [{book_room: {room: 4b, time: 3pm}}]
  - group: described
    skills: ["start_focus(minutes, label?): Start a focus timer", "stop_focus(): Stop the running focus timer"]
    request: ok locking in, 45 min focus timer go
    calls: [{start_focus: {minutes: "45"}}]
  - group: described
    skills: ["order_drink(drink, sugar?): Order a drink from the campus tea shop", "check_balance(card): Show the balance of a card"]
    request: order me a taro milk tea half sugar i deserve it
    calls: [{order_drink: {drink: taro milk tea, sugar: half}}]
  - group: described
    skills: ["submit_job(script, queue?): Submit a job to the computing cluster", "cancel_job(job_id): Cancel a cluster job", "job_status(job_id): Show the state of a cluster job"]
    request: omg wrong params kill job 88213 on the cluster
    calls: [{cancel_job: {job_id: "88213"}}]
  - group: described
    skills: ["add_flashcard(front, back, deck?): Add a flashcard", "review_deck(deck): Start reviewing a deck of flashcards"]
    request: new flashcard w ubiquitous on the front and 无处不在 on the back, in my vocab deck
    calls: [{add_flashcard: {front: ubiquitous, back: 无处不在, deck: vocab}}]
  - group: described
    skills: ["play_song(title, artist?): Play a song", "set_alarm(time): Set an alarm"]
    request: 来一首周杰伦的稻香
    calls: [{play_song: {title: 稻香, artist: 周杰伦}}]
  - group: described
    skills: ["log_expense(amount, category): Record money spent", "show_spending(category?): Show what has been spent"]
    request: just blew 38 bucks at hmart, log it under groceries
    calls: [{log_expense: {amount: "38", category: groceries}}]
  - group: described
    skills: ["next_shuttle(stop): Show when the next campus shuttle leaves a stop", "laundry_status(building): Show the free washers in a building", "report_repair(problem): Report a fault to housing"]
    request: check if theres free washers in maple hall and then whens the next shuttle from north gate
    calls: [{laundry_status: {building: maple hall}}, {next_shuttle: {stop: north gate}}]
