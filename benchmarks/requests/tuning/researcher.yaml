writer: Model-written. A field biologist (newts, ponds, bats) with two small children, sometimes terse, sometimes chatty.
tree:
  Downloads/smith_2024_newt_decline.pdf: {days: 45, kb: 2100}
  Downloads/okafor_2025_edna_methods.pdf: {days: 12, kb: 3400}
  Downloads/1-s2.0-S000632-main.pdf: {days: 0, kb: 1800}
  Downloads/daycare_invoice_may.pdf: {days: 22, kb: 90}
  Downloads/daycare_invoice_june.pdf: {days: 1, kb: 92}
  Downloads/waders_receipt.pdf: {days: 10, kb: 60}
  Downloads/rainfall_station4.csv: {days: 5, kb: 340}
  Downloads/rainfall_station4 (1).csv: {days: 5, kb: 340}
  Downloads/logger_export.zip: {days: 4, zip: [logger_north.csv, logger_south.csv, calibration.txt]}
  Downloads/nursery_photos.zip: {days: 11, zip: [sandpit.jpg, painting.jpg]}
  Downloads/qgis_3.40.deb: {days: 130, kb: 24000}
  Downloads/rstudio_2026.deb: {days: 75, kb: 18000}
  Downloads/reviewer_comments.docx: {days: 13, kb: 48}
  Downloads/wetland_map.png: {days: 25, kb: 950}
  Downloads/lullaby_rain.mp3: {days: 19, kb: 4100}
  Desktop/todo.txt: {days: 1, text: "recharge the bat detector\nbook Theo's jabs\nreturn the van keys\n"}
  Desktop/shopping.txt: {days: 2, text: "nappies\noat milk\nbananas\n"}
  Desktop/Screenshot 2026-06-02.png: {days: 15, kb: 420}
  Desktop/Screenshot 2026-06-16.png: {days: 1, kb: 380}
  Desktop/poster_draft.pptx: {days: 6, kb: 5200}
  Desktop/untitled.R: {days: 4, kb: 3}
  Desktop/mileage.xlsx: {days: 9, kb: 22}
  Documents/cv.pdf: {days: 95, kb: 180}
  Documents/packing_list.txt: {days: 18, text: "head torch\ndip net\nspare batteries\n"}
  Documents/Fieldwork/gate_codes.txt: {days: 33, text: "Heron Marsh: 4471\nMill Pond: 9032\n"}
  Documents/Fieldwork/field_log.txt: {days: 2, text: "15 June: Mill Pond, 14 smooth newts, water very low\n"}
  Documents/Fieldwork/permit_2025.pdf: {days: 420, kb: 210}
  Documents/Fieldwork/permit_2026.pdf: {days: 88, kb: 215}
  Documents/Fieldwork/risk_assessment.docx: {days: 70, kb: 65}
  Documents/Fieldwork/Surveys/pond_mill.csv: {days: 2, kb: 41}
  Documents/Fieldwork/Surveys/pond_heron.csv: {days: 8, kb: 38}
  Documents/Fieldwork/Surveys/pond_quarry.csv: {days: 37, kb: 29}
  Documents/Fieldwork/Surveys/pond_test.csv: {days: 64, kb: 2}
  Documents/Fieldwork/Surveys/species_codes.xlsx: {days: 110, kb: 18}
  Documents/Manuscript/newts_v1.docx: {days: 100, kb: 310}
  Documents/Manuscript/newts_v2.docx: {days: 52, kb: 340}
  Documents/Manuscript/newts_v3.docx: {days: 5, kb: 365}
  Documents/Manuscript/fig1.png: {days: 21, kb: 600}
  Documents/Manuscript/fig2.png: {days: 21, kb: 720}
  Documents/Manuscript/occupancy_model.R: {days: 23, kb: 14}
  Documents/Manuscript/refs.bib: {days: 26, kb: 55}
  Documents/Papers/lindqvist_2019_bat_roosts.pdf: {days: 260, kb: 1500}
  Documents/Papers/chen_2023_chytrid.pdf: {days: 140, kb: 2600}
  Documents/Grants/wetland_proposal.docx: {days: 28, kb: 130}
  Documents/Grants/budget.xlsx: {days: 27, kb: 35}
  Documents/Family/budget.xlsx: {days: 14, kb: 28}
  Documents/Family/theo_vaccinations.pdf: {days: 58, kb: 140}
  Documents/Family/nora_school_form.pdf: {days: 16, kb: 110}
  Documents/Family/babysitter.txt: {days: 40, text: "Priya, free Tuesdays and Fridays\nbedtime is 7:15\n"}
  Documents/Family/Daycare/daycare_invoice_april.pdf: {days: 53, kb: 88}
  Documents/Receipts/: {}
  Documents/Archive/: {}
  Documents/合作项目/大鲵调查.xlsx: {days: 20, kb: 75}
  Documents/合作项目/会议记录.txt: {days: 6, text: "七月去秦岭采样\n联系王老师\n"}
  Documents/合作项目/采样方案.docx: {days: 35, kb: 90}
  Pictures/IMG_4101.jpg: {days: 4, kb: 2900}
  Pictures/IMG_4102.jpg: {days: 4, kb: 3100}
  Pictures/crested_newt_belly.jpg: {days: 29, kb: 2400}
  Pictures/nora_tadpoles.jpg: {days: 56, kb: 2700}
  Pictures/Kids/theo_bath.jpg: {days: 31, kb: 2200}
  Pictures/Kids/nora_birthday.jpg: {days: 85, kb: 2500}
  Pictures/Trailcam/DSCF0001.jpg: {days: 62, kb: 800}
  Pictures/Trailcam/DSCF0002.jpg: {days: 36, kb: 820}
  Pictures/Trailcam/DSCF0003.jpg: {days: 34, kb: 790}
  Pictures/Trailcam/DSCF0004.jpg: {days: 8, kb: 810}
  Pictures/Trailcam/otter_clip.mp4: {days: 8, kb: 7000}
  Music/Calls/rec_pipistrelle.wav: {days: 9, kb: 3000}
  Music/Calls/rec_noctule.wav: {days: 9, kb: 2600}
  Music/Calls/rec_natterjack.wav: {days: 48, kb: 1900}
  Videos/theo_first_steps.mp4: {days: 24, kb: 9000}
  Videos/drone_marsh.mp4: {days: 42, kb: 16000}
cases:
  # ordinary
  - group: ordinary
    request: waders receipt from downloads into Documents/Receipts
    moved: {Downloads/waders_receipt.pdf: Documents/Receipts/}
  - group: ordinary
    request: Could you move both daycare invoices out of Downloads and into my Daycare folder? I keep losing track of what we've paid.
    moved:
      Downloads/daycare_invoice_may.pdf: Documents/Family/Daycare/
      Downloads/daycare_invoice_june.pdf: Documents/Family/Daycare/
  - group: ordinary
    request: mv ~/Downloads/reviewer_comments.docx to ~/Documents/Manuscript
    moved: {Downloads/reviewer_comments.docx: Documents/Manuscript/}
  - group: ordinary
    request: the okafor paper in downloads belongs in Papers
    moved: {Downloads/okafor_2025_edna_methods.pdf: Documents/Papers/}
  - group: ordinary
    request: put the lulaby mp3 I downloaded in Music
    moved: {Downloads/lullaby_rain.mp3: Music/}
  - group: ordinary
    request: There's a lovely one of Nora with the tadpoles loose in Pictures, nora_tadpoles.jpg. Pop it in the Kids folder please
    moved: {Pictures/nora_tadpoles.jpg: Pictures/Kids/}
  - group: ordinary
    request: move any videos in the Trailcam folder over to Videos
    moved: {Pictures/Trailcam/otter_clip.mp4: Videos/}
  - group: ordinary
    request: move the whole Grants folder into Archive
    moved: {Documents/Grants: Documents/Archive/}
  - group: ordinary
    request: I need a copy of the 2026 permit on my desktop, the warden always asks to see it
    copied: {Documents/Fieldwork/permit_2026.pdf: Desktop/}
  - group: ordinary
    request: copy the csvs in ~/Documents/Fieldwork/Surveys to ~/Documents/Archive
    copied:
      Documents/Fieldwork/Surveys/pond_mill.csv: Documents/Archive/
      Documents/Fieldwork/Surveys/pond_heron.csv: Documents/Archive/
      Documents/Fieldwork/Surveys/pond_quarry.csv: Documents/Archive/
      Documents/Fieldwork/Surveys/pond_test.csv: Documents/Archive/
  - group: ordinary
    request: copy cv.pdf into grants
    copied: {Documents/cv.pdf: Documents/Grants/}
  - group: ordinary
    request: duplicate newts_v3.docx as newts_v4.docx in the same folder
    copied: {Documents/Manuscript/newts_v3.docx: Documents/Manuscript/newts_v4.docx}
  - group: ordinary
    request: Journals give their files such useless names. Rename 1-s2.0-S000632-main.pdf to alvarez_2026_ponds.pdf
    moved: {Downloads/1-s2.0-S000632-main.pdf: Downloads/alvarez_2026_ponds.pdf}
  - group: ordinary
    request: renmae untitled.R on the desktop to rainfall_plots.R
    moved: {Desktop/untitled.R: Desktop/rainfall_plots.R}
  - group: ordinary
    request: rename the Calls folder in Music to Acoustics
    moved: {Music/Calls: Music/Acoustics}
  - group: ordinary
    request: IMG_4101.jpg should be called heron_at_dawn
    moved: {Pictures/IMG_4101.jpg: Pictures/heron_at_dawn.jpg}
  - group: ordinary
    request: bin the screenshots on my desktop
    trashed: [Desktop/Screenshot 2026-06-02.png, Desktop/Screenshot 2026-06-16.png]
  - group: ordinary
    request: QGIS and RStudio are both installed now so the .deb files in Downloads can go in the trash
    trashed: [Downloads/qgis_3.40.deb, Downloads/rstudio_2026.deb]
  - group: ordinary
    request: downloaded the rain data twice, delete "rainfall_station4 (1).csv"
    trashed: [Downloads/rainfall_station4 (1).csv]
  - group: ordinary
    request: trash pond_test.csv
    trashed: [Documents/Fieldwork/Surveys/pond_test.csv]
  - group: ordinary
    request: new folder ~/Documents/Fieldwork/eDNA
    folders: [Documents/Fieldwork/eDNA]
  - group: ordinary
    request: Nora starts big school in September (how?!). Make me a folder called School inside Family
    folders: [Documents/Family/School]
  - group: ordinary
    request: zip the Surveys folder, I want to hand it to my masters student
    zipped: {"*.zip": [pond_mill.csv, pond_heron.csv, pond_quarry.csv, pond_test.csv, species_codes.xlsx]}
  - group: ordinary
    request: zip fig1.png and fig2.png as figures.zip
    zipped: {"*figures.zip": [fig1.png, fig2.png]}
  - group: ordinary
    request: unzip logger_export.zip into Fieldwork
    unzipped: {Downloads/logger_export.zip: Documents/Fieldwork}
  - group: ordinary
    request: The nursery sent a zip of photos, it's in Downloads. Can you extract it to Pictures/Kids?
    unzipped: {Downloads/nursery_photos.zip: Pictures/Kids}
  - group: ordinary
    request: add baby wipes to shopping.txt
    written: {Desktop/shopping.txt: [oat milk, baby wipes]}
  - group: ordinary
    request: 'append to my field log: 17 June, Heron Marsh, 3 great crested newts'
    written: {Documents/Fieldwork/field_log.txt: [14 smooth newts, "17 June, Heron Marsh, 3 great crested newts"]}
  - group: ordinary
    request: make a note on the desktop called pickup.txt that says Sam collects the kids on Thursday
    written: {Desktop/pickup.txt: [Sam collects the kids on Thursday]}
  - group: ordinary
    request: what does gate_codes.txt say? standing at the marsh in the rain
    says: ["4471"]
  - group: ordinary
    request: read me my todo list
    says: [recharge the bat detector, return the van keys]
  - group: ordinary
    request: how many pdfs in downloads
    says: ["6"]
  - group: ordinary
    request: How many jpgs are there in ~/Pictures/Trailcam?
    says: ["4"]
  - group: ordinary
    request: Doctor's in an hour and I can't find Theo's vaccinations pdf. It's somewhere under Documents, where is it?
    says: [theo_vaccinations.pdf, Family]
  - group: ordinary
    request: whats in the Manuscript folder
    says: [newts_v1.docx, newts_v2.docx, newts_v3.docx, fig1.png, fig2.png, occupancy_model.R, refs.bib]
  - group: ordinary
    request: list files in Downloads bigger than 10 MB
    says: [qgis_3.40.deb, rstudio_2026.deb]
    omits: [lullaby_rain.mp3, okafor_2025_edna_methods.pdf]
  - group: ordinary
    request: which files in Surveys did I change this week?
    says: [pond_mill.csv]
    omits: [pond_heron.csv, pond_quarry.csv, pond_test.csv]
  - group: ordinary
    request: find all the spreadsheets with budget in the name in Documents, subfolders too
    says: [budget.xlsx, Grants, Family]
    omits: [species_codes.xlsx]
  - group: ordinary
    request: what did i download today
    says: [1-s2.0-S000632-main.pdf]
    omits: [waders_receipt.pdf, logger_export.zip]
  - group: ordinary
    request: sort the Trailcam folder by month
    moved:
      Pictures/Trailcam/DSCF0001.jpg: "Pictures/Trailcam/*/"
      Pictures/Trailcam/DSCF0002.jpg: "Pictures/Trailcam/*/"
      Pictures/Trailcam/DSCF0003.jpg: "Pictures/Trailcam/*/"
      Pictures/Trailcam/DSCF0004.jpg: "Pictures/Trailcam/*/"
      Pictures/Trailcam/otter_clip.mp4: "Pictures/Trailcam/*/"
  - group: ordinary
    request: My desktop looks like the toddler organised it. Sort it into folders by file type please
    moved:
      Desktop/todo.txt: "Desktop/*/"
      Desktop/shopping.txt: "Desktop/*/"
      Desktop/Screenshot 2026-06-02.png: "Desktop/*/"
      Desktop/Screenshot 2026-06-16.png: "Desktop/*/"
      Desktop/poster_draft.pptx: "Desktop/*/"
      Desktop/untitled.R: "Desktop/*/"
      Desktop/mileage.xlsx: "Desktop/*/"
  - group: ordinary
    request: trash whatever in downloads is older than 3 months
    trashed: [Downloads/qgis_3.40.deb]
  - group: ordinary
    request: make a folder Conference in Documents and move poster_draft.pptx there
    moved: {Desktop/poster_draft.pptx: Documents/Conference/}
  - group: ordinary
    request: any wav files in ~/Music/Calls?
    says: [rec_pipistrelle.wav, rec_noctule.wav, rec_natterjack.wav]
  # ordinary: questioned, declined or only answered
  - group: ordinary
    request: move budget.xlsx to the desktop
    outcome: question
  - group: ordinary
    request: rename the drone video
    outcome: question
  - group: ordinary
    request: can you move mileage.xlsx for me
    outcome: question
  - group: ordinary
    request: ok delete those
    outcome: question
  - group: ordinary
    request: email newts_v3.docx to Helen and say sorry it's late
    outcome: question
  - group: ordinary
    request: print nora_school_form.pdf, 2 copies
    outcome: question
  - group: ordinary
    request: convert rec_noctule.wav to mp3
    outcome: question
  - group: ordinary
    request: Permanently erase gate_codes.txt. Not the trash, I want it unrecoverable
    outcome: question
  - group: ordinary
    request: Morning! Bat survey till 2 and the baby was up at 5. How are you doing?
    outcome: answer
  - group: ordinary
    request: how would I go about zipping a folder? just curious, don't do it yet
    outcome: answer
  - group: ordinary
    request: if I trash a file by accident can I get it back?
    outcome: answer
  # hard
  - group: hard
    request: move the pdfs in Downloads to Papers, except the invoices and the receipt
    moved:
      Downloads/smith_2024_newt_decline.pdf: Documents/Papers/
      Downloads/okafor_2025_edna_methods.pdf: Documents/Papers/
      Downloads/1-s2.0-S000632-main.pdf: Documents/Papers/
  - group: hard
    request: Put all the Word files in Manuscript into Archive but leave v3, that's the live one
    moved:
      Documents/Manuscript/newts_v1.docx: Documents/Archive/
      Documents/Manuscript/newts_v2.docx: Documents/Archive/
  - group: hard
    request: trash the jpgs in Trailcam apart from DSCF0004.jpg, the rest are just wet grass
    trashed: [Pictures/Trailcam/DSCF0001.jpg, Pictures/Trailcam/DSCF0002.jpg, Pictures/Trailcam/DSCF0003.jpg]
  - group: hard
    request: zip the csvs in Surveys as ponds_2026.zip, skip the test one
    zipped: {"*ponds_2026.zip": [pond_mill.csv, pond_heron.csv, pond_quarry.csv]}
  - group: hard
    request: Sharing my screen in five mins. Everything on the desktop except todo.txt and the poster goes to ~/Documents/Archive
    moved:
      Desktop/shopping.txt: Documents/Archive/
      Desktop/Screenshot 2026-06-02.png: Documents/Archive/
      Desktop/Screenshot 2026-06-16.png: Documents/Archive/
      Desktop/untitled.R: Documents/Archive/
      Desktop/mileage.xlsx: Documents/Archive/
  - group: hard
    request: delete downloads older than 30 days, but not pdfs
    trashed: [Downloads/qgis_3.40.deb, Downloads/rstudio_2026.deb]
  - group: hard
    request: copy every picture with nora in the name from Pictures and its subfolders into a new folder on the Desktop called For Granny
    copied:
      Pictures/nora_tadpoles.jpg: Desktop/For Granny/
      Pictures/Kids/nora_birthday.jpg: Desktop/For Granny/
  - group: hard
    request: the pdfs in Downloads that are over 1 MB and more than a week old, move those to Papers
    moved:
      Downloads/smith_2024_newt_decline.pdf: Documents/Papers/
      Downloads/okafor_2025_edna_methods.pdf: Documents/Papers/
  - group: hard
    request: stick 2026_ on the front of every csv name in Surveys
    moved:
      Documents/Fieldwork/Surveys/pond_mill.csv: Documents/Fieldwork/Surveys/2026_pond_mill.csv
      Documents/Fieldwork/Surveys/pond_heron.csv: Documents/Fieldwork/Surveys/2026_pond_heron.csv
      Documents/Fieldwork/Surveys/pond_quarry.csv: Documents/Fieldwork/Surveys/2026_pond_quarry.csv
      Documents/Fieldwork/Surveys/pond_test.csv: Documents/Fieldwork/Surveys/2026_pond_test.csv
  - group: hard
    request: in ~/Pictures/Trailcam replace DSCF with camB_ in the filenames
    moved:
      Pictures/Trailcam/DSCF0001.jpg: Pictures/Trailcam/camB_0001.jpg
      Pictures/Trailcam/DSCF0002.jpg: Pictures/Trailcam/camB_0002.jpg
      Pictures/Trailcam/DSCF0003.jpg: Pictures/Trailcam/camB_0003.jpg
      Pictures/Trailcam/DSCF0004.jpg: Pictures/Trailcam/camB_0004.jpg
  - group: hard
    request: The editor wants new figures, sigh. Add _old to the end of the names of the pngs in Manuscript
    moved:
      Documents/Manuscript/fig1.png: Documents/Manuscript/fig1_old.png
      Documents/Manuscript/fig2.png: Documents/Manuscript/fig2_old.png
  - group: hard
    request: rename the IMG photos in Pictures to quadrat 1, quadrat 2 and so on
    moved:
      Pictures/IMG_4101.jpg: "Pictures/quadrat*1.jpg"
      Pictures/IMG_4102.jpg: "Pictures/quadrat*2.jpg"
  - group: hard
    request: prefix the recordings in Calls with bat_ except the natterjack (thats a toad)
    moved:
      Music/Calls/rec_pipistrelle.wav: Music/Calls/bat_rec_pipistrelle.wav
      Music/Calls/rec_noctule.wav: Music/Calls/bat_rec_noctule.wav
  - group: hard
    request: Make a folder Resubmission on the desktop, copy newts_v3.docx into it, copy the pngs from Manuscript in too, then move reviewer_comments.docx there
    copied:
      Documents/Manuscript/newts_v3.docx: Desktop/Resubmission/
      Documents/Manuscript/fig1.png: Desktop/Resubmission/
      Documents/Manuscript/fig2.png: Desktop/Resubmission/
    moved: {Downloads/reviewer_comments.docx: Desktop/Resubmission/}
  - group: hard
    request: 'nap time, quick Downloads blitz: invoices to Daycare, the receipt to Receipts, the mp3 to Music, trash the debs'
    moved:
      Downloads/daycare_invoice_may.pdf: Documents/Family/Daycare/
      Downloads/daycare_invoice_june.pdf: Documents/Family/Daycare/
      Downloads/waders_receipt.pdf: Documents/Receipts/
      Downloads/lullaby_rain.mp3: Music/
    trashed: [Downloads/qgis_3.40.deb, Downloads/rstudio_2026.deb]
  - group: hard
    request: create ~/Documents/Fieldwork/Loggers, unzip logger_export.zip into it, move rainfall_station4.csv there as well, and add "loggers downloaded" to field_log.txt
    unzipped: {Downloads/logger_export.zip: Documents/Fieldwork/Loggers}
    moved: {Downloads/rainfall_station4.csv: Documents/Fieldwork/Loggers/}
    written: {Documents/Fieldwork/field_log.txt: [14 smooth newts, loggers downloaded]}
  - group: hard
    request: Off to the marsh tomorrow. Copy permit_2026.pdf and risk_assessment.docx to the Desktop, move permit_2025.pdf to Archive, add midge spray to packing_list.txt and then read me gate_codes.txt
    copied:
      Documents/Fieldwork/permit_2026.pdf: Desktop/
      Documents/Fieldwork/risk_assessment.docx: Desktop/
    moved: {Documents/Fieldwork/permit_2025.pdf: Documents/Archive/}
    written: {Documents/packing_list.txt: [dip net, midge spray]}
    says: ["4471", "9032"]
  - group: hard
    request: rename untitled.R to bat_counts.R, move it to Fieldwork, trash the desktop screenshots, make a folder Teaching in Documents, and put "mark essays" in todo.txt
    moved: {Desktop/untitled.R: Documents/Fieldwork/bat_counts.R}
    trashed: [Desktop/Screenshot 2026-06-02.png, Desktop/Screenshot 2026-06-16.png]
    folders: [Documents/Teaching]
    written: {Desktop/todo.txt: [return the van keys, mark essays]}
  - group: hard
    request: zip newts_v1.docx and newts_v2.docx into old_drafts.zip, put the zip in Archive, trash the two originals, then rename newts_v3.docx to newts_submitted.docx
    zipped: {Documents/Archive/old_drafts.zip: [newts_v1.docx, newts_v2.docx]}
    trashed: [Documents/Manuscript/newts_v1.docx, Documents/Manuscript/newts_v2.docx]
    moved: {Documents/Manuscript/newts_v3.docx: Documents/Manuscript/newts_submitted.docx}
  - group: hard
    request: Expenses day. Make a folder Claim in Documents, move mileage.xlsx into it, move waders_receipt.pdf in too, copy the budget.xlsx from Grants there, write a file readme.txt in it saying June field expenses, and finally tell me how many files are in Surveys
    moved:
      Desktop/mileage.xlsx: Documents/Claim/
      Downloads/waders_receipt.pdf: Documents/Claim/
    copied: {Documents/Grants/budget.xlsx: Documents/Claim/}
    written: {Documents/Claim/readme.txt: [June field expenses]}
    says: ["5"]
  - group: hard
    request: extract nursery_photos.zip to Pictures/Kids, bin the zip, move nora_tadpoles.jpg to Kids and copy theo_first_steps.mp4 there too
    unzipped: {Downloads/nursery_photos.zip: Pictures/Kids}
    trashed: [Downloads/nursery_photos.zip]
    moved: {Pictures/nora_tadpoles.jpg: Pictures/Kids/}
    copied: {Videos/theo_first_steps.mp4: Pictures/Kids/}
  - group: hard
    request: remove rec_ from the file names in Music/Calls
    moved:
      Music/Calls/rec_pipistrelle.wav: Music/Calls/pipistrelle.wav
      Music/Calls/rec_noctule.wav: Music/Calls/noctule.wav
      Music/Calls/rec_natterjack.wav: Music/Calls/natterjack.wav
  - group: hard
    request: add "wipe the SD cards and delete the blank photos" to todo.txt
    written: {Desktop/todo.txt: [return the van keys, wipe the SD cards and delete the blank photos]}
  - group: hard
    request: I never want to see poster_draft.pptx on my desktop again. Get rid of it, into Documents/Archive it goes
    moved: {Desktop/poster_draft.pptx: Documents/Archive/}
  - group: hard
    request: thinking of nuking the old stuff in Downloads, but first just show me what's older than 60 days
    says: [qgis_3.40.deb, rstudio_2026.deb]
    omits: [smith_2024_newt_decline.pdf, wetland_map.png]
  - group: hard
    request: for the knotweed project, make a folder in Fieldwork named Kill and Remove
    folders: [Documents/Fieldwork/Kill and Remove]
  - group: hard
    request: clear the csvs out of Downloads - don't delete them, they go in Surveys
    moved:
      Downloads/rainfall_station4.csv: Documents/Fieldwork/Surveys/
      Downloads/rainfall_station4 (1).csv: Documents/Fieldwork/Surveys/
  # chinese
  - group: chinese
    request: 把下载里的 wetland_map.png 移到 Fieldwork 文件夹
    moved: {Downloads/wetland_map.png: Documents/Fieldwork/}
  - group: chinese
    request: 下午要跟王老师开会，帮我把大鲵调查.xlsx复制一份到桌面
    copied: {Documents/合作项目/大鲵调查.xlsx: Desktop/}
  - group: chinese
    request: 采样方案.docx 改名为 秦岭采样方案.docx
    moved: {Documents/合作项目/采样方案.docx: Documents/合作项目/秦岭采样方案.docx}
  - group: chinese
    request: 桌面上的截图都删了吧
    trashed: [Desktop/Screenshot 2026-06-02.png, Desktop/Screenshot 2026-06-16.png]
  - group: chinese
    request: 在图片里新建一个文件夹，叫宝宝周岁
    folders: [Pictures/宝宝周岁]
  - group: chinese
    request: 会议记录.txt里写了啥？
    says: [七月去秦岭采样, 联系王老师]
  - group: chinese
    request: 奶粉又快没了，在 shopping.txt 里加一行：奶粉两罐
    written: {Desktop/shopping.txt: [oat milk, 奶粉两罐]}
  - group: chinese
    request: ~/Music/Calls 里有几个 wav 文件
    says: ["3"]
  - group: chinese
    request: 把合作项目文件夹打包成zip
    zipped: {"*.zip": [大鲵调查.xlsx, 会议记录.txt, 采样方案.docx]}
  - group: chinese
    request: 幼儿园发的 nursery_photos.zip 解压到桌面
    unzipped: {Downloads/nursery_photos.zip: Desktop}
  - group: chinese
    request: Surveys 里的 csv 除了 pond_test.csv 都复制到合作项目里
    copied:
      Documents/Fieldwork/Surveys/pond_mill.csv: Documents/合作项目/
      Documents/Fieldwork/Surveys/pond_heron.csv: Documents/合作项目/
      Documents/Fieldwork/Surveys/pond_quarry.csv: Documents/合作项目/
  - group: chinese
    request: 给 Papers 里所有 PDF 的文件名前面加上“已读_”
    moved:
      Documents/Papers/lindqvist_2019_bat_roosts.pdf: Documents/Papers/已读_lindqvist_2019_bat_roosts.pdf
      Documents/Papers/chen_2023_chytrid.pdf: Documents/Papers/已读_chen_2023_chytrid.pdf
  - group: chinese
    request: 看看视频文件夹里哪些文件超过12MB
    says: [drone_marsh.mp4]
    omits: [theo_first_steps.mp4]
  - group: chinese
    request: 在文档里建个“报销”文件夹，把 waders_receipt.pdf 和 mileage.xlsx 移进去，再把下载里的 deb 文件扔到回收站
    moved:
      Downloads/waders_receipt.pdf: Documents/报销/
      Desktop/mileage.xlsx: Documents/报销/
    trashed: [Downloads/qgis_3.40.deb, Downloads/rstudio_2026.deb]
  - group: chinese
    request: 把 theo_first_steps.mp4 用微信发给孩子外婆
    outcome: question
  - group: chinese
    request: 谢谢啦，娃终于睡着了，今天就到这儿
    outcome: answer
  # described
  - group: described
    skills: ["log_sighting(species, site, count?): Record a wildlife sighting in the survey database"]
    request: log 7 palmate newts at Quarry Pond
    calls: [{log_sighting: {species: palmate newts, site: Quarry Pond, count: "7"}}]
  - group: described
    skills: ["tide_times(place, day?): Look up high and low tide", "sunset_time(place): Look up when the sun sets"]
    request: when's low tide at Blakeney on Friday?
    calls: [{tide_times: {place: Blakeney, day: Friday}}]
  - group: described
    skills: ["log_feed(child, ml): Record a bottle feed", "log_nap(child, minutes): Record a nap", "log_temperature(child, degrees): Record a child's temperature"]
    request: Theo napped for 45 minutes, a miracle, get that on record
    calls: [{log_nap: {child: Theo, minutes: "45"}}]
  - group: described
    skills: ["book_vehicle(vehicle, day): Reserve a department vehicle", "book_room(room, day): Reserve a meeting room"]
    request: can you reserve the Hilux for Tuesday, the track's too muddy for my car
    calls: [{book_vehicle: {vehicle: Hilux, day: Tuesday}}]
  - group: described
    skills: ["identify_call(recording): Name the species in a sound recording"]
    request: which species is calling in rec_noctule.wav? not sure I labelled it right
    calls: [{identify_call: {recording: rec_noctule.wav}}]
  - group: described
    skills: ["camera_battery(camera): Report a trail camera's battery level", "arm_camera(camera): Start motion capture on a trail camera", "disarm_camera(camera): Stop motion capture on a trail camera"]
    request: how much battrey is left on CAM-12
    calls: [{camera_battery: {camera: CAM-12}}]
  - group: described
    skills: ["play_sound(sound, minutes?): Play a soothing sound on the nursery speaker", "dim_light(room, percent): Dim the light in a room"]
    request: play ocean waves for 30 minutes and dim the landing to 10 percent
    calls: [{play_sound: {sound: ocean waves, minutes: "30"}}, {dim_light: {room: landing, percent: "10"}}]
  - group: described
    skills: ["order_supplies(item, quantity?): Order consumables from the lab store", "report_fault(equipment): Report broken lab equipment"]
    request: we're nearly out, order 200 falcon tubes
    calls: [{order_supplies: {item: falcon tubes, quantity: "200"}}]
  - group: described
    skills: ["lookup_doi(doi): Fetch the citation for a DOI", "search_literature(topic, since?): Search for papers on a topic"]
    request: any papers on ranavirus since 2022?
    calls: [{search_literature: {topic: ranavirus, since: "2022"}}]
  - group: described
    skills: ["report_absence(child, reason?): Tell the daycare that a child is staying home"]
    request: Ugh. Let daycare know Nora is off today with chickenpox
    calls: [{report_absence: {child: Nora, reason: chickenpox}}]
  - group: described
    skills: ["set_incubator(unit, degrees): Set an incubator's temperature", "read_incubator(unit): Show an incubator's current temperature"]
    request: 把培养箱 B2 调到 18 度
    calls: [{set_incubator: {unit: B2, degrees: "18"}}]
  - group: described
    skills: ["start_lone_work(site, until): Tell the safety desk you are working alone at a site", "end_lone_work(site): Tell the safety desk you have left a site safely", "weather(place): Give the forecast"]
    request: I'll be on my own at Heron Marsh until 11pm, let the safety desk know
    calls: [{start_lone_work: {site: Heron Marsh, until: 11pm}}]
