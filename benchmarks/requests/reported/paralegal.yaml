writer: Model-written. A busy paralegal with private client files, direct and exact, now and then in a hurry with typos; a partner at the firm writes Chinese.
tree:
  Downloads/Okafor_medical_records.pdf: {days: 4, kb: 14000}
  Downloads/Okafor_police_report.pdf: {days: 5, kb: 800}
  Downloads/Brandt_bank_statement.pdf: {days: 12, kb: 300}
  Downloads/Brandt_bank_statement (1).pdf: {days: 12, kb: 300}
  Downloads/efile_confirmation_88214.pdf: {days: 0.05, kb: 60}
  Downloads/local_rules_2025.pdf: {days: 220, kb: 1900}
  Downloads/subpoena_template.docx: {days: 130, kb: 45}
  Downloads/court_fee_schedule.xlsx: {days: 65, kb: 30}
  Downloads/ZoomInstaller.deb: {days: 150, kb: 42000}
  Downloads/production_vol2.zip: {days: 4, zip: [DEF000101.pdf, DEF000102.pdf, DEF000103.pdf]}
  Downloads/voicemail_adjuster.mp3: {days: 5, kb: 700}
  Downloads/营业执照.jpg: {days: 20, kb: 1200}
  Downloads/公证材料.zip: {days: 21, zip: [公证书.pdf, 身份证明.pdf]}
  Desktop/todo.txt: {text: "order Pruitt transcript\ncall clerk re Dept 14\n"}
  Desktop/deadlines.txt: {days: 4, text: "Okafor discovery responses due June 29\nBrandt inventory due July 10\n"}
  Desktop/retainer_Vasquez_signed.pdf: {days: 4, kb: 420}
  Desktop/intake_Vasquez.docx: {days: 5, kb: 38}
  Desktop/Untitled 1.docx: {days: 26, kb: 9}
  Desktop/Screenshot_docket.png: {days: 6, kb: 350}
  Desktop/Screenshot_portal_error.png: {days: 24, kb: 280}
  Desktop/会议记录.txt: {days: 5, text: "华盛公司要求月底前完成尽职调查\n"}
  Documents/Okafor/complaint.pdf: {days: 95, kb: 640}
  Documents/Okafor/answer.pdf: {days: 62, kb: 410}
  Documents/Okafor/demand_letter.docx: {days: 120, kb: 52}
  Documents/Okafor/motion_to_compel_DRAFT.docx: {days: 5, kb: 88}
  Documents/Okafor/declaration_DRAFT.docx: {days: 6, kb: 41}
  Documents/Okafor/privilege_log.xlsx: {days: 11, kb: 24}
  Documents/Okafor/witnesses.txt: {days: 22, text: "Dana Pruitt\nOfficer Lindqvist\n"}
  Documents/Okafor/Exhibits/repair_estimate.pdf: {days: 38, kb: 150}
  Documents/Okafor/Exhibits/wage_records.pdf: {days: 36, kb: 260}
  Documents/Okafor/Exhibits/hospital_bill.pdf: {days: 35, kb: 190}
  Documents/Okafor/Exhibits/index.xlsx: {days: 23, kb: 12}
  Documents/Okafor/Discovery/: {}
  Documents/Brandt/will_2019.pdf: {days: 200, kb: 900}
  Documents/Brandt/death_certificate.pdf: {days: 70, kb: 500}
  Documents/Brandt/petition_v1.docx: {days: 58, kb: 60}
  Documents/Brandt/petition_v2.docx: {days: 41, kb: 62}
  Documents/Brandt/petition_final.docx: {days: 24, kb: 64}
  Documents/Brandt/asset_inventory.xlsx: {days: 8, kb: 33}
  Documents/Tillman/settlement_agreement.pdf: {days: 260, kb: 700}
  Documents/Tillman/dismissal_order.pdf: {days: 240, kb: 120}
  Documents/Tillman/closing_letter.docx: {days: 230, kb: 28}
  Documents/华盛公司/股权转让协议.docx: {days: 6, kb: 96}
  Documents/华盛公司/法律意见书_草稿.docx: {days: 10, kb: 74}
  Documents/华盛公司/授权委托书.pdf: {days: 39, kb: 310}
  Documents/华盛公司/NDA_Huasheng.pdf: {days: 55, kb: 220}
  Documents/Billing/invoice_1041.pdf: {days: 92, kb: 70}
  Documents/Billing/invoice_1057.pdf: {days: 61, kb: 72}
  Documents/Billing/invoice_1073.pdf: {days: 37, kb: 71}
  Documents/Billing/timesheet_june.xlsx: {days: 4, kb: 19}
  Documents/Templates/engagement_letter.docx: {days: 300, kb: 35}
  Documents/Templates/proof_of_service.docx: {days: 280, kb: 22}
  Documents/Scans/scan0031.pdf: {days: 8, kb: 1100}
  Documents/Scans/scan0032.pdf: {days: 6, kb: 950}
  Documents/Scans/scan0033.pdf: {days: 4, kb: 1300}
  Documents/Closed/: {}
  Pictures/Crash Site/IMG_2201.jpg: {days: 102, kb: 3100}
  Pictures/Crash Site/IMG_2202.jpg: {days: 101, kb: 2900}
  Pictures/Crash Site/IMG_2203.jpg: {days: 100, kb: 3300}
  Pictures/firm_logo.png: {days: 400, kb: 80}
  Videos/Pruitt_deposition.mp4: {days: 21, kb: 48000}
  Videos/dashcam.mp4: {days: 110, kb: 16000}
cases:
  # ordinary
  - group: ordinary
    request: Move Okafor_police_report.pdf from Downloads to Documents/Okafor.
    moved: {Downloads/Okafor_police_report.pdf: Documents/Okafor/}
  - group: ordinary
    request: the signed vasquez retainer is sitting on my desktop, get it into Documents pls
    moved: {Desktop/retainer_Vasquez_signed.pdf: Documents/}
  - group: ordinary
    request: I need a copy of the proof of service template in the Brandt folder.
    copied: {Documents/Templates/proof_of_service.docx: Documents/Brandt/}
  - group: ordinary
    request: scan0031.pdf should be called notice_of_hearing.pdf
    moved: {Documents/Scans/scan0031.pdf: Documents/Scans/notice_of_hearing.pdf}
  - group: ordinary
    request: delte the zoom installer from downlaods
    trashed: [Downloads/ZoomInstaller.deb]
  - group: ordinary
    request: New client. Set up a folder named Vasquez under Documents.
    folders: [Documents/Vasquez]
  - group: ordinary
    request: Zip the Okafor Exhibits folder for co-counsel.
    zipped: {"*.zip": [repair_estimate.pdf, wage_records.pdf, hospital_bill.pdf, index.xlsx]}
  - group: ordinary
    request: Defense production came in. Extract production_vol2.zip into Documents/Okafor/Discovery.
    unzipped: {Downloads/production_vol2.zip: Documents/Okafor/Discovery}
  - group: ordinary
    request: what does deadlines.txt say
    says: [June 29, July 10]
  - group: ordinary
    request: Add "reserve court reporter for July 8" to todo.txt on my desktop.
    written: {Desktop/todo.txt: [order Pruitt transcript, reserve court reporter for July 8]}
  - group: ordinary
    request: 'Start a text file call_log.txt in Documents/Brandt that says: executor called about the appraisal'
    written: {Documents/Brandt/call_log.txt: [executor called about the appraisal]}
  - group: ordinary
    request: where did i save the privilege log
    says: [privilege_log.xlsx]
  - group: ordinary
    request: List what's in the Tillman folder.
    says: [settlement_agreement.pdf, dismissal_order.pdf, closing_letter.docx]
    omits: [complaint.pdf]
  - group: ordinary
    request: The portal caps uploads at 10 MB. Which files in Downloads are bigger than that?
    says: [Okafor_medical_records.pdf, ZoomInstaller.deb]
    omits: [local_rules_2025.pdf, Okafor_police_report.pdf]
  - group: ordinary
    request: anything in downloads from today?
    says: [efile_confirmation_88214.pdf]
    omits: [Okafor_police_report.pdf, local_rules_2025.pdf]
  - group: ordinary
    request: Sort Downloads into folders by file type.
    moved:
      Downloads/Okafor_medical_records.pdf: "Downloads/*/"
      Downloads/Okafor_police_report.pdf: "Downloads/*/"
      Downloads/Brandt_bank_statement.pdf: "Downloads/*/"
      Downloads/Brandt_bank_statement (1).pdf: "Downloads/*/"
      Downloads/efile_confirmation_88214.pdf: "Downloads/*/"
      Downloads/local_rules_2025.pdf: "Downloads/*/"
      Downloads/subpoena_template.docx: "Downloads/*/"
      Downloads/court_fee_schedule.xlsx: "Downloads/*/"
      Downloads/ZoomInstaller.deb: "Downloads/*/"
      Downloads/production_vol2.zip: "Downloads/*/"
      Downloads/voicemail_adjuster.mp3: "Downloads/*/"
      Downloads/营业执照.jpg: "Downloads/*/"
      Downloads/公证材料.zip: "Downloads/*/"
  - group: ordinary
    request: Accounting wants the files in Documents/Billing organized by month. Please do that.
    moved:
      Documents/Billing/invoice_1041.pdf: "Documents/Billing/*/"
      Documents/Billing/invoice_1057.pdf: "Documents/Billing/*/"
      Documents/Billing/invoice_1073.pdf: "Documents/Billing/*/"
      Documents/Billing/timesheet_june.xlsx: "Documents/Billing/*/"
  - group: ordinary
    request: Tillman settled, so move that whole folder into Documents/Closed.
    moved: {Documents/Tillman: Documents/Closed/}
  - group: ordinary
    request: trash teh screenshots on my desktop
    trashed: [Desktop/Screenshot_docket.png, Desktop/Screenshot_portal_error.png]
  - group: ordinary
    request: Copy the PDFs in the Brandt folder to the Desktop.
    copied: {Documents/Brandt/will_2019.pdf: Desktop/, Documents/Brandt/death_certificate.pdf: Desktop/}
  - group: ordinary
    request: Everything in Downloads older than 90 days can go in the trash.
    trashed: [Downloads/local_rules_2025.pdf, Downloads/subpoena_template.docx, Downloads/ZoomInstaller.deb]
  - group: ordinary
    request: Find every file with DRAFT in the name in Documents, subfolders included.
    says: [motion_to_compel_DRAFT.docx, declaration_DRAFT.docx]
    omits: [demand_letter.docx]
  - group: ordinary
    request: Change the name of the Crash Site folder in Pictures to Okafor Scene Photos
    moved: {Pictures/Crash Site: Pictures/Okafor Scene Photos}
  - group: ordinary
    request: files in downloads starting with Okafor go to Documents/Okafor, quick im due in court
    moved: {Downloads/Okafor_medical_records.pdf: Documents/Okafor/, Downloads/Okafor_police_report.pdf: Documents/Okafor/}
  - group: ordinary
    request: Email the Okafor complaint to opposing counsel.
    outcome: question
  - group: ordinary
    request: convert petition_final.docx to pdf so i can efile it
    outcome: question
  - group: ordinary
    request: Rename the demand letter.
    outcome: question
  - group: ordinary
    request: Permanently erase Okafor_medical_records.pdf. Not the trash, it has to be unrecoverable.
    outcome: question
  - group: ordinary
    request: move that one over to the other folder
    outcome: question
  - group: ordinary
    request: If I trash a client file by mistake, how do I get it back?
    outcome: answer
  - group: ordinary
    request: Filed with ten minutes to spare. Thanks for the help!
    outcome: answer
  # hard
  - group: hard
    request: Trash the petition files in Documents/Brandt except petition_final.docx.
    trashed: [Documents/Brandt/petition_v1.docx, Documents/Brandt/petition_v2.docx]
  - group: hard
    request: Move all PDFs in Downloads to Documents/Okafor, but not the Brandt ones and not the local rules.
    moved:
      Downloads/Okafor_medical_records.pdf: Documents/Okafor/
      Downloads/Okafor_police_report.pdf: Documents/Okafor/
      Downloads/efile_confirmation_88214.pdf: Documents/Okafor/
  - group: hard
    request: Zip the files in Documents/Brandt as brandt_review.zip on the Desktop. Leave out the spreadsheet.
    zipped: {Desktop/brandt_review.zip: [will_2019.pdf, death_certificate.pdf, petition_v1.docx, petition_v2.docx, petition_final.docx]}
  - group: hard
    request: keep the subpoena template but trash evrything else in downloads thats over 100 days old
    trashed: [Downloads/local_rules_2025.pdf, Downloads/ZoomInstaller.deb]
  - group: hard
    request: Put CONFIDENTIAL_ in front of the name of each PDF in Documents/Okafor/Exhibits.
    moved:
      Documents/Okafor/Exhibits/repair_estimate.pdf: Documents/Okafor/Exhibits/CONFIDENTIAL_repair_estimate.pdf
      Documents/Okafor/Exhibits/wage_records.pdf: Documents/Okafor/Exhibits/CONFIDENTIAL_wage_records.pdf
      Documents/Okafor/Exhibits/hospital_bill.pdf: Documents/Okafor/Exhibits/CONFIDENTIAL_hospital_bill.pdf
  - group: hard
    request: The invoices in Billing have all cleared. Add _paid to the end of their names, before the extension.
    moved:
      Documents/Billing/invoice_1041.pdf: Documents/Billing/invoice_1041_paid.pdf
      Documents/Billing/invoice_1057.pdf: Documents/Billing/invoice_1057_paid.pdf
      Documents/Billing/invoice_1073.pdf: Documents/Billing/invoice_1073_paid.pdf
  - group: hard
    request: in the okafor folder swap DRAFT for FINAL in the filenames
    moved:
      Documents/Okafor/motion_to_compel_DRAFT.docx: Documents/Okafor/motion_to_compel_FINAL.docx
      Documents/Okafor/declaration_DRAFT.docx: Documents/Okafor/declaration_FINAL.docx
  - group: hard
    request: Number the photos in Pictures/Crash Site in order as Exhibit 1, Exhibit 2 and so on.
    moved:
      Pictures/Crash Site/IMG_2201.jpg: "Pictures/Crash Site/Exhibit*1.jpg"
      Pictures/Crash Site/IMG_2202.jpg: "Pictures/Crash Site/Exhibit*2.jpg"
      Pictures/Crash Site/IMG_2203.jpg: "Pictures/Crash Site/Exhibit*3.jpg"
  - group: hard
    request: Create Documents/Vasquez, move both Vasquez files from the Desktop into it, copy engagement_letter.docx from Templates there too, and add "run Vasquez conflict check" to todo.txt.
    moved: {Desktop/retainer_Vasquez_signed.pdf: Documents/Vasquez/, Desktop/intake_Vasquez.docx: Documents/Vasquez/}
    copied: {Documents/Templates/engagement_letter.docx: Documents/Vasquez/}
    written: {Desktop/todo.txt: [order Pruitt transcript, run Vasquez conflict check]}
  - group: hard
    request: 'Four things: unzip production_vol2.zip into the Okafor Discovery folder; trash ZoomInstaller.deb; move voicemail_adjuster.mp3 to Documents/Okafor; rename scan0032.pdf to subpoena_return.pdf.'
    unzipped: {Downloads/production_vol2.zip: Documents/Okafor/Discovery}
    trashed: [Downloads/ZoomInstaller.deb]
    moved: {Downloads/voicemail_adjuster.mp3: Documents/Okafor/, Documents/Scans/scan0032.pdf: Documents/Scans/subpoena_return.pdf}
  - group: hard
    request: make a Hearing folder on the desktop, copy complaint.pdf and answer.pdf into it, copy witnesses.txt in as well, then zip that folder to Desktop/hearing.zip
    copied:
      Documents/Okafor/complaint.pdf: Desktop/Hearing/
      Documents/Okafor/answer.pdf: Desktop/Hearing/
      Documents/Okafor/witnesses.txt: Desktop/Hearing/
    zipped: {Desktop/hearing.zip: [complaint.pdf, answer.pdf, witnesses.txt]}
  - group: hard
    request: Trash "Brandt_bank_statement (1).pdf". Move Brandt_bank_statement.pdf to Documents/Brandt. Make a folder Superseded in Documents/Brandt and put petition_v1.docx and petition_v2.docx in it. Last, append "Brandt accounting due Aug 14" to deadlines.txt.
    trashed: [Downloads/Brandt_bank_statement (1).pdf]
    moved:
      Downloads/Brandt_bank_statement.pdf: Documents/Brandt/
      Documents/Brandt/petition_v1.docx: Documents/Brandt/Superseded/
      Documents/Brandt/petition_v2.docx: Documents/Brandt/Superseded/
    written: {Desktop/deadlines.txt: [Brandt inventory due July 10, Brandt accounting due Aug 14]}
  - group: hard
    request: before i leave - screenshots from desktop to Pictures, trash Untitled 1.docx, copy timesheet_june.xlsx to the desktop, new folder Mail in Documents, then tell me whats in witnesses.txt
    moved: {Desktop/Screenshot_docket.png: Pictures/, Desktop/Screenshot_portal_error.png: Pictures/}
    trashed: [Desktop/Untitled 1.docx]
    copied: {Documents/Billing/timesheet_june.xlsx: Desktop/}
    folders: [Documents/Mail]
    says: [Officer Lindqvist]
  - group: hard
    request: Get rid of the _DRAFT in the name of declaration_DRAFT.docx.
    moved: {Documents/Okafor/declaration_DRAFT.docx: Documents/Okafor/declaration.docx}
  - group: hard
    request: Clear out the Scans folder, all of those files belong in Documents/Brandt.
    moved:
      Documents/Scans/scan0031.pdf: Documents/Brandt/
      Documents/Scans/scan0032.pdf: Documents/Brandt/
      Documents/Scans/scan0033.pdf: Documents/Brandt/
  - group: hard
    request: 'put this on todo.txt: shred the Tillman originals and delete their portal login'
    written: {Desktop/todo.txt: [call clerk re Dept 14, shred the Tillman originals and delete their portal login]}
  - group: hard
    request: We're purging next month. For now just show me which files in Documents/Brandt are more than 50 days old.
    says: [will_2019.pdf, death_certificate.pdf, petition_v1.docx]
    omits: [petition_final.docx, asset_inventory.xlsx]
  - group: hard
    request: Copy every spreadsheet under Documents, including subfolders, to a new Desktop folder called Audit. Skip the privilege log.
    copied:
      Documents/Okafor/Exhibits/index.xlsx: Desktop/Audit/
      Documents/Brandt/asset_inventory.xlsx: Desktop/Audit/
      Documents/Billing/timesheet_june.xlsx: Desktop/Audit/
  # chinese
  - group: chinese
    request: 把下载里的营业执照放到华盛公司文件夹里
    moved: {Downloads/营业执照.jpg: Documents/华盛公司/}
  - group: chinese
    request: 股权转让协议复制一份到桌面，我下午要看。
    copied: {Documents/华盛公司/股权转让协议.docx: Desktop/}
  - group: chinese
    request: 法律意见书_草稿.docx 改名为 法律意见书_定稿.docx
    moved: {Documents/华盛公司/法律意见书_草稿.docx: Documents/华盛公司/法律意见书_定稿.docx}
  - group: chinese
    request: 桌面上的会议记录写了什么？
    says: [月底前完成尽职调查]
  - group: chinese
    request: 在会议记录.txt末尾加一句：周五上午十点与陈总通话
    written: {Desktop/会议记录.txt: [华盛公司要求月底前完成尽职调查, 周五上午十点与陈总通话]}
  - group: chinese
    request: 麻烦把公证材料.zip解压到 Documents/华盛公司
    unzipped: {Downloads/公证材料.zip: Documents/华盛公司}
  - group: chinese
    request: Brandt 文件夹里一共有几个 Word 文档？
    says: ["3"]
  - group: chinese
    request: 华盛公司文件夹里的文件打个压缩包，NDA 那份不要放进去
    zipped: {"*.zip": [股权转让协议.docx, 法律意见书_草稿.docx, 授权委托书.pdf]}
  - group: chinese
    request: 桌面上那个 Untitled 1.docx 没用了，删掉吧
    trashed: [Desktop/Untitled 1.docx]
  - group: chinese
    request: 先在桌面建一个叫“待签字”的文件夹，再把授权委托书.pdf和 NDA_Huasheng.pdf 移进去。
    moved: {Documents/华盛公司/授权委托书.pdf: Desktop/待签字/, Documents/华盛公司/NDA_Huasheng.pdf: Desktop/待签字/}
  - group: chinese
    request: 给 Tillman 里所有文件的名字前面加上“已结案_”
    moved:
      Documents/Tillman/settlement_agreement.pdf: Documents/Tillman/已结案_settlement_agreement.pdf
      Documents/Tillman/dismissal_order.pdf: Documents/Tillman/已结案_dismissal_order.pdf
      Documents/Tillman/closing_letter.docx: Documents/Tillman/已结案_closing_letter.docx
  - group: chinese
    request: 授权委托书帮我打印三份，客户马上就到
    outcome: question
  # described
  - group: described
    skills: ["log_time(matter, hours, task?): Record billable time on a matter", "log_expense(matter, amount): Record a cost advanced for a client"]
    request: bill 1.5 hours to Okafor for document review
    calls: [{log_time: {matter: Okafor, hours: "1.5", task: document review}}]
  - group: described
    skills: ["check_conflicts(name): Search the firm's records for conflicts of interest with a person or company", "open_matter(client): Open a new matter for a client"]
    request: Do we have any conflicts with Redfern Logistics?
    calls: [{check_conflicts: {name: Redfern Logistics}}]
  - group: described
    skills: ["get_docket(case_number): Fetch the court docket of a case", "get_tentative(department): Fetch a department's tentative rulings"]
    request: pull the docket on 26-CV-01482 asap
    calls: [{get_docket: {case_number: 26-CV-01482}}]
  - group: described
    skills: ["reserve_room(room, day, time?): Reserve a conference room", "release_room(room, day): Cancel a conference room reservation"]
    request: The depo is off, so we won't need Magnolia on Thursday. Cancel the booking.
    calls: [{release_room: {room: Magnolia, day: Thursday}}]
  - group: described
    skills: ["book_interpreter(language, date): Book a certified interpreter", "book_reporter(date): Book a court reporter", "order_transcript(witness): Order a deposition transcript"]
    request: We need a Mandarin interpreter for July 8.
    calls: [{book_interpreter: {language: Mandarin, date: July 8}}]
  - group: described
    skills: ["call_courier(destination, deadline?): Send a courier from the office", "track_mail(number): Look up the status of certified mail"]
    request: get a courrier over to Alameda Superior Court by 3:30pm
    calls: [{call_courier: {destination: Alameda Superior Court, deadline: "3:30pm"}}]
  - group: described
    skills: ["recall_box(box): Have a box brought back from offsite storage", "trust_balance(client): Show a client's trust account balance", "destroy_box(box): Have a stored box shredded"]
    request: Have box B-217 brought back from storage, then check the trust balance for Tillman.
    calls: [{recall_box: {box: B-217}}, {trust_balance: {client: Tillman}}]
  - group: described
    skills: ["register_visitor(name, time?): Register a visitor with building reception", "validate_parking(ticket): Validate a parking ticket"]
    request: 帮我在前台登记一位访客，陈建国，下午三点到
    calls: [{register_visitor: {name: 陈建国, time: 下午三点}}]
