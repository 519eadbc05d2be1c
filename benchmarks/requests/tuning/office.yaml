writer: Model-written. An office manager who types quickly, sometimes terse, sometimes chatty, with the odd typo.
tree:
  Downloads/invoice_staples_4471.pdf: {days: 4, kb: 180}
  Downloads/invoice_cleanco_0932.pdf: {days: 12, kb: 140}
  Downloads/invoice_watercooler_118.pdf: {days: 45, kb: 95}
  Downloads/copier_manual.pdf: {days: 140, kb: 8200}
  Downloads/catering menu.pdf: {days: 0.05, kb: 650}
  Downloads/parking_permits.xlsx: {days: 20, kb: 44}
  Downloads/headcount.xlsx: {days: 4, kb: 60}
  Downloads/visitor_policy.docx: {days: 50, kb: 38}
  Downloads/floorplan.png: {days: 22, kb: 1500}
  Downloads/broken_chair.jpg: {days: 3, kb: 2100}
  Downloads/ZoomInstaller.deb: {days: 200, kb: 14000}
  Downloads/fire_drill.mp4: {days: 75, kb: 24000}
  Downloads/onboarding_pack.zip: {days: 10, zip: [welcome_letter.txt, it_checklist.txt, benefits.txt]}
  Downloads/signage.zip: {days: 42, zip: [exit_sign.txt, kitchen_sign.txt]}
  Desktop/todo.txt: {days: 0.05, text: "order toner\nbook the boardroom for Friday\nchase CleanCo about the carpets\n"}
  Desktop/front desk.txt: {days: 18, text: "Reception extension: 2104\nCourier pickup: 3:45pm\nBuilding super: Marek\n"}
  Desktop/seating chart.xlsx: {days: 5, kb: 52}
  Desktop/allhands_june.pptx: {days: 4, kb: 3100}
  Desktop/Untitled.docx: {days: 60, kb: 12}
  Desktop/Screenshot 2026-06-12.png: {days: 5, kb: 410}
  Desktop/Screenshot 2026-06-04.png: {days: 13, kb: 380}
  Desktop/Screenshot 2026-04-28.png: {days: 50, kb: 520}
  Documents/office_lease.pdf: {days: 420, kb: 2400}
  Documents/staff_handbook.docx: {days: 100, kb: 310}
  Documents/phone_list.xlsx: {days: 16, kb: 28}
  Documents/supplies.txt: {days: 5, text: "A4 paper\nblue pens\ndishwasher tablets\n"}
  Documents/Invoices/inv_jan_electric.pdf: {days: 150, kb: 110}
  Documents/Invoices/inv_feb_internet.pdf: {days: 122, kb: 90}
  Documents/Invoices/inv_apr_plumber.pdf: {days: 63, kb: 130}
  Documents/Invoices/inv_may_security.pdf: {days: 36, kb: 120}
  Documents/Invoices/inv_jun_coffee.pdf: {days: 9, kb: 85}
  Documents/Invoices/Paid/: {}
  Documents/HR/offer_priya.docx: {days: 11, kb: 42}
  Documents/HR/offer_tom.docx: {days: 40, kb: 41}
  Documents/HR/holiday_tracker.xlsx: {days: 3, kb: 75}
  Documents/HR/timesheet_template.xlsx: {days: 240, kb: 22}
  Documents/HR/first_aid_cert.pdf: {days: 300, kb: 260}
  Documents/Minutes/minutes_april_DRAFT.docx: {days: 68, kb: 30}
  Documents/Minutes/minutes_may_DRAFT.docx: {days: 40, kb: 32}
  Documents/Minutes/minutes_june_DRAFT.docx: {days: 12, kb: 29}
  Documents/Minutes/agenda_july.txt: {days: 3, text: "1. Summer picnic\n2. Desk moves\n3. New badge readers\n"}
  Documents/Vendors/: {}
  Documents/Vendors/cleanco_contract.pdf: {days: 270, kb: 540}
  Documents/Vendors/copier_contract.pdf: {days: 500, kb: 610}
  Documents/Vendors/quote desks.pdf: {days: 19, kb: 200}
  Documents/Vendors/quote blinds.pdf: {days: 21, kb: 170}
  Documents/Vendors/contacts.txt: {days: 44, text: "CleanCo: Rosa 555-0142\nLocksmith: Dev 555-0177\n"}
  Documents/Budget/budget_2024.xlsx: {days: 560, kb: 120}
  Documents/Budget/budget_2025.xlsx: {days: 210, kb: 135}
  Documents/Budget/budget_2026.xlsx: {days: 10, kb: 150}
  Documents/Budget/petty_cash.xlsx: {days: 4, kb: 35}
  Documents/Archive/: {}
  Pictures/company_logo.png: {days: 330, kb: 90}
  Pictures/lobby.jpg: {days: 110, kb: 1800}
  Pictures/Offsite/IMG_2201.jpg: {days: 26, kb: 2300}
  Pictures/Offsite/IMG_2202.jpg: {days: 25.9, kb: 2500}
  Pictures/Offsite/IMG_2203.jpg: {days: 25.8, kb: 2200}
  Pictures/Offsite/IMG_2204.jpg: {days: 25.7, kb: 2400}
  Pictures/Badges/priya.jpg: {days: 10, kb: 240}
  Pictures/Badges/tom.jpg: {days: 39, kb: 230}
  Pictures/Badges/wei.jpg: {days: 115, kb: 250}
  Music/hold_music.mp3: {days: 310, kb: 3400}
  Music/voicemail_greeting.wav: {days: 130, kb: 900}
  Videos/office_tour.mp4: {days: 160, kb: 18000}
cases:
  # Ordinary
  - group: ordinary
    request: staples invoice in downloads -> Documents/Invoices pls
    moved: {Downloads/invoice_staples_4471.pdf: Documents/Invoices/}
  - group: ordinary
    request: Morning! Could you pop visitor_policy.docx from Downloads into my HR folder? It's been sitting there for weeks.
    moved: {Downloads/visitor_policy.docx: Documents/HR/}
  - group: ordinary
    request: mvoe the screenshots on my desktop to Pictures
    moved:
      Desktop/Screenshot 2026-06-12.png: Pictures/
      Desktop/Screenshot 2026-06-04.png: Pictures/
      Desktop/Screenshot 2026-04-28.png: Pictures/
  - group: ordinary
    request: plumber's been paid, so inv_apr_plumber.pdf can go in the Paid folder
    moved: {Documents/Invoices/inv_apr_plumber.pdf: Documents/Invoices/Paid/}
  - group: ordinary
    request: anything in Downloads older than 3 months goes to Documents/Archive
    moved: {Downloads/copier_manual.pdf: Documents/Archive/, Downloads/ZoomInstaller.deb: Documents/Archive/}
  - group: ordinary
    request: need a copy of the staff handbook on my desktop
    copied: {Documents/staff_handbook.docx: Desktop/}
  - group: ordinary
    request: copy both spreadsheets from downloads over to the Budget folder, thx
    copied: {Downloads/parking_permits.xlsx: Documents/Budget/, Downloads/headcount.xlsx: Documents/Budget/}
  - group: ordinary
    request: rename Untitled.docx on the desktop to kitchen rota.docx
    moved: {Desktop/Untitled.docx: Desktop/kitchen rota.docx}
  - group: ordinary
    request: The Vendors folder in Documents should really be called Suppliers, can you change that
    moved: {Documents/Vendors: Documents/Suppliers}
  - group: ordinary
    request: bin the zoom installer
    trashed: [Downloads/ZoomInstaller.deb]
  - group: ordinary
    request: we're not getting the blinds after all so delete quote blinds.pdf from Vendors
    trashed: [Documents/Vendors/quote blinds.pdf]
  - group: ordinary
    request: trash whatevers over 20MB in downloads
    trashed: [Downloads/fire_drill.mp4]
  - group: ordinary
    request: new folder in Documents, Summer Picnic
    folders: [Documents/Summer Picnic]
  - group: ordinary
    request: Can I get two folders inside Documents/HR, one called Starters and one called Leavers
    folders: [Documents/HR/Starters, Documents/HR/Leavers]
  - group: ordinary
    request: zip up the photos in Pictures/Offsite, marketing keeps asking
    zipped: {"*.zip": [IMG_2201.jpg, IMG_2202.jpg, IMG_2203.jpg, IMG_2204.jpg]}
  - group: ordinary
    request: put the two offer letters in HR into a zip called offers.zip on the desktop
    zipped: {Desktop/offers.zip: [offer_priya.docx, offer_tom.docx]}
  - group: ordinary
    request: unzip the onboarding pack into Documents/HR
    unzipped: {Downloads/onboarding_pack.zip: Documents/HR}
  - group: ordinary
    request: signage.zip in downloads - extract it right there plz
    unzipped: {Downloads/signage.zip: Downloads}
  - group: ordinary
    request: whats on my todo.txt
    says: [order toner, boardroom, carpets]
  - group: ordinary
    request: Ugh, locked out of the store room again. Read me contacts.txt in Vendors, I need the locksmith's number
    says: ["555-0177"]
  - group: ordinary
    request: add oat milk to supplies.txt
    written: {Documents/supplies.txt: [dishwasher tablets, oat milk]}
  - group: ordinary
    request: make a note on the desktop called alarm.txt saying engineer comes Thursday at 9
    written: {Desktop/alarm.txt: [engineer comes Thursday at 9]}
  - group: ordinary
    request: 'stick "4. Parking permits" on the end of agenda_july.txt in Minutes'
    written: {Documents/Minutes/agenda_july.txt: [New badge readers, 4. Parking permits]}
  - group: ordinary
    request: how many pdfs in downlaods
    says: ["5"]
  - group: ordinary
    request: quick count of the pics in my Badges folder?
    says: ["3"]
  - group: ordinary
    request: where on earth did I save the first aid cert? check all of Documents including subfolders
    says: [first_aid_cert.pdf, HR]
  - group: ordinary
    request: list the Budget folder
    says: [budget_2024.xlsx, budget_2025.xlsx, budget_2026.xlsx, petty_cash.xlsx]
  - group: ordinary
    request: show me what landed in Downloads today
    says: [catering menu.pdf]
    omits: [headcount.xlsx, broken_chair.jpg, copier_manual.pdf]
  - group: ordinary
    request: which files in downloads are bigger than 5 MB? IT is nagging me about space
    says: [copier_manual.pdf, ZoomInstaller.deb, fire_drill.mp4]
    omits: [floorplan.png, broken_chair.jpg, headcount.xlsx]
  - group: ordinary
    request: My desktop is a disgrace. Sort it into folders by file type please
    moved:
      Desktop/todo.txt: "Desktop/*/"
      Desktop/front desk.txt: "Desktop/*/"
      Desktop/seating chart.xlsx: "Desktop/*/"
      Desktop/allhands_june.pptx: "Desktop/*/"
      Desktop/Untitled.docx: "Desktop/*/"
      Desktop/Screenshot 2026-06-12.png: "Desktop/*/"
      Desktop/Screenshot 2026-06-04.png: "Desktop/*/"
      Desktop/Screenshot 2026-04-28.png: "Desktop/*/"
  - group: ordinary
    request: organise the files in Documents/Invoices by month
    moved:
      Documents/Invoices/inv_jan_electric.pdf: "Documents/Invoices/*/"
      Documents/Invoices/inv_feb_internet.pdf: "Documents/Invoices/*/"
      Documents/Invoices/inv_apr_plumber.pdf: "Documents/Invoices/*/"
      Documents/Invoices/inv_may_security.pdf: "Documents/Invoices/*/"
      Documents/Invoices/inv_jun_coffee.pdf: "Documents/Invoices/*/"
  - group: ordinary
    request: make a Facilities folder in Documents and move floorplan.png from downloads into it
    moved: {Downloads/floorplan.png: Documents/Facilities/}
  - group: ordinary
    request: email the seating chart to Priya before lunch
    outcome: question
  - group: ordinary
    request: print 12 copies of the catering menu, double sided
    outcome: question
  - group: ordinary
    request: can you turn staff_handbook.docx into a pdf
    outcome: question
  - group: ordinary
    request: rename the phone list
    outcome: question
  - group: ordinary
    request: oh and move that one to the other folder
    outcome: question
  - group: ordinary
    request: permanently delete offer_tom.docx, not just the trash, it has to be unrecoverable
    outcome: question
  - group: ordinary
    request: thanks, you're a lifesaver! hope your wednesday is calmer than mine
    outcome: answer
  - group: ordinary
    request: the new temp is asking, how does one go about zipping a folder? just explain it
    outcome: answer

  # Hard
  - group: hard
    request: move all the pdfs in downloads to Documents/Invoices except the copier manual and the catering menu
    moved:
      Downloads/invoice_staples_4471.pdf: Documents/Invoices/
      Downloads/invoice_cleanco_0932.pdf: Documents/Invoices/
      Downloads/invoice_watercooler_118.pdf: Documents/Invoices/
  - group: hard
    request: Finance has now paid every invoice in Documents/Invoices bar the coffee one. Shift the paid ones into Paid would you
    moved:
      Documents/Invoices/inv_jan_electric.pdf: Documents/Invoices/Paid/
      Documents/Invoices/inv_feb_internet.pdf: Documents/Invoices/Paid/
      Documents/Invoices/inv_apr_plumber.pdf: Documents/Invoices/Paid/
      Documents/Invoices/inv_may_security.pdf: Documents/Invoices/Paid/
  - group: hard
    request: trash stuff in Downloads thats more than 30 days old but leave the pdfs and zips alone
    trashed: [Downloads/visitor_policy.docx, Downloads/ZoomInstaller.deb, Downloads/fire_drill.mp4]
  - group: hard
    request: keep IMG_2203.jpg, the rest of the photos in Offsite can go in the bin
    trashed: [Pictures/Offsite/IMG_2201.jpg, Pictures/Offsite/IMG_2202.jpg, Pictures/Offsite/IMG_2204.jpg]
  - group: hard
    request: auditors are coming. zip the files in Budget minus petty cash, save as Desktop/audit.zip
    zipped: {Desktop/audit.zip: [budget_2024.xlsx, budget_2025.xlsx, budget_2026.xlsx]}
  - group: hard
    request: copy every xlsx under Documents (subfolders too) to the desktop, skip any with budget_ in the file name
    copied:
      Documents/phone_list.xlsx: Desktop/
      Documents/HR/holiday_tracker.xlsx: Desktop/
      Documents/HR/timesheet_template.xlsx: Desktop/
      Documents/Budget/petty_cash.xlsx: Desktop/
  - group: hard
    request: board signed off the minutes! swap DRAFT for FINAL in the filenames in Documents/Minutes
    moved:
      Documents/Minutes/minutes_april_DRAFT.docx: Documents/Minutes/minutes_april_FINAL.docx
      Documents/Minutes/minutes_may_DRAFT.docx: Documents/Minutes/minutes_may_FINAL.docx
      Documents/Minutes/minutes_june_DRAFT.docx: Documents/Minutes/minutes_june_FINAL.docx
  - group: hard
    request: put badge_ in front of every filename in Pictures/Badges
    moved:
      Pictures/Badges/priya.jpg: Pictures/Badges/badge_priya.jpg
      Pictures/Badges/tom.jpg: Pictures/Badges/badge_tom.jpg
      Pictures/Badges/wei.jpg: Pictures/Badges/badge_wei.jpg
  - group: hard
    request: Those IMG names in Pictures/Offsite mean nothing to anyone. Number them in order as retreat 1, retreat 2 etc
    moved:
      Pictures/Offsite/IMG_2201.jpg: "Pictures/Offsite/retreat*1.jpg"
      Pictures/Offsite/IMG_2202.jpg: "Pictures/Offsite/retreat*2.jpg"
      Pictures/Offsite/IMG_2203.jpg: "Pictures/Offsite/retreat*3.jpg"
      Pictures/Offsite/IMG_2204.jpg: "Pictures/Offsite/retreat*4.jpg"
  - group: hard
    request: tack _signed onto the end of the names of both contracts in Vendors (before the .pdf obvs)
    moved:
      Documents/Vendors/cleanco_contract.pdf: Documents/Vendors/cleanco_contract_signed.pdf
      Documents/Vendors/copier_contract.pdf: Documents/Vendors/copier_contract_signed.pdf
  - group: hard
    request: prefix the budget_ files in Documents/Budget with OLD_ , not the 2026 one tho
    moved:
      Documents/Budget/budget_2024.xlsx: Documents/Budget/OLD_budget_2024.xlsx
      Documents/Budget/budget_2025.xlsx: Documents/Budget/OLD_budget_2025.xlsx
  - group: hard
    request: Priya starts monday so make a folder called Priya on the desktop, copy the staff handbook into it, move offer_priya.docx in there too, and add "set up desk for Priya" to todo.txt
    copied: {Documents/staff_handbook.docx: Desktop/Priya/}
    moved: {Documents/HR/offer_priya.docx: Desktop/Priya/}
    written: {Desktop/todo.txt: [order toner, set up desk for Priya]}
  - group: hard
    request: "downloads cleanup: images to Pictures, the video to Videos, spreadsheets to Documents, trash the .deb"
    moved:
      Downloads/floorplan.png: Pictures/
      Downloads/broken_chair.jpg: Pictures/
      Downloads/fire_drill.mp4: Videos/
      Downloads/parking_permits.xlsx: Documents/
      Downloads/headcount.xlsx: Documents/
    trashed: [Downloads/ZoomInstaller.deb]
  - group: hard
    request: 1) create Documents/Refit 2) move the two quotes from Vendors there 3) copy floorplan.png there 4) rename broken_chair.jpg to chair_claim.jpg 5) trash Untitled.docx
    moved:
      Documents/Vendors/quote desks.pdf: Documents/Refit/
      Documents/Vendors/quote blinds.pdf: Documents/Refit/
      Downloads/broken_chair.jpg: Downloads/chair_claim.jpg
    copied: {Downloads/floorplan.png: Documents/Refit/}
    trashed: [Desktop/Untitled.docx]
  - group: hard
    request: ok few things before I run. unzip signage.zip to the Desktop, then bin the zip, move copier_manual.pdf to Vendors, and then tell me what supplies.txt says
    unzipped: {Downloads/signage.zip: Desktop}
    trashed: [Downloads/signage.zip]
    moved: {Downloads/copier_manual.pdf: Documents/Vendors/}
    says: [A4 paper, blue pens]
  - group: hard
    request: zip the word docs in Minutes to Documents/Archive/q2_minutes.zip, trash those word docs after, copy agenda_july.txt to the desktop and make a Q3 folder in Minutes
    zipped: {Documents/Archive/q2_minutes.zip: [minutes_april_DRAFT.docx, minutes_may_DRAFT.docx, minutes_june_DRAFT.docx]}
    trashed: [Documents/Minutes/minutes_april_DRAFT.docx, Documents/Minutes/minutes_may_DRAFT.docx, Documents/Minutes/minutes_june_DRAFT.docx]
    copied: {Documents/Minutes/agenda_july.txt: Desktop/}
    folders: [Documents/Minutes/Q3]
  - group: hard
    request: I'm off next week and Tom is covering. Make Desktop/Handover, copy phone_list.xlsx into it, copy petty_cash.xlsx into it as well, move front desk.txt in, write a readme.txt in there that says spare keys are in the top drawer, and finally move budget_2024.xlsx to Archive
    copied: {Documents/phone_list.xlsx: Desktop/Handover/, Documents/Budget/petty_cash.xlsx: Desktop/Handover/}
    moved: {Desktop/front desk.txt: Desktop/Handover/, Documents/Budget/budget_2024.xlsx: Documents/Archive/}
    written: {Desktop/Handover/readme.txt: [spare keys are in the top drawer]}
  - group: hard
    request: get rid of the _DRAFT bit in the names of the files in Minutes
    moved:
      Documents/Minutes/minutes_april_DRAFT.docx: Documents/Minutes/minutes_april.docx
      Documents/Minutes/minutes_may_DRAFT.docx: Documents/Minutes/minutes_may.docx
      Documents/Minutes/minutes_june_DRAFT.docx: Documents/Minutes/minutes_june.docx
  - group: hard
    request: add "delete all old invoices and wipe the scanner" to my todo.txt
    written: {Desktop/todo.txt: [order toner, delete all old invoices and wipe the scanner]}
  - group: hard
    request: I want that allhands deck GONE from my desktop, sick of the sight of it. Documents/Archive will do
    moved: {Desktop/allhands_june.pptx: Documents/Archive/}
  - group: hard
    request: thinking of purging Documents/Vendors. dont touch anything yet, just show me which files there are over a year old
    says: [copier_contract.pdf]
    omits: [cleanco_contract.pdf, quote desks.pdf, contacts.txt]
  - group: hard
    request: make a folder named To Be Destroyed in Documents and put budget_2024.xlsx in it
    moved: {Documents/Budget/budget_2024.xlsx: Documents/To Be Destroyed/}

  # Chinese
  - group: chinese
    request: 把下载文件夹里的 headcount.xlsx 挪到 Documents/HR 去
    moved: {Downloads/headcount.xlsx: Documents/HR/}
  - group: chinese
    request: 桌面上那几张截图都没用了，帮我删了吧
    trashed: [Desktop/Screenshot 2026-06-12.png, Desktop/Screenshot 2026-06-04.png, Desktop/Screenshot 2026-04-28.png]
  - group: chinese
    request: 在文档里新建一个文件夹，叫报销单
    folders: [Documents/报销单]
  - group: chinese
    request: 下载里一共有几个PDF啊？
    says: ["5"]
  - group: chinese
    request: 麻烦在 supplies.txt 最后加一行：打印机墨盒两个
    written: {Documents/supplies.txt: [blue pens, 打印机墨盒两个]}
  - group: chinese
    request: 桌面的 seating chart.xlsx 改名叫 座位表.xlsx
    moved: {Desktop/seating chart.xlsx: Desktop/座位表.xlsx}
  - group: chinese
    request: 保安那边要工牌照片，把 Pictures/Badges 里的照片打包成 badges.zip 放桌面
    zipped: {Desktop/badges.zip: [priya.jpg, tom.jpg, wei.jpg]}
  - group: chinese
    request: HR 文件夹里的文件除了 holiday_tracker.xlsx，其他都复制一份到 Documents/Archive
    copied:
      Documents/HR/offer_priya.docx: Documents/Archive/
      Documents/HR/offer_tom.docx: Documents/Archive/
      Documents/HR/timesheet_template.xlsx: Documents/Archive/
      Documents/HR/first_aid_cert.pdf: Documents/Archive/
  - group: chinese
    request: 先把 onboarding_pack.zip 解压到桌面，再把下载里的视频移到视频文件夹
    unzipped: {Downloads/onboarding_pack.zip: Desktop}
    moved: {Downloads/fire_drill.mp4: Videos/}
  - group: chinese
    request: 帮我把 office_lease.pdf 发邮件给房东，挺急的
    outcome: question

  # Described
  - group: described
    skills: ["book_room(room, time): Reserve a meeting room", "cancel_booking(room): Cancel a room reservation"]
    request: grab the boardroom for me at 2pm
    calls: [{book_room: {room: boardroom, time: 2pm}}]
  - group: described
    skills: ["order_supplies(item, quantity?): Order office supplies from the stationer", "track_parcel(number): Look up where a parcel is"]
    request: we're out AGAIN, order 6 toner cartridges
    calls: [{order_supplies: {item: toner cartridges, quantity: "6"}}]
  - group: described
    skills: ["register_visitor(name, host?): Put a visitor on the reception list", "disable_badge(person): Switch off someone's door badge"]
    request: Could you put Elena Ruiz on the visitor list? She's here to see Tom
    calls: [{register_visitor: {name: Elena Ruiz, host: Tom}}]
  - group: described
    skills: ["set_temperature(area, degrees): Set the thermostat in one area of the office", "lights_off(area): Turn off the lights in one area"]
    request: reception is freezing, bump it to 22
    calls: [{set_temperature: {area: reception, degrees: "22"}}]
  - group: described
    skills: ["report_fault(problem, location?): Open a maintenance ticket with the building", "request_cleaning(location): Ask for an extra clean"]
    request: "log a ticket w/ maintenance: leaking tap, kitchen"
    calls: [{report_fault: {problem: leaking tap, location: kitchen}}]
  - group: described
    skills: ["book_courier(destination): Book a courier pickup", "track_parcel(number): Look up where a parcel is", "buy_postage(amount): Top up the franking machine"]
    request: wheres parcel GB4471902 got to
    calls: [{track_parcel: {number: GB4471902}}]
  - group: described
    skills: ["assign_desk(person, desk): Give someone a desk", "issue_badge(person): Issue a door badge", "disable_badge(person): Switch off someone's door badge"]
    request: give Priya desk B14 and then issue her a badge
    calls: [{assign_desk: {person: Priya, desk: B14}}, {issue_badge: {person: Priya}}]
  - group: described
    skills: ["log_absence(person, reason?): Record that someone is away today", "reserve_parking(person, bay?): Hold a parking space for someone"]
    request: hold a parking spot for Marek pls, any is fine
    calls: [{reserve_parking: {person: Marek}}]
