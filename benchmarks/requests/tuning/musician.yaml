writer: Model-written. A gigging sax player who also lets a flat, typing or dictating between soundchecks.
tree:
  Downloads/gas_safety_cert_2026.pdf: {days: 4, kb: 420}
  Downloads/boiler_quote_heatwise.pdf: {days: 6, kb: 180}
  Downloads/boiler_quote_dobbs.pdf: {days: 5, kb: 150}
  Downloads/contract_harper_wedding.pdf: {days: 0, kb: 260}
  Downloads/valerie_chart.pdf: {days: 12, kb: 90}
  Downloads/valerie_chart (1).pdf: {days: 12, kb: 90}
  Downloads/train_ticket_leeds.pdf: {days: 75, kb: 60}
  Downloads/reaper_installer.dmg: {days: 130, kb: 7000}
  Downloads/musescore_setup.dmg: {days: 50, kb: 12500}
  Downloads/horn_stems.zip: {days: 2, zip: [trumpet_stem.wav, trombone_stem.wav, bari_stem.wav]}
  Downloads/tenant_refs.zip: {days: 20, zip: [employer_ref.pdf, landlord_ref.pdf]}
  Downloads/superstition_backing.mp3: {days: 1, kb: 3200}
  Downloads/moondance_backing.mp3: {days: 22, kb: 2900}
  Downloads/IMG_4471.jpg: {days: 0, kb: 800}
  Downloads/IMG_4472.jpg: {days: 0, kb: 760}
  Downloads/bank_statement_may.csv: {days: 14, kb: 12}
  Downloads/soundcheck.mov: {days: 4, kb: 14000}
  Desktop/setlist_friday.txt: {days: 1, text: "Moondance\nValerie\nSuperstition\nPick Up the Pieces\n"}
  Desktop/setlist_saturday.txt: {days: 2, text: "At Last\nSir Duke\nSigned Sealed Delivered\n"}
  Desktop/todo.txt: {days: 0, text: "buy reeds\nchase the Crown for payment\nbook van MOT\n"}
  Desktop/untitled.txt: {days: 33, text: "asdf\n"}
  Desktop/stage_plot.pdf: {days: 9, kb: 140}
  Desktop/Screenshot 2026-06-15.png: {days: 2, kb: 310}
  Desktop/Screenshot 2026-05-28.png: {days: 20, kb: 280}
  Desktop/Screenshot 2026-04-08.png: {days: 70, kb: 350}
  Documents/mileage.txt: {days: 4, text: "6 june york 52 miles\n13 june whitby 148 miles\n"}
  Documents/deps.txt: {days: 40, text: "drums: Kofi 07700 900114\nbass: Marta 07700 900562\nkeys: Lionel 07700 900873\n"}
  Documents/tech_rider.docx: {days: 60, kb: 45}
  Documents/Flat/tenancy_agreement_2025.pdf: {days: 290, kb: 640}
  Documents/Flat/tenancy_renewal_draft.docx: {days: 8, kb: 55}
  Documents/Flat/deposit_certificate.pdf: {days: 285, kb: 120}
  Documents/Flat/inventory.xlsx: {days: 288, kb: 30}
  Documents/Flat/rent_log.txt: {days: 16, text: "april 875 paid\nmay 875 paid late\n"}
  Documents/Flat/tenant_details.txt: {days: 100, text: "Priya Nair\n07700 900341\nspare key is with Mrs Oakes at number 12\n"}
  Documents/Flat/Certificates/gas_safety_cert_2025.pdf: {days: 368, kb: 400}
  Documents/Flat/Certificates/epc.pdf: {days: 700, kb: 220}
  Documents/Flat/Repairs/plumber_receipt.pdf: {days: 95, kb: 70}
  Documents/Flat/Repairs/locksmith_receipt.pdf: {days: 36, kb: 65}
  Documents/Invoices/inv_041_crown.pdf: {days: 88, kb: 50}
  Documents/Invoices/inv_042_jazzcellar.pdf: {days: 62, kb: 50}
  Documents/Invoices/inv_043_patel_wedding.pdf: {days: 38, kb: 52}
  Documents/Invoices/inv_044_crown.pdf: {days: 25, kb: 50}
  Documents/Invoices/inv_045_whitby_festival.pdf: {days: 4, kb: 54}
  Documents/Invoices/template.docx: {days: 400, kb: 25}
  Documents/Charts/autumn_leaves_Bb.pdf: {days: 200, kb: 80}
  Documents/Charts/autumn_leaves_Eb.pdf: {days: 200, kb: 80}
  Documents/Charts/misty_Eb.pdf: {days: 150, kb: 75}
  Documents/Charts/sir_duke_Bb.pdf: {days: 27, kb: 110}
  Documents/Charts/at_last_Bb.pdf: {days: 10, kb: 85}
  Documents/Contracts/contract_whitby_festival.pdf: {days: 55, kb: 240}
  Documents/Tax/: {}
  Documents/教学/学生名单.txt: {days: 15, text: "王小雨 周二\n陈浩 周四\n"}
  Documents/教学/茉莉花简谱.pdf: {days: 45, kb: 95}
  Documents/教学/音阶练习.pdf: {days: 11, kb: 70}
  Music/Demos/night_bus_mix1.wav: {days: 41, kb: 4200}
  Music/Demos/night_bus_mix2.wav: {days: 26, kb: 4300}
  Music/Demos/night_bus_master.wav: {days: 5, kb: 4400}
  Music/Demos/low_tide_rough.mp3: {days: 19, kb: 1800}
  Music/Rehearsal/ZOOM0001.wav: {days: 8, kb: 2100}
  Music/Rehearsal/ZOOM0002.wav: {days: 8, kb: 2300}
  Music/Rehearsal/ZOOM0003.wav: {days: 8, kb: 1900}
  Music/Backing Tracks/at_last_backing.mp3: {days: 90, kb: 2700}
  Music/riff_idea.m4a: {days: 1, kb: 300}
  Pictures/Flat/kitchen.jpg: {days: 289, kb: 600}
  Pictures/Flat/bedroom.jpg: {days: 289, kb: 580}
  Pictures/Flat/bathroom_damp.jpg: {days: 13, kb: 640}
  Pictures/Gigs/DSC_0101.jpg: {days: 4, kb: 900}
  Pictures/Gigs/DSC_0102.jpg: {days: 4, kb: 920}
  Pictures/Gigs/DSC_0103.jpg: {days: 4, kb: 880}
  Pictures/Gigs/poster.png: {days: 35, kb: 500}
  Pictures/headshot.jpg: {days: 220, kb: 700}
  Videos/showreel.mp4: {days: 110, kb: 9000}
  Videos/patel_first_dance.mp4: {days: 39, kb: 6000}
cases:
  # ordinary
  - group: ordinary
    request: gas man finally sent the new cert, its in downloads, stick it in the flat's certificates folder
    moved: {Downloads/gas_safety_cert_2026.pdf: Documents/Flat/Certificates/}
  - group: ordinary
    request: bin untitled.txt
    trashed: [Desktop/untitled.txt]
  - group: ordinary
    request: both boiler quotes from downloads into repairs please
    moved:
      Downloads/boiler_quote_heatwise.pdf: Documents/Flat/Repairs/
      Downloads/boiler_quote_dobbs.pdf: Documents/Flat/Repairs/
  - group: ordinary
    request: whats on fridays setlist
    says: [Moondance, Superstition, Pick Up the Pieces]
  - group: ordinary
    request: unzip horn stems, in downloads is fine
    unzipped: {Downloads/horn_stems.zip: Downloads}
  - group: ordinary
    request: add june 875 paid to the rent log
    written: {Documents/Flat/rent_log.txt: [june 875 paid]}
  - group: ordinary
    request: move the mp3s in downlaods to backing tracks
    moved:
      Downloads/superstition_backing.mp3: Music/Backing Tracks/
      Downloads/moondance_backing.mp3: Music/Backing Tracks/
  - group: ordinary
    request: how many pdfs have i got in charts
    says: ["5"]
  - group: ordinary
    request: wheres the deposit certificate
    says: [deposit_certificate.pdf]
  - group: ordinary
    request: the venue keeps asking for the tech rider and i can never find it when they ring so can you put a copy on the desktop
    copied: {Documents/tech_rider.docx: Desktop/}
  - group: ordinary
    request: rename riff_idea.m4a to canal_street.m4a
    moved: {Music/riff_idea.m4a: Music/canal_street.m4a}
  - group: ordinary
    request: new folder in documents called Autumn Tour
    folders: [Documents/Autumn Tour]
  - group: ordinary
    request: get rid of the screenshots on my desktop
    trashed: [Desktop/Screenshot 2026-06-15.png, Desktop/Screenshot 2026-05-28.png, Desktop/Screenshot 2026-04-08.png]
  - group: ordinary
    request: zip up the charts folder for the dep
    zipped: {"*.zip": [autumn_leaves_Bb.pdf, autumn_leaves_Eb.pdf, misty_Eb.pdf, sir_duke_Bb.pdf, at_last_Bb.pdf]}
  - group: ordinary
    request: what did i download today
    says: [contract_harper_wedding.pdf, IMG_4471.jpg, IMG_4472.jpg]
    omits: [train_ticket_leeds.pdf, boiler_quote_dobbs.pdf]
  - group: ordinary
    request: harper wedding contract goes in contracts
    moved: {Downloads/contract_harper_wedding.pdf: Documents/Contracts/}
  - group: ordinary
    request: trash the dmg files in downloads, already installed both
    trashed: [Downloads/reaper_installer.dmg, Downloads/musescore_setup.dmg]
  - group: ordinary
    request: drummer's dropped out again, read me deps.txt
    says: [Kofi, 07700 900114]
  - group: ordinary
    request: anything in downloads bigger than 10mb?
    says: [musescore_setup.dmg, soundcheck.mov]
    omits: [reaper_installer.dmg, superstition_backing.mp3]
  - group: ordinary
    request: soundcheck.mov to videos
    moved: {Downloads/soundcheck.mov: Videos/}
  - group: ordinary
    request: make a note on the desktop called load_in.txt that says back door on mill lane, 5pm, ask for gary
    written: {Desktop/load_in.txt: [back door on mill lane, 5pm, ask for gary]}
  - group: ordinary
    request: priya sent two photos of the leak, theyre the jpgs in downloads, move them two Pictures/Flat
    moved:
      Downloads/IMG_4471.jpg: Pictures/Flat/
      Downloads/IMG_4472.jpg: Pictures/Flat/
  - group: ordinary
    request: show me the invoices with crown in the name
    says: [inv_041_crown.pdf, inv_044_crown.pdf]
    omits: [inv_042_jazzcellar.pdf, inv_043_patel_wedding.pdf]
  - group: ordinary
    request: copy the may bank statement into my tax folder
    copied: {Downloads/bank_statement_may.csv: Documents/Tax/}
  - group: ordinary
    request: downloaded valerie twice, delete the one with (1) in it
    trashed: [Downloads/valerie_chart (1).pdf]
  - group: ordinary
    request: put mustang sally on the end of setlist_saturday, the bride insists
    written: {Desktop/setlist_saturday.txt: [mustang sally]}
  - group: ordinary
    request: list my demos
    says: [night_bus_mix1.wav, night_bus_mix2.wav, night_bus_master.wav, low_tide_rough.mp3]
  - group: ordinary
    request: extract tenant_refs.zip into Documents/Flat
    unzipped: {Downloads/tenant_refs.zip: Documents/Flat}
  - group: ordinary
    request: um can you rename the rehearsal folder to Band Practice thanks
    moved: {Music/Rehearsal: Music/Band Practice}
  - group: ordinary
    request: my videos folder, sort it by month
    moved:
      Videos/showreel.mp4: "Videos/*/"
      Videos/patel_first_dance.mp4: "Videos/*/"
  - group: ordinary
    request: chuck anything in downloads thats more than 60 days old
    trashed: [Downloads/train_ticket_leeds.pdf, Downloads/reaper_installer.dmg]
  - group: ordinary
    request: count the wavs in music including subfolders
    says: ["6"]
  - group: ordinary
    request: agent wants promo stuff. zip headshot.jpg and showreel.mp4 together as promo.zip
    zipped: {"*promo.zip": [headshot.jpg, showreel.mp4]}
  - group: ordinary
    request: copy the night bus master to desktop
    copied: {Music/Demos/night_bus_master.wav: Desktop/}
  - group: ordinary
    request: im stood outside the flat and cant remember who has the spare key, what does the tenant details file say
    says: [Mrs Oakes]
  - group: ordinary
    request: the leeds train ticket is an expense so move it to tax
    moved: {Downloads/train_ticket_leeds.pdf: Documents/Tax/}
  - group: ordinary
    request: find my receipts, look in documents and all its subfolders
    says: [plumber_receipt.pdf, locksmith_receipt.pdf]
    omits: [epc.pdf]
  - group: ordinary
    request: "mileage.txt add a line: 16 june harrogate 34 miles"
    written: {Documents/mileage.txt: [16 june harrogate 34 miles]}
  - group: ordinary
    request: poster.png should be called whitby_poster.png
    moved: {Pictures/Gigs/poster.png: Pictures/Gigs/whitby_poster.png}
  - group: ordinary
    request: move the stage plot pee dee eff off my desktop into documents
    moved: {Desktop/stage_plot.pdf: Documents/}
  - group: ordinary
    request: which invoices are from this month
    says: [inv_045_whitby_festival.pdf]
    omits: [inv_044_crown.pdf, inv_041_crown.pdf]
  - group: ordinary
    request: i need a Paid and an Unpaid folder inside invoices
    folders: [Documents/Invoices/Paid, Documents/Invoices/Unpaid]
  - group: ordinary
    request: tidy the desktop into folders by file type its a state
    moved:
      Desktop/setlist_friday.txt: "Desktop/*/"
      Desktop/setlist_saturday.txt: "Desktop/*/"
      Desktop/todo.txt: "Desktop/*/"
      Desktop/untitled.txt: "Desktop/*/"
      Desktop/stage_plot.pdf: "Desktop/*/"
      Desktop/Screenshot 2026-06-15.png: "Desktop/*/"
      Desktop/Screenshot 2026-05-28.png: "Desktop/*/"
      Desktop/Screenshot 2026-04-08.png: "Desktop/*/"
  - group: ordinary
    request: copy the mp3s in backing tracks to a new folder on the desktop called ipad
    copied: {Music/Backing Tracks/at_last_backing.mp3: Desktop/ipad/}
  # ordinary: questioned, declined or only answered
  - group: ordinary
    request: email the new gas cert to priya
    outcome: question
  - group: ordinary
    request: print 4 copies of fridays setlist in a big font
    outcome: question
  - group: ordinary
    request: convert night_bus_master.wav to mp3
    outcome: question
  - group: ordinary
    request: move the showreel
    outcome: question
  - group: ordinary
    request: delete the boiler quote im not going with
    outcome: question
  - group: ordinary
    request: give low_tide_rough.mp3 a different name
    outcome: question
  - group: ordinary
    request: install musescore for me its in downloads
    outcome: question
  - group: ordinary
    request: wipe the rehearsal recordings permanently, not the bin, i want them unrecoverable
    outcome: question
  - group: ordinary
    request: cheers mate lifesaver
    outcome: answer
  - group: ordinary
    request: just wondering, how would i go about getting something back out of the trash if i binned it by mistake
    outcome: answer
  - group: ordinary
    request: first time using this, what sort of stuff can you do
    outcome: answer
  # hard
  - group: hard
    request: bin everything in demos apart from the master
    trashed: [Music/Demos/night_bus_mix1.wav, Music/Demos/night_bus_mix2.wav, Music/Demos/low_tide_rough.mp3]
  - group: hard
    request: accountant time. copy everything in invoices to tax except the template
    copied:
      Documents/Invoices/inv_041_crown.pdf: Documents/Tax/
      Documents/Invoices/inv_042_jazzcellar.pdf: Documents/Tax/
      Documents/Invoices/inv_043_patel_wedding.pdf: Documents/Tax/
      Documents/Invoices/inv_044_crown.pdf: Documents/Tax/
      Documents/Invoices/inv_045_whitby_festival.pdf: Documents/Tax/
  - group: hard
    request: move the pdfs in downloads to Documents/Flat but not the valerie ones, the harper contract or the train ticket
    moved:
      Downloads/gas_safety_cert_2026.pdf: Documents/Flat/
      Downloads/boiler_quote_heatwise.pdf: Documents/Flat/
      Downloads/boiler_quote_dobbs.pdf: Documents/Flat/
  - group: hard
    request: clear the text files off my desktop into documents, leave todo and the two setlists where they are
    moved: {Desktop/untitled.txt: Documents/}
  - group: hard
    request: new tenor player needs the pad, zip whats in charts as tenor.zip leaving out anything with _Eb in the name
    zipped: {"*tenor.zip": [autumn_leaves_Bb.pdf, sir_duke_Bb.pdf, at_last_Bb.pdf]}
  - group: hard
    request: trash whatevers older than a month in downloads but keep the train ticket i need that for expenses
    trashed: [Downloads/reaper_installer.dmg, Downloads/musescore_setup.dmg]
  - group: hard
    request: copy every pdf under Documents/Flat, subfolders too, to the desktop, all except the epc
    copied:
      Documents/Flat/tenancy_agreement_2025.pdf: Desktop/
      Documents/Flat/deposit_certificate.pdf: Desktop/
      Documents/Flat/Certificates/gas_safety_cert_2025.pdf: Desktop/
      Documents/Flat/Repairs/plumber_receipt.pdf: Desktop/
      Documents/Flat/Repairs/locksmith_receipt.pdf: Desktop/
  - group: hard
    request: in rehearsal swap ZOOM for take in all the file names
    moved:
      Music/Rehearsal/ZOOM0001.wav: Music/Rehearsal/take0001.wav
      Music/Rehearsal/ZOOM0002.wav: Music/Rehearsal/take0002.wav
      Music/Rehearsal/ZOOM0003.wav: Music/Rehearsal/take0003.wav
  - group: hard
    request: number the jpgs in gigs whitby 1, whitby 2 and so on
    moved:
      Pictures/Gigs/DSC_0101.jpg: "Pictures/Gigs/whitby*1.jpg"
      Pictures/Gigs/DSC_0102.jpg: "Pictures/Gigs/whitby*2.jpg"
      Pictures/Gigs/DSC_0103.jpg: "Pictures/Gigs/whitby*3.jpg"
  - group: hard
    request: stick checkin_ on the front of the photos in Pictures/Flat, not the damp one tho thats recent
    moved:
      Pictures/Flat/kitchen.jpg: Pictures/Flat/checkin_kitchen.jpg
      Pictures/Flat/bedroom.jpg: Pictures/Flat/checkin_bedroom.jpg
  - group: hard
    request: the crown have coughed up at long last!! add _paid to the end of both crown invoice file names
    moved:
      Documents/Invoices/inv_041_crown.pdf: Documents/Invoices/inv_041_crown_paid.pdf
      Documents/Invoices/inv_044_crown.pdf: Documents/Invoices/inv_044_crown_paid.pdf
  - group: hard
    request: we changed the song title so everywhere it says night_bus in the demos filenames make it last_train
    moved:
      Music/Demos/night_bus_mix1.wav: Music/Demos/last_train_mix1.wav
      Music/Demos/night_bus_mix2.wav: Music/Demos/last_train_mix2.wav
      Music/Demos/night_bus_master.wav: Music/Demos/last_train_master.wav
  - group: hard
    request: for the charts ending _Eb change that bit to _alto and for the _Bb ones change it to _tenor
    moved:
      Documents/Charts/autumn_leaves_Eb.pdf: Documents/Charts/autumn_leaves_alto.pdf
      Documents/Charts/misty_Eb.pdf: Documents/Charts/misty_alto.pdf
      Documents/Charts/autumn_leaves_Bb.pdf: Documents/Charts/autumn_leaves_tenor.pdf
      Documents/Charts/sir_duke_Bb.pdf: Documents/Charts/sir_duke_tenor.pdf
      Documents/Charts/at_last_Bb.pdf: Documents/Charts/at_last_tenor.pdf
  - group: hard
    request: make a folder Harper on the desktop, move the harper contract into it, copy the saturday setlist in there and the tech rider too, then add confirm first dance to my todo
    moved: {Downloads/contract_harper_wedding.pdf: Desktop/Harper/}
    copied:
      Desktop/setlist_saturday.txt: Desktop/Harper/
      Documents/tech_rider.docx: Desktop/Harper/
    written: {Desktop/todo.txt: [confirm first dance]}
  - group: hard
    request: "right, downloads: mp3s go to backing tracks, the mov to videos, bin the dmgs, bank statement to tax, and valerie_chart.pdf to charts"
    moved:
      Downloads/superstition_backing.mp3: Music/Backing Tracks/
      Downloads/moondance_backing.mp3: Music/Backing Tracks/
      Downloads/soundcheck.mov: Videos/
      Downloads/bank_statement_may.csv: Documents/Tax/
      Downloads/valerie_chart.pdf: Documents/Charts/
    trashed: [Downloads/reaper_installer.dmg, Downloads/musescore_setup.dmg]
  - group: hard
    request: ok flat admin, move the 2026 gas cert to certificates, move the dobbs quote to repairs, trash the heatwise quote cos he was a rip off, and put ring dobbs monday on the todo list
    moved:
      Downloads/gas_safety_cert_2026.pdf: Documents/Flat/Certificates/
      Downloads/boiler_quote_dobbs.pdf: Documents/Flat/Repairs/
    trashed: [Downloads/boiler_quote_heatwise.pdf]
    written: {Desktop/todo.txt: [ring dobbs monday]}
  - group: hard
    request: create Music/Session, unzip horn_stems.zip into it, copy night_bus_mix2.wav there as well and then bin the zip
    unzipped: {Downloads/horn_stems.zip: Music/Session}
    copied: {Music/Demos/night_bus_mix2.wav: Music/Session/}
    trashed: [Downloads/horn_stems.zip]
  - group: hard
    request: rename IMG_4471.jpg to leak_ceiling.jpg and IMG_4472.jpg to leak_floor.jpg, move them both to repairs, then write leak.txt in repairs saying reported by priya 17 june
    moved:
      Downloads/IMG_4471.jpg: Documents/Flat/Repairs/leak_ceiling.jpg
      Downloads/IMG_4472.jpg: Documents/Flat/Repairs/leak_floor.jpg
    written: {Documents/Flat/Repairs/leak.txt: [reported by priya 17 june]}
  - group: hard
    request: zip the wavs in rehearsal as june_rehearsal.zip, put the zip on the desktop, trash those wavs, and move riff_idea.m4a into demos
    zipped: {Desktop/june_rehearsal.zip: [ZOOM0001.wav, ZOOM0002.wav, ZOOM0003.wav]}
    trashed: [Music/Rehearsal/ZOOM0001.wav, Music/Rehearsal/ZOOM0002.wav, Music/Rehearsal/ZOOM0003.wav]
    moved: {Music/riff_idea.m4a: Music/Demos/}
  - group: hard
    request: make a Setlists folder in documents and move both setlists from the desktop into it then delete untitled.txt then move the desktop screenshots to pictures and last thing read me my todo
    moved:
      Desktop/setlist_friday.txt: Documents/Setlists/
      Desktop/setlist_saturday.txt: Documents/Setlists/
      Desktop/Screenshot 2026-06-15.png: Pictures/
      Desktop/Screenshot 2026-05-28.png: Pictures/
      Desktop/Screenshot 2026-04-08.png: Pictures/
    trashed: [Desktop/untitled.txt]
    says: [buy reeds]
  - group: hard
    request: copy template.docx from invoices to the desktop, rename the copy inv_046_harper.docx, move invoice 041 to tax and copy the plumber receipt to tax
    copied:
      Documents/Invoices/template.docx: Desktop/inv_046_harper.docx
      Documents/Flat/Repairs/plumber_receipt.pdf: Documents/Tax/
    moved: {Documents/Invoices/inv_041_crown.pdf: Documents/Tax/}
  - group: hard
    request: add delete all the old demos to my todo
    written: {Desktop/todo.txt: [delete all the old demos]}
  - group: hard
    request: get rid of the _draft bit in the tenancy renewal file name
    moved: {Documents/Flat/tenancy_renewal_draft.docx: Documents/Flat/tenancy_renewal.docx}
  - group: hard
    request: might have a big clear out of downloads later, dont touch anything yet just tell me whats in there thats over 40 days old
    says: [train_ticket_leeds.pdf, reaper_installer.dmg, musescore_setup.dmg]
    omits: [moondance_backing.mp3, tenant_refs.zip]
  - group: hard
    request: new songs called Erase Everything, make it a folder in music
    folders: [Music/Erase Everything]
  - group: hard
    request: sick of the sight of stage_plot.pdf, kill it off the desktop and dump it in contracts
    moved: {Desktop/stage_plot.pdf: Documents/Contracts/}
  - group: hard
    request: remove DSC_ from the names of the gig photos
    moved:
      Pictures/Gigs/DSC_0101.jpg: Pictures/Gigs/0101.jpg
      Pictures/Gigs/DSC_0102.jpg: Pictures/Gigs/0102.jpg
      Pictures/Gigs/DSC_0103.jpg: Pictures/Gigs/0103.jpg
  # chinese
  - group: chinese
    request: 把下载里的mp3都移到 Backing Tracks 文件夹
    moved:
      Downloads/superstition_backing.mp3: Music/Backing Tracks/
      Downloads/moondance_backing.mp3: Music/Backing Tracks/
  - group: chinese
    request: 读一下学生名单
    says: [王小雨, 陈浩]
  - group: chinese
    request: 新收了个学生，在学生名单.txt最后加一行：李明 周六
    written: {Documents/教学/学生名单.txt: [李明 周六]}
  - group: chinese
    request: 茉莉花简谱复制一份到桌面，明天上课要用
    copied: {Documents/教学/茉莉花简谱.pdf: Desktop/}
  - group: chinese
    request: 桌面上的截图都删了吧
    trashed: [Desktop/Screenshot 2026-06-15.png, Desktop/Screenshot 2026-05-28.png, Desktop/Screenshot 2026-04-08.png]
  - group: chinese
    request: 在文档里建个文件夹叫演出合同
    folders: [Documents/演出合同]
  - group: chinese
    request: invoices 里面有几个pdf
    says: ["5"]
  - group: chinese
    request: 把音阶练习.pdf改名为大调音阶.pdf
    moved: {Documents/教学/音阶练习.pdf: Documents/教学/大调音阶.pdf}
  - group: chinese
    request: 房客的推荐信 tenant_refs.zip 帮我解压到桌面
    unzipped: {Downloads/tenant_refs.zip: Desktop}
  - group: chinese
    request: 教学文件夹里的pdf打个包，就叫教材.zip
    zipped: {"*教材.zip": [茉莉花简谱.pdf, 音阶练习.pdf]}
  - group: chinese
    request: demos 里的wav除了 night_bus_master 其他都扔回收站
    trashed: [Music/Demos/night_bus_mix1.wav, Music/Demos/night_bus_mix2.wav]
  - group: chinese
    request: 给 Rehearsal 里所有录音的文件名前面加上“排练_”
    moved:
      Music/Rehearsal/ZOOM0001.wav: Music/Rehearsal/排练_ZOOM0001.wav
      Music/Rehearsal/ZOOM0002.wav: Music/Rehearsal/排练_ZOOM0002.wav
      Music/Rehearsal/ZOOM0003.wav: Music/Rehearsal/排练_ZOOM0003.wav
  - group: chinese
    request: 出租那套房的锅炉又坏了，先在桌面建个“锅炉”文件夹，把下载里两个 boiler_quote 文件挪进去，然后在 todo.txt 里加一句 周五前约师傅
    moved:
      Downloads/boiler_quote_heatwise.pdf: Desktop/锅炉/
      Downloads/boiler_quote_dobbs.pdf: Desktop/锅炉/
    written: {Desktop/todo.txt: [周五前约师傅]}
  - group: chinese
    request: 下载里超过10MB的文件有那些
    says: [musescore_setup.dmg, soundcheck.mov]
    omits: [reaper_installer.dmg, moondance_backing.mp3]
  - group: chinese
    request: 用微信把租房合同发给房客
    outcome: question
  - group: chinese
    request: 演出刚结束，累死了，今天谢谢你啊
    outcome: answer
  # described
  - group: described
    skills: ["start_metronome(bpm, time_signature?): Start a metronome click"]
    request: click at 132
    calls: [{start_metronome: {bpm: "132"}}]
  - group: described
    skills: ["transpose_chart(song, key): Transpose a song's chart into another key", "play_track(title): Play a backing track"]
    request: singers got a cold so can you put moondance into g minor
    calls: [{transpose_chart: {song: moondance, key: g minor}}]
  - group: described
    skills: ["log_rent(tenant, amount, month?): Record a rent payment received", "book_tradesperson(trade, day): Book a tradesperson to visit the flat"]
    request: priya just paid 875 for july, log it
    calls: [{log_rent: {tenant: priya, amount: "875", month: july}}]
  - group: described
    skills: ["log_rent(tenant, amount, month?): Record a rent payment received", "book_tradesperson(trade, day): Book a tradesperson to visit the flat", "submit_meter_reading(meter, reading): Send a meter reading to the supplier"]
    request: sockets in the flat kitchen keep tripping, get an electrician round on thursday
    calls: [{book_tradesperson: {trade: electrician, day: thursday}}]
  - group: described
    skills: ["reserve_room(studio, day, hours?): Reserve a rehearsal room", "cancel_room(studio, day): Cancel a rehearsal room booking"]
    request: half the band cant make it so cancel tuesday at foundry
    calls: [{cancel_room: {studio: foundry, day: tuesday}}]
  - group: described
    skills: ["add_to_guest_list(name, venue, extra_guests?): Put someone on the door list for a gig"]
    request: stick aunty maureen on the guestlist at jazz cellar
    calls: [{add_to_guest_list: {name: aunty maureen, venue: jazz cellar}}]
  - group: described
    skills: ["mute_channel(channel): Mute one channel on the mixing desk", "set_fader(channel, level): Set a channel's fader level", "recall_scene(scene): Load a saved mixer scene"]
    request: mute keys and then set the sax fader to 70
    calls: [{mute_channel: {channel: keys}}, {set_fader: {channel: sax, level: "70"}}]
  - group: described
    skills: ["submit_meter_reading(meter, reading): Send a meter reading to the supplier", "set_heating(degrees): Set the flat's thermostat"]
    request: im at the flat now and the gas meter says 48213 can you send that in
    calls: [{submit_meter_reading: {meter: gas, reading: "48213"}}]
  - group: described
    skills: ["order_supplies(item, quantity?): Order supplies from the music shop", "track_parcel(number): Look up where a parcel is"]
    request: order 20 tenor reeds im down to my last one
    calls: [{order_supplies: {item: tenor reeds, quantity: "20"}}]
  - group: described
    skills: ["split_fee(amount, players): Work out each player's share of a gig fee", "chase_payment(client): Send a client a payment reminder", "hire_van(day): Hire a van for one day"]
    request: split 1400 between 5 players and hire a van for saturday
    calls: [{split_fee: {amount: "1400", players: "5"}}, {hire_van: {day: saturday}}]
  - group: described
    skills: ["set_keysafe_code(code): Change the code on the flat's key safe"]
    request: old cleaner still knows it so change the key safe too 7294
    calls: [{set_keysafe_code: {code: "7294"}}]
  - group: described
    skills: ["loop_section(song, start_bar, end_bar, speed?): Loop some bars of a song for practice", "play_drone(note): Play a steady tuning note"]
    request: keep fluffing the unison line, loop sir duke from bar 17 to 24
    calls: [{loop_section: {song: sir duke, start_bar: "17", end_bar: "24"}}]
