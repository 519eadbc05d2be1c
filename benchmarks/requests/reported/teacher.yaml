writer: Model-written. A secondary-school teacher who writes polite, complete and sometimes rambling sentences; a colleague who shares the laptop writes Chinese.
tree:
  Downloads/exam_board_specification.pdf: {days: 130, kb: 2400}
  Downloads/past_paper_2024.pdf: {days: 62, kb: 850}
  Downloads/past_paper_2025.pdf: {days: 60, kb: 870}
  Downloads/mark_scheme_2025.pdf: {days: 58, kb: 410}
  Downloads/coach_invoice.pdf: {days: 6, kb: 95}
  Downloads/staff_bulletin.pdf: {days: 1, kb: 180}
  Downloads/cover_rota.xlsx: {days: 1, kb: 32}
  Downloads/river_landforms.pptx: {days: 22, kb: 7200}
  Downloads/volcano_documentary.mp4: {days: 38, kb: 46000}
  Downloads/whiteboard_setup.deb: {days: 220, kb: 31000}
  Downloads/os_map_extract.png: {days: 12, kb: 1500}
  Downloads/revision_pack.zip: {days: 5, zip: [flashcards.pdf, glossary.docx, practice_questions.pdf]}
  Downloads/听力材料.zip: {days: 11, zip: [dialogue1.mp3, dialogue2.mp3]}
  Downloads/HSK3词汇表.pdf: {days: 25, kb: 620}
  Desktop/todo.txt: {days: 1, text: "photocopy the Year 8 maps\nring the coach company\n"}
  Desktop/staff_meeting.txt: {days: 6, text: "Reports are due on 3 July.\nSports day has moved to Oakfield Park.\n"}
  Desktop/timetable.pdf: {days: 100, kb: 70}
  Desktop/seating_plan.docx: {days: 13, kb: 28}
  Desktop/Untitled document.docx: {days: 35, kb: 9}
  Desktop/Screenshot_register.png: {days: 4, kb: 340}
  Desktop/Screenshot_error.png: {days: 27, kb: 290}
  Desktop/家长会通知.docx: {days: 4, kb: 21}
  Documents/Lessons/coasts_lesson.pptx: {days: 33, kb: 5200}
  Documents/Lessons/coasts_worksheet.docx: {days: 33, kb: 60}
  Documents/Lessons/rivers_worksheet.docx: {days: 21, kb: 55}
  Documents/Lessons/glaciers_lesson.pptx: {days: 90, kb: 6100}
  Documents/Lessons/weather_quiz.docx: {days: 6, kb: 24}
  Documents/Lessons/Old/population_worksheet.docx: {days: 520, kb: 48}
  Documents/Lessons/Old/earthquakes_lesson.pptx: {days: 610, kb: 3900}
  Documents/Marking/essay_amelia.docx: {days: 5, kb: 31}
  Documents/Marking/essay_bilal.docx: {days: 5, kb: 29}
  Documents/Marking/essay_chloe.docx: {days: 4, kb: 35}
  Documents/Marking/essay_declan.pdf: {days: 1, kb: 210}
  Documents/Marking/markbook.xlsx: {days: 1, kb: 88}
  Documents/Reports/year7_draft.docx: {days: 12, kb: 44}
  Documents/Reports/year8_draft.docx: {days: 11, kb: 46}
  Documents/Reports/year9_draft.docx: {days: 6, kb: 43}
  Documents/Reports/comment_bank.txt: {days: 150, text: "Works conscientiously in every lesson.\nShould label diagrams with more care.\n"}
  Documents/Field Trip/consent_form.pdf: {days: 29, kb: 120}
  Documents/Field Trip/risk_assessment.docx: {days: 31, kb: 52}
  Documents/Field Trip/kit_list.txt: {days: 26, text: "clipboards\nranging poles\nfirst aid kit\n"}
  Documents/中文课/第一课_问候.pptx: {days: 66, kb: 2800}
  Documents/中文课/第二课_家庭.pptx: {days: 40, kb: 3100}
  Documents/中文课/期末试卷.docx: {days: 4, kb: 64}
  Documents/中文课/备忘.txt: {days: 5, text: "周五听写第二课生词\n口语考试在204教室\n"}
  Documents/Exams/: {}
  Documents/Archive/: {}
  Pictures/Dorset/IMG_4101.jpg: {days: 14, kb: 2600}
  Pictures/Dorset/IMG_4102.jpg: {days: 13, kb: 2700}
  Pictures/Dorset/IMG_4103.jpg: {days: 12, kb: 2500}
  Pictures/Dorset/IMG_4104.jpg: {days: 11, kb: 2900}
  Pictures/form_group.jpg: {days: 270, kb: 1900}
  Pictures/classroom_display.jpg: {days: 36, kb: 2100}
  Pictures/school_crest.png: {days: 420, kb: 80}
  Pictures/春节联欢.jpg: {days: 120, kb: 2300}
  Music/assembly_hymn.mp3: {days: 200, kb: 3600}
  Music/countdown_timer.mp3: {days: 95, kb: 900}
  Music/茉莉花.mp3: {days: 122, kb: 3300}
  Videos/longshore_drift.mp4: {days: 34, kb: 18000}
  Videos/leavers_rehearsal.mov: {days: 6, kb: 27000}
cases:
  # ordinary
  - group: ordinary
    request: Good morning. Would you be so kind as to move coach_invoice.pdf from my Downloads into the Field Trip folder in Documents?
    moved: {Downloads/coach_invoice.pdf: Documents/Field Trip/}
  - group: ordinary
    request: Exam season is upon us again, so please could both of the past papers in Downloads go into Documents/Exams.
    moved: {Downloads/past_paper_2024.pdf: Documents/Exams/, Downloads/past_paper_2025.pdf: Documents/Exams/}
  - group: ordinary
    request: I should like a copy of markbook.xlsx on the Desktop, please, as I am forever hunting for it during lessons.
    copied: {Documents/Marking/markbook.xlsx: Desktop/}
  - group: ordinary
    request: Could you copy all the photographs in Pictures/Dorset to the Field Trip folder? The head has asked to see them.
    copied:
      Pictures/Dorset/IMG_4101.jpg: Documents/Field Trip/
      Pictures/Dorset/IMG_4102.jpg: Documents/Field Trip/
      Pictures/Dorset/IMG_4103.jpg: Documents/Field Trip/
      Pictures/Dorset/IMG_4104.jpg: Documents/Field Trip/
  - group: ordinary
    request: There is a file on my Desktop called Untitled document.docx, which I evidently forgot to name. Please rename it to detention_letter.docx.
    moved: {Desktop/Untitled document.docx: Desktop/detention_letter.docx}
  - group: ordinary
    request: Would you mind changing the name of the Old folder inside Lessons to Previous Syllabus?
    moved: {Documents/Lessons/Old: Documents/Lessons/Previous Syllabus}
  - group: ordinary
    request: The technician has finally been, so whiteboard_setup.deb can go in the bin, thank you.
    trashed: [Downloads/whiteboard_setup.deb]
  - group: ordinary
    request: Please delete the screenshots from my Desktop. It looks terribly untidy when I put it up on the projector.
    trashed: [Desktop/Screenshot_register.png, Desktop/Screenshot_error.png]
  - group: ordinary
    request: I am trying to get ahead for once. May I have a new folder called Autumn Term in Documents?
    folders: [Documents/Autumn Term]
  - group: ordinary
    request: Kindly zip up the Field Trip folder, as the office would prefer to have it all in one piece.
    zipped: {"*.zip": [consent_form.pdf, risk_assessment.docx, kit_list.txt]}
  - group: ordinary
    request: I downloaded revision_pack.zip the other day and would be grateful if you could extract it into Documents/Exams.
    unzipped: {Downloads/revision_pack.zip: Documents/Exams}
  - group: ordinary
    request: I confess I was not paying full attention at the time. What does staff_meeting.txt on my Desktop say?
    says: [3 July, Oakfield Park]
  - group: ordinary
    request: Before I forget, please add "order more graph paper" to the end of todo.txt.
    written: {Desktop/todo.txt: [ring the coach company, order more graph paper]}
  - group: ordinary
    request: Could you create a text file on the Desktop named cover_work.txt, which says "Complete questions 1 to 6 on page 42"?
    written: {Desktop/cover_work.txt: [Complete questions 1 to 6 on page 42]}
  - group: ordinary
    request: I hardly dare ask, but how many Word documents are there in my Marking folder?
    says: ["3"]
  - group: ordinary
    request: I know I saved a risk assessment somewhere on this laptop and I cannot for the life of me remember where. Could you find it?
    says: [risk_assessment.docx]
  - group: ordinary
    request: Would you please list what is in the Reports folder?
    says: [year7_draft.docx, year8_draft.docx, year9_draft.docx, comment_bank.txt]
  - group: ordinary
    request: Apparently the laptop is running short of space. Which files in Downloads are larger than 20 MB?
    says: [volcano_documentary.mp4, whiteboard_setup.deb]
    omits: [river_landforms.pptx, exam_board_specification.pdf]
  - group: ordinary
    request: Please show me the files in Downloads that have changed this week.
    says: [staff_bulletin.pdf, cover_rota.xlsx]
    omits: [coach_invoice.pdf, revision_pack.zip, past_paper_2025.pdf]
  - group: ordinary
    request: If it is not too much trouble, I would like the files in my Marking folder sorted into subfolders by type.
    moved:
      Documents/Marking/essay_amelia.docx: "Documents/Marking/*/"
      Documents/Marking/essay_bilal.docx: "Documents/Marking/*/"
      Documents/Marking/essay_chloe.docx: "Documents/Marking/*/"
      Documents/Marking/essay_declan.pdf: "Documents/Marking/*/"
      Documents/Marking/markbook.xlsx: "Documents/Marking/*/"
  - group: ordinary
    request: Might you organise the files in Videos into folders according to their month?
    moved: {Videos/longshore_drift.mp4: "Videos/*/", Videos/leavers_rehearsal.mov: "Videos/*/"}
  - group: ordinary
    request: Any videos that have ended up in Downloads really belong in Videos, so do move them across, please.
    moved: {Downloads/volcano_documentary.mp4: Videos/}
  - group: ordinary
    request: Please move whatever in Downloads is more than three months old to Documents/Archive. I doubt I shall need it this term.
    moved: {Downloads/exam_board_specification.pdf: Documents/Archive/, Downloads/whiteboard_setup.deb: Documents/Archive/}
  - group: ordinary
    request: Can you look through Lessons, including its subfolders, and tell me which files have "worksheet" in the name?
    says: [coasts_worksheet.docx, rivers_worksheet.docx, population_worksheet.docx]
    omits: [weather_quiz.docx, coasts_lesson.pptx]
  - group: ordinary
    request: I wonder whether you could make a folder called Assembly in Music and pop assembly_hymn.mp3 into it.
    moved: {Music/assembly_hymn.mp3: Music/Assembly/}
  - group: ordinary
    request: Please would you print thirty copies of weather_quiz.docx, double-sided, before period four?
    outcome: question
  - group: ordinary
    request: Could you email the consent form to Mrs Okafor in the school office, with my apologies for the delay?
    outcome: question
  - group: ordinary
    request: I have never much liked the name of seating_plan.docx. Would you rename it for me?
    outcome: question
  - group: ordinary
    request: Some of the pupils have no PowerPoint at home, so I need coasts_lesson.pptx converted into a PDF, if you would.
    outcome: question
  - group: ordinary
    request: Sorry, the bell has just gone. Could you put that one in the other folder, please?
    outcome: question
  - group: ordinary
    request: Thank you ever so much, you have been far more cooperative than Year 9 were this morning.
    outcome: answer
  - group: ordinary
    request: A pupil asked me this and I was rather stumped. What exactly is a zip file, and how does one go about making one?
    outcome: answer
  # hard
  - group: hard
    request: Please move everything in Marking to Documents/Archive, with the exception of markbook.xlsx, which I still use daily.
    moved:
      Documents/Marking/essay_amelia.docx: Documents/Archive/
      Documents/Marking/essay_bilal.docx: Documents/Archive/
      Documents/Marking/essay_chloe.docx: Documents/Archive/
      Documents/Marking/essay_declan.pdf: Documents/Archive/
  - group: hard
    request: I would like the PDFs in Downloads moved to Documents/Exams, but not the coach invoice, the staff bulletin or my colleague's HSK3词汇表.pdf.
    moved:
      Downloads/exam_board_specification.pdf: Documents/Exams/
      Downloads/past_paper_2024.pdf: Documents/Exams/
      Downloads/past_paper_2025.pdf: Documents/Exams/
      Downloads/mark_scheme_2025.pdf: Documents/Exams/
  - group: hard
    request: Apart from IMG_4103.jpg, which is the only one without my thumb in it, the photos in the Dorset folder may all be thrown away.
    trashed: [Pictures/Dorset/IMG_4101.jpg, Pictures/Dorset/IMG_4102.jpg, Pictures/Dorset/IMG_4104.jpg]
  - group: hard
    request: Would you bin the files in Downloads that are bigger than 5 MB? Do spare the PowerPoint, though, because I am teaching from it tomorrow.
    trashed: [Downloads/volcano_documentary.mp4, Downloads/whiteboard_setup.deb]
  - group: hard
    request: The reports are finished at long last! In the Reports folder, please replace "draft" with "final" in the file names.
    moved:
      Documents/Reports/year7_draft.docx: Documents/Reports/year7_final.docx
      Documents/Reports/year8_draft.docx: Documents/Reports/year8_final.docx
      Documents/Reports/year9_draft.docx: Documents/Reports/year9_final.docx
  - group: hard
    request: So that I can tell my classes apart, could you put 10B_ at the front of the name of every essay in Marking?
    moved:
      Documents/Marking/essay_amelia.docx: Documents/Marking/10B_essay_amelia.docx
      Documents/Marking/essay_bilal.docx: Documents/Marking/10B_essay_bilal.docx
      Documents/Marking/essay_chloe.docx: Documents/Marking/10B_essay_chloe.docx
      Documents/Marking/essay_declan.pdf: Documents/Marking/10B_essay_declan.pdf
  - group: hard
    request: The camera's names mean nothing to me. Please rename the pictures in Pictures/Dorset to lulworth followed by a number, starting from 1.
    moved:
      Pictures/Dorset/IMG_4101.jpg: "Pictures/Dorset/lulworth*1.jpg"
      Pictures/Dorset/IMG_4102.jpg: "Pictures/Dorset/lulworth*2.jpg"
      Pictures/Dorset/IMG_4103.jpg: "Pictures/Dorset/lulworth*3.jpg"
      Pictures/Dorset/IMG_4104.jpg: "Pictures/Dorset/lulworth*4.jpg"
  - group: hard
    request: Kindly add _marked to the end of the names of the Word documents in Marking, except for essay_chloe.docx, which I have not got to yet.
    moved:
      Documents/Marking/essay_amelia.docx: Documents/Marking/essay_amelia_marked.docx
      Documents/Marking/essay_bilal.docx: Documents/Marking/essay_bilal_marked.docx
  - group: hard
    request: I am on a course on Friday. Please make a folder called Cover on the Desktop, copy weather_quiz.docx into it, move seating_plan.docx there as well, and then add "leave keys for supply teacher" to todo.txt.
    copied: {Documents/Lessons/weather_quiz.docx: Desktop/Cover/}
    moved: {Desktop/seating_plan.docx: Desktop/Cover/}
    written: {Desktop/todo.txt: [leave keys for supply teacher]}
  - group: hard
    request: First unzip revision_pack.zip into Documents/Exams, then put the zip itself in the bin, after that move mark_scheme_2025.pdf to Exams too, and lastly copy timetable.pdf to Documents. Many thanks.
    unzipped: {Downloads/revision_pack.zip: Documents/Exams}
    trashed: [Downloads/revision_pack.zip]
    moved: {Downloads/mark_scheme_2025.pdf: Documents/Exams/}
    copied: {Desktop/timetable.pdf: Documents/}
  - group: hard
    request: I have a free period, so let us have a proper tidy. Move river_landforms.pptx to Lessons, move os_map_extract.png to Pictures, delete staff_bulletin.pdf, rename cover_rota.xlsx to june_rota.xlsx, and create a Parents Evening folder in Documents.
    moved:
      Downloads/river_landforms.pptx: Documents/Lessons/
      Downloads/os_map_extract.png: Pictures/
      Downloads/cover_rota.xlsx: Downloads/june_rota.xlsx
    trashed: [Downloads/staff_bulletin.pdf]
    folders: [Documents/Parents Evening]
  - group: hard
    request: Could you zip the Word documents in Reports as reports.zip on the Desktop, then move those same documents to Documents/Archive, copy comment_bank.txt to the Desktop, and finally tell me what is written in todo.txt?
    zipped: {Desktop/reports.zip: [year7_draft.docx, year8_draft.docx, year9_draft.docx]}
    moved:
      Documents/Reports/year7_draft.docx: Documents/Archive/
      Documents/Reports/year8_draft.docx: Documents/Archive/
      Documents/Reports/year9_draft.docx: Documents/Archive/
    copied: {Documents/Reports/comment_bank.txt: Desktop/}
    says: [ring the coach company]
  - group: hard
    request: 'A few jobs for the trip, if I may: move coach_invoice.pdf into Field Trip; add "spare waterproofs" to kit_list.txt; copy consent_form.pdf to the Desktop; rename risk_assessment.docx to risk_assessment_signed.docx; make a folder named Replies inside Field Trip; and bin Screenshot_error.png.'
    moved:
      Downloads/coach_invoice.pdf: Documents/Field Trip/
      Documents/Field Trip/risk_assessment.docx: Documents/Field Trip/risk_assessment_signed.docx
    written: {Documents/Field Trip/kit_list.txt: [spare waterproofs]}
    copied: {Documents/Field Trip/consent_form.pdf: Desktop/}
    folders: [Documents/Field Trip/Replies]
    trashed: [Desktop/Screenshot_error.png]
  - group: hard
    request: Please get rid of the "essay_" at the start of the file names in Marking, as I know perfectly well that they are essays.
    moved:
      Documents/Marking/essay_amelia.docx: Documents/Marking/amelia.docx
      Documents/Marking/essay_bilal.docx: Documents/Marking/bilal.docx
      Documents/Marking/essay_chloe.docx: Documents/Marking/chloe.docx
      Documents/Marking/essay_declan.pdf: Documents/Marking/declan.pdf
  - group: hard
    request: I want those screenshots wiped off my Desktop before the inspector comes in, by which I only mean that they should go into Pictures.
    moved: {Desktop/Screenshot_register.png: Pictures/, Desktop/Screenshot_error.png: Pictures/}
  - group: hard
    request: Would you write "delete all the old worksheets and empty the bin" at the bottom of todo.txt, so that I remember in the holidays?
    written: {Desktop/todo.txt: [delete all the old worksheets and empty the bin]}
  - group: hard
    request: I am sorely tempted to erase everything in Lessons that is over a year old, subfolders and all, but for the moment just tell me which files those would be.
    says: [population_worksheet.docx, earthquakes_lesson.pptx]
    omits: [glaciers_lesson.pptx, coasts_lesson.pptx, weather_quiz.docx]
  - group: hard
    request: Our trainee has asked for my slides. Please gather the PowerPoints in Lessons and its subfolders, other than the glaciers one, into an archive called slides.zip.
    zipped: {"*slides.zip": [coasts_lesson.pptx, earthquakes_lesson.pptx]}
  # chinese
  - group: chinese
    request: 麻烦把下载里的HSK3词汇表.pdf移到“中文课”文件夹
    moved: {Downloads/HSK3词汇表.pdf: Documents/中文课/}
  - group: chinese
    request: 期末试卷复制一份到桌面，我下午要用
    copied: {Documents/中文课/期末试卷.docx: Desktop/}
  - group: chinese
    request: 桌面上那个家长会通知.docx改个名，叫六月家长会.docx
    moved: {Desktop/家长会通知.docx: Desktop/六月家长会.docx}
  - group: chinese
    request: Desktop上的两张Screenshot都没用了，删了吧
    trashed: [Desktop/Screenshot_register.png, Desktop/Screenshot_error.png]
  - group: chinese
    request: 帮我把听力材料.zip解压到Music里
    unzipped: {Downloads/听力材料.zip: Music}
  - group: chinese
    request: 备忘.txt里面写了什么来着？
    says: [周五听写第二课生词, 204教室]
  - group: chinese
    request: 请在备忘.txt最后加一句：下周一收作文
    written: {Documents/中文课/备忘.txt: [下周一收作文]}
  - group: chinese
    request: Downloads里一共有几个PDF文件？
    says: ["7"]
  - group: chinese
    request: 把中文课文件夹里的PPT打包成课件.zip，放在桌面上
    zipped: {Desktop/课件.zip: [第一课_问候.pptx, 第二课_家庭.pptx]}
  - group: chinese
    request: 在文档里新建一个“春节活动”文件夹，然后把春节联欢.jpg和茉莉花.mp3都挪进去
    moved: {Pictures/春节联欢.jpg: Documents/春节活动/, Music/茉莉花.mp3: Documents/春节活动/}
  - group: chinese
    request: 中文课里的文件，除了备忘.txt，名字前面都加上Y8_
    moved:
      Documents/中文课/第一课_问候.pptx: Documents/中文课/Y8_第一课_问候.pptx
      Documents/中文课/第二课_家庭.pptx: Documents/中文课/Y8_第二课_家庭.pptx
      Documents/中文课/期末试卷.docx: Documents/中文课/Y8_期末试卷.docx
  - group: chinese
    request: 这台电脑打字不太方便，能不能帮我装个搜狗输入法？
    outcome: question
  # described
  - group: described
    skills: ["book_room(room, period): Reserve a school room for one period", "report_fault(item, room?): Report broken equipment to the caretaker"]
    request: Would you be good enough to reserve the library for period 3?
    calls: [{book_room: {room: library, period: "3"}}]
  - group: described
    skills: ["book_room(room, period): Reserve a school room for one period", "report_fault(item, room?): Report broken equipment to the caretaker"]
    request: I am afraid the projector in H12 has given up again, so please let the caretaker know.
    calls: [{report_fault: {item: projector, room: H12}}]
  - group: described
    skills: ["mark_absent(pupil): Record a pupil as absent in the register", "mark_late(pupil, minutes?): Record that a pupil arrived late"]
    request: Declan Murphy has just strolled in 15 minutes late. Could you note that in the register?
    calls: [{mark_late: {pupil: Declan Murphy, minutes: "15"}}]
  - group: described
    skills: ["give_merits(pupil, points): Award merit points to a pupil", "set_detention(pupil, day): Put a pupil in detention"]
    request: Please award 5 merit points to Amelia Shaw, who has worked splendidly all week.
    calls: [{give_merits: {pupil: Amelia Shaw, points: "5"}}]
  - group: described
    skills: ["start_countdown(minutes): Show a countdown on the classroom board", "pick_pupil(class_name): Choose a pupil at random from a class", "blank_board(): Blank the classroom board"]
    request: Nobody is volunteering, as usual, so kindly choose somebody at random from 9C.
    calls: [{pick_pupil: {class_name: 9C}}]
  - group: described
    skills: ["renew_loan(title, weeks?): Renew a book borrowed from the library", "search_catalogue(topic): Search the library catalogue"]
    request: I still have not finished Prisoners of Geography, I am ashamed to say. May I renew it?
    calls: [{renew_loan: {title: Prisoners of Geography}}]
  - group: described
    skills: ["order_supplies(item, quantity): Order stationery from the school store", "check_budget(department): Show what is left of a department's budget"]
    request: They do vanish at an astonishing rate, so could you order 40 glue sticks for me?
    calls: [{order_supplies: {item: glue sticks, quantity: "40"}}]
  - group: described
    skills: ["set_homework(class_name, task, due?): Post homework for a class", "cancel_club(club): Cancel an after-school club"]
    request: 给8A布置作业：抄写生词，周五交
    calls: [{set_homework: {class_name: 8A, task: 抄写生词, due: 周五}}]
