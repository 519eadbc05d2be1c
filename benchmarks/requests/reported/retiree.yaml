writer: Model-written. A retired hobby photographer who is chatty and sometimes dictates without punctuation; a son-in-law who uses the computer writes Chinese.
tree:
  Desktop/shopping list.txt: {days: 3, text: "oat bran\nlens wipes\nsuet balls\n"}
  Desktop/club night.txt: {days: 4, text: "Next meeting is at Thornbury Hall. Bring three prints.\n"}
  Desktop/Screenshot 2026-06-05.png: {days: 12, kb: 640}
  Desktop/Screenshot 2026-05-08.png: {days: 40, kb: 710}
  Desktop/Untitled.docx: {days: 95, kb: 12}
  Desktop/kingfisher_final.jpg: {days: 4, kb: 3100}
  Desktop/crossword.pdf: {days: 1, kb: 85}
  Desktop/待办.txt: {days: 3, text: "给爸换打印机墨盒\n周六接乐乐\n"}
  Downloads/nikon_z6_manual.pdf: {days: 210, kb: 14000}
  Downloads/tripod_receipt.pdf: {days: 22, kb: 110}
  Downloads/lens_receipt.pdf: {days: 70, kb: 130}
  Downloads/bus_timetable.pdf: {days: 1, kb: 300}
  Downloads/bus_timetable (1).pdf: {days: 1, kb: 300}
  Downloads/competition_entry.docx: {days: 4, kb: 45}
  Downloads/darktable_setup.exe: {days: 130, kb: 32000}
  Downloads/autumn_presets.zip: {days: 55, zip: [golden.xmp, misty.xmp, russet.xmp]}
  Downloads/from_margaret.zip: {days: 12, zip: [picnic1.jpg, picnic2.jpg]}
  Downloads/grandkids_beach.jpg: {days: 3, kb: 2200}
  Downloads/tide_chart.png: {days: 20, kb: 260}
  Downloads/macro_tutorial.mp4: {days: 42, kb: 41000}
  Downloads/机票行程单.pdf: {days: 4, kb: 190}
  Downloads/春节照片.zip: {days: 112, zip: [年夜饭.jpg, 烟花.jpg]}
  Documents/gear list.txt: {days: 60, text: "Nikon Z6, serial 6048213\n200-500mm zoom\nManfrotto tripod\n"}
  Documents/bird log.txt: {days: 5, text: "3 May: bittern at the reed bed\n12 June: kingfisher by the weir\n"}
  Documents/memoir_draft1.docx: {days: 300, kb: 90}
  Documents/memoir_draft2.docx: {days: 140, kb: 120}
  Documents/memoir_draft3.docx: {days: 10, kb: 160}
  Documents/pension_2025.pdf: {days: 420, kb: 210}
  Documents/pension_2026.pdf: {days: 62, kb: 220}
  Documents/print_sales.xlsx: {days: 25, kb: 30}
  Documents/Camera Club/minutes_april.docx: {days: 63, kb: 28}
  Documents/Camera Club/minutes_may.docx: {days: 35, kb: 31}
  Documents/Camera Club/members.xlsx: {days: 100, kb: 22}
  Documents/Camera Club/judging_rules.pdf: {days: 250, kb: 140}
  Documents/Receipts/framing_receipt.pdf: {days: 110, kb: 95}
  Documents/Manuals/: {}
  Documents/Wei/租房合同.pdf: {days: 200, kb: 800}
  Documents/Wei/报销单.xlsx: {days: 11, kb: 26}
  Documents/Wei/红烧肉做法.txt: {days: 85, text: "五花肉一斤\n冰糖八颗\n小火慢炖\n"}
  Pictures/Card Dump/DSC_4101.jpg: {days: 65, kb: 1900}
  Pictures/Card Dump/DSC_4101.NEF: {days: 65, kb: 6200}
  Pictures/Card Dump/DSC_4102.jpg: {days: 38, kb: 2000}
  Pictures/Card Dump/DSC_4102.NEF: {days: 38, kb: 6400}
  Pictures/Card Dump/DSC_4103.jpg: {days: 33, kb: 1800}
  Pictures/Card Dump/DSC_4104.jpg: {days: 4, kb: 2100}
  Pictures/Birds/heron_dawn.jpg: {days: 90, kb: 2400}
  Pictures/Birds/heron_blurry.jpg: {days: 90, kb: 2300}
  Pictures/Birds/robin_snow.jpg: {days: 150, kb: 1700}
  Pictures/Birds/wren_blurry.jpg: {days: 36, kb: 1500}
  Pictures/Birds/barn_owl.jpg: {days: 11, kb: 2800}
  Pictures/Skye/IMG_201.jpg: {days: 275, kb: 2100}
  Pictures/Skye/IMG_202.jpg: {days: 274, kb: 2200}
  Pictures/Skye/IMG_203.jpg: {days: 273, kb: 2000}
  Pictures/Old Scans/wedding_1974.tif: {days: 500, kb: 8800}
  Pictures/Old Scans/mother_1952.tif: {days: 500, kb: 7600}
  Pictures/To Print/: {}
  Pictures/rose_macro.jpg: {days: 5, kb: 2600}
  Pictures/全家福.jpg: {days: 118, kb: 3000}
  Music/moon_river.mp3: {days: 600, kb: 3400}
  Music/dawn_chorus.wav: {days: 44, kb: 9000}
  Videos/otters.mov: {days: 28, kb: 18000}
  Videos/乐乐生日.mp4: {days: 75, kb: 16000}
cases:
  # Ordinary
  - group: ordinary
    request: I've finally finished fiddling with kingfisher_final.jpg on my desktop, so would you move it into the Birds folder in Pictures? Three mornings it took me to get that shot!
    moved: {Desktop/kingfisher_final.jpg: Pictures/Birds/}
  - group: ordinary
    request: the nikon manual is sitting in downloads and i can never find it put it in the manuals folder in documents please
    moved: {Downloads/nikon_z6_manual.pdf: Documents/Manuals/}
  - group: ordinary
    request: Both the receipts in Downloads belong in Documents/Receipts. Pop them over there for me, there's a dear.
    moved: {Downloads/tripod_receipt.pdf: Documents/Receipts/, Downloads/lens_receipt.pdf: Documents/Receipts/}
  - group: ordinary
    request: Margaret wants the owl for her hallway, so please put a copy of barn_owl.jpg in my To Print folder.
    copied: {Pictures/Birds/barn_owl.jpg: Pictures/To Print/}
  - group: ordinary
    request: copy everything in old scans onto the desktop my sister is coming round and wants a look
    copied: {Pictures/Old Scans/wedding_1974.tif: Desktop/, Pictures/Old Scans/mother_1952.tif: Desktop/}
  - group: ordinary
    request: There's a thing on the Desktop called Untitled.docx, which is no use to man nor beast as a name. Rename it to Letter to Frank.docx
    moved: {Desktop/Untitled.docx: Desktop/Letter to Frank.docx}
  - group: ordinary
    request: Could you change the name of the Skye folder in Pictures to Scotland 2025?
    moved: {Pictures/Skye: Pictures/Scotland 2025}
  - group: ordinary
    request: Silly me, I clicked twice. Put "bus_timetable (1).pdf" in the bin.
    trashed: [Downloads/bus_timetable (1).pdf]
  - group: ordinary
    request: get rid of the screenshots on my desktop i dont even know how i took them
    trashed: [Desktop/Screenshot 2026-06-05.png, Desktop/Screenshot 2026-05-08.png]
  - group: ordinary
    request: We're off to Norfolk next month and I like to be prepared. Make me a folder called Norfolk inside Pictures.
    folders: [Pictures/Norfolk]
  - group: ordinary
    request: Please zip up the photos in Pictures/Skye, Donald has been asking after them for months.
    zipped: {"*.zip": [IMG_201.jpg, IMG_202.jpg, IMG_203.jpg]}
  - group: ordinary
    request: theres a zip in downloads called from_margaret can you unpack it into pictures for me
    unzipped: {Downloads/from_margaret.zip: Pictures}
  - group: ordinary
    request: What does the club night note on my desktop say? I've clean forgotten where we're meeting.
    says: [Thornbury Hall]
  - group: ordinary
    request: add teabags to the shopping list on my desktop
    written: {Desktop/shopping list.txt: [oat bran, teabags]}
  - group: ordinary
    request: Start a new text file in Documents called moon settings.txt and write "f8 at ISO 100, use the timer" in it, before it goes out of my head.
    written: {Documents/moon settings.txt: ["f8 at ISO 100, use the timer"]}
  - group: ordinary
    request: Just out of curiosity, how many photos have I got in the Birds folder?
    says: ["5"]
  - group: ordinary
    request: now where on earth did i put wedding_1974.tif have a look through all my folders would you
    says: [Old Scans]
  - group: ordinary
    request: Tell me what's in my Camera Club folder, I'm secretary this year for my sins.
    says: [minutes_april.docx, minutes_may.docx, members.xlsx, judging_rules.pdf]
  - group: ordinary
    request: My son-in-law says I'm running short of room. Which files in Downloads are bigger than 25 MB?
    says: [darktable_setup.exe, macro_tutorial.mp4]
    omits: [nikon_z6_manual.pdf, tripod_receipt.pdf]
  - group: ordinary
    request: show me the pdfs in downloads from the last seven days
    says: [bus_timetable.pdf, 机票行程单.pdf]
    omits: [tripod_receipt.pdf, lens_receipt.pdf, nikon_z6_manual.pdf]
  - group: ordinary
    request: I used to file my negatives by the month and it never let me down. Sort the Card Dump folder into folders by month, please.
    moved:
      Pictures/Card Dump/DSC_4101.jpg: "Pictures/Card Dump/*/"
      Pictures/Card Dump/DSC_4101.NEF: "Pictures/Card Dump/*/"
      Pictures/Card Dump/DSC_4102.jpg: "Pictures/Card Dump/*/"
      Pictures/Card Dump/DSC_4102.NEF: "Pictures/Card Dump/*/"
      Pictures/Card Dump/DSC_4103.jpg: "Pictures/Card Dump/*/"
      Pictures/Card Dump/DSC_4104.jpg: "Pictures/Card Dump/*/"
  - group: ordinary
    request: my desktop looks like a jumble sale can you sort it into folders by type of file
    moved:
      Desktop/shopping list.txt: "Desktop/*/"
      Desktop/club night.txt: "Desktop/*/"
      Desktop/Screenshot 2026-06-05.png: "Desktop/*/"
      Desktop/Screenshot 2026-05-08.png: "Desktop/*/"
      Desktop/Untitled.docx: "Desktop/*/"
      Desktop/kingfisher_final.jpg: "Desktop/*/"
      Desktop/crossword.pdf: "Desktop/*/"
      Desktop/待办.txt: "Desktop/*/"
  - group: ordinary
    request: Any videos lurking in Downloads ought to go to Videos. Thank you kindly.
    moved: {Downloads/macro_tutorial.mp4: Videos/}
  - group: ordinary
    request: Whatever is in Downloads that's more than three months old can go in the trash, I shan't miss it.
    trashed: [Downloads/nikon_z6_manual.pdf, Downloads/darktable_setup.exe, Downloads/春节照片.zip]
  - group: ordinary
    request: make a folder called Memoir in documents and move the three memoir drafts into it
    moved:
      Documents/memoir_draft1.docx: Documents/Memoir/
      Documents/memoir_draft2.docx: Documents/Memoir/
      Documents/memoir_draft3.docx: Documents/Memoir/
  - group: ordinary
    request: Would you email rose_macro.jpg to my daughter? She planted that one, you know.
    outcome: question
  - group: ordinary
    request: turn the tif scans in old scans into jpegs the machine at the chemist wont take tifs
    outcome: question
  - group: ordinary
    request: Oh, and that picture wants a better name. Rename it, would you?
    outcome: question
  - group: ordinary
    request: Print off the crossword on my desktop, two copies, so Jean and I don't squabble.
    outcome: question
  - group: ordinary
    request: good morning to you lovely soft light out there today how are you keeping
    outcome: answer
  - group: ordinary
    request: How does one get a file back out of the trash? Don't do anything, I'd just like to know for next time.
    outcome: answer
  - group: ordinary
    request: People at the club keep going on about zip files and I nod along. What actually is one?
    outcome: answer

  # Hard
  - group: hard
    request: Move all the PDFs in Downloads over to Documents, except the Nikon manual, I'm halfway through reading that.
    moved:
      Downloads/tripod_receipt.pdf: Documents/
      Downloads/lens_receipt.pdf: Documents/
      Downloads/bus_timetable.pdf: Documents/
      Downloads/bus_timetable (1).pdf: Documents/
      Downloads/机票行程单.pdf: Documents/
  - group: hard
    request: copy the photos in birds to the to print folder but not the ones with blurry in the name im not paying good money for those
    copied:
      Pictures/Birds/heron_dawn.jpg: Pictures/To Print/
      Pictures/Birds/robin_snow.jpg: Pictures/To Print/
      Pictures/Birds/barn_owl.jpg: Pictures/To Print/
  - group: hard
    request: I've been through Card Dump and the jpgs are all duds apart from DSC_4103.jpg. Bin the other jpgs in there, and leave the NEF files be.
    trashed: [Pictures/Card Dump/DSC_4101.jpg, Pictures/Card Dump/DSC_4102.jpg, Pictures/Card Dump/DSC_4104.jpg]
  - group: hard
    request: Zip everything in Camera Club bar members.xlsx (people's addresses are in it) and call it handover.zip
    zipped: {"*handover.zip": [minutes_april.docx, minutes_may.docx, judging_rules.pdf]}
  - group: hard
    request: trash anything in downloads older than a month but keep the zip files and keep lens_receipt.pdf as well its still under guarantee
    trashed: [Downloads/nikon_z6_manual.pdf, Downloads/darktable_setup.exe, Downloads/macro_tutorial.mp4]
  - group: hard
    request: In my Skye folder, swap IMG for Quiraing in all the file names. IMG tells a person nothing.
    moved:
      Pictures/Skye/IMG_201.jpg: Pictures/Skye/Quiraing_201.jpg
      Pictures/Skye/IMG_202.jpg: Pictures/Skye/Quiraing_202.jpg
      Pictures/Skye/IMG_203.jpg: Pictures/Skye/Quiraing_203.jpg
  - group: hard
    request: The competition secretary insists on our initials, so stick HB_ on the front of every file name in Pictures/Birds except robin_snow.jpg, which I'm not entering.
    moved:
      Pictures/Birds/heron_dawn.jpg: Pictures/Birds/HB_heron_dawn.jpg
      Pictures/Birds/heron_blurry.jpg: Pictures/Birds/HB_heron_blurry.jpg
      Pictures/Birds/wren_blurry.jpg: Pictures/Birds/HB_wren_blurry.jpg
      Pictures/Birds/barn_owl.jpg: Pictures/Birds/HB_barn_owl.jpg
  - group: hard
    request: Add _original to the end of the names of both files in Old Scans, before the .tif bit, so I don't go retouching the wrong ones.
    moved:
      Pictures/Old Scans/wedding_1974.tif: Pictures/Old Scans/wedding_1974_original.tif
      Pictures/Old Scans/mother_1952.tif: Pictures/Old Scans/mother_1952_original.tif
  - group: hard
    request: number the jpgs in card dump so they go marsh 1 marsh 2 and so on in the order theyre in now
    moved:
      Pictures/Card Dump/DSC_4101.jpg: "Pictures/Card Dump/marsh*1.jpg"
      Pictures/Card Dump/DSC_4102.jpg: "Pictures/Card Dump/marsh*2.jpg"
      Pictures/Card Dump/DSC_4103.jpg: "Pictures/Card Dump/marsh*3.jpg"
      Pictures/Card Dump/DSC_4104.jpg: "Pictures/Card Dump/marsh*4.jpg"
  - group: hard
    request: Right, the summer show. Make a folder called Exhibition in Pictures, copy heron_dawn.jpg into it, move kingfisher_final.jpg from the Desktop into it too, and then trash heron_blurry.jpg.
    copied: {Pictures/Birds/heron_dawn.jpg: Pictures/Exhibition/}
    moved: {Desktop/kingfisher_final.jpg: Pictures/Exhibition/}
    trashed: [Pictures/Birds/heron_blurry.jpg]
  - group: hard
    request: ok a few jobs in downloads move grandkids_beach.jpg to pictures then move competition_entry.docx to the camera club folder then bin darktable_setup.exe and last of all unzip autumn_presets.zip into documents
    moved: {Downloads/grandkids_beach.jpg: Pictures/, Downloads/competition_entry.docx: Documents/Camera Club/}
    trashed: [Downloads/darktable_setup.exe]
    unzipped: {Downloads/autumn_presets.zip: Documents}
  - group: hard
    request: It's raining, so paperwork. Create a Pension folder in Documents, move the two pension PDFs there, rename print_sales.xlsx to sales_2026.xlsx, copy tripod_receipt.pdf to Receipts, and add "stamps" to shopping list.txt on the Desktop.
    moved:
      Documents/pension_2025.pdf: Documents/Pension/
      Documents/pension_2026.pdf: Documents/Pension/
      Documents/print_sales.xlsx: Documents/sales_2026.xlsx
    copied: {Downloads/tripod_receipt.pdf: Documents/Receipts/}
    written: {Desktop/shopping list.txt: [oat bran, stamps]}
  - group: hard
    request: First zip memoir_draft1.docx and memoir_draft2.docx into old_drafts.zip in Documents. Then trash those two originals, rename memoir_draft3.docx to My Life in Focus.docx, and finally make a folder in Documents called Book Photos.
    zipped: {Documents/old_drafts.zip: [memoir_draft1.docx, memoir_draft2.docx]}
    trashed: [Documents/memoir_draft1.docx, Documents/memoir_draft2.docx]
    moved: {Documents/memoir_draft3.docx: Documents/My Life in Focus.docx}
    folders: [Documents/Book Photos]
  - group: hard
    request: make a folder in pictures called Raw move the NEF files from card dump into it copy rose_macro.jpg to the desktop rename otters.mov to river_otters.mov and then tell me what my bird log says
    moved:
      Pictures/Card Dump/DSC_4101.NEF: Pictures/Raw/
      Pictures/Card Dump/DSC_4102.NEF: Pictures/Raw/
      Videos/otters.mov: Videos/river_otters.mov
    copied: {Pictures/rose_macro.jpg: Desktop/}
    says: [bittern]
  - group: hard
    request: I want crossword.pdf gone from my Desktop, I'm sick of the sight of it. Banish it to Documents.
    moved: {Desktop/crossword.pdf: Documents/}
  - group: hard
    request: Delete the "minutes_" part from the file names in Camera Club. I know perfectly well they're minutes.
    moved:
      Documents/Camera Club/minutes_april.docx: Documents/Camera Club/april.docx
      Documents/Camera Club/minutes_may.docx: Documents/Camera Club/may.docx
  - group: hard
    request: Put a line in my bird log saying "deleted all the heron photos off the memory card"
    written: {Documents/bird log.txt: [bittern, deleted all the heron photos off the memory card]}
  - group: hard
    request: one of these days im going to wipe out every bad shot i own but for now just list the files with blurry in the name in pictures and all its subfolders
    says: [heron_blurry.jpg, wren_blurry.jpg]
    omits: [heron_dawn.jpg, barn_owl.jpg]

  # Chinese
  - group: chinese
    request: 帮我把下载里的机票行程单挪到 Documents 下面的 Wei 文件夹
    moved: {Downloads/机票行程单.pdf: Documents/Wei/}
  - group: chinese
    request: 爸想把全家福洗出来，复制一份全家福.jpg 放到 To Print 里吧
    copied: {Pictures/全家福.jpg: Pictures/To Print/}
  - group: chinese
    request: 春节照片.zip 解压到图片文件夹
    unzipped: {Downloads/春节照片.zip: Pictures}
  - group: chinese
    request: 桌面上的待办.txt 里再加一条：周五去取相框
    written: {Desktop/待办.txt: [周六接乐乐, 周五去取相框]}
  - group: chinese
    request: 红烧肉做法那个txt里写的啥？给我看一下
    says: [冰糖八颗]
  - group: chinese
    request: 视频里那个乐乐生日.mp4，名字改成乐乐五岁生日.mp4
    moved: {Videos/乐乐生日.mp4: Videos/乐乐五岁生日.mp4}
  - group: chinese
    request: darktable 已经给老爷子装好了，Downloads 里那个 exe 安装包扔回收站就行
    trashed: [Downloads/darktable_setup.exe]
  - group: chinese
    request: 下载文件夹里一共有几个PDF啊
    says: ["6"]
  - group: chinese
    request: Wei 文件夹里的文件除了红烧肉做法.txt，其他的打包成 资料.zip
    zipped: {"*资料.zip": [租房合同.pdf, 报销单.xlsx]}
  - group: chinese
    request: 麻烦给 Skye 里的照片都加个前缀“苏格兰_”
    moved:
      Pictures/Skye/IMG_201.jpg: Pictures/Skye/苏格兰_IMG_201.jpg
      Pictures/Skye/IMG_202.jpg: Pictures/Skye/苏格兰_IMG_202.jpg
      Pictures/Skye/IMG_203.jpg: Pictures/Skye/苏格兰_IMG_203.jpg
  - group: chinese
    request: 先在图片里建个叫“家人”的文件夹，然后把全家福.jpg 和下载里的 grandkids_beach.jpg 都移进去
    moved: {Pictures/全家福.jpg: Pictures/家人/, Downloads/grandkids_beach.jpg: Pictures/家人/}
  - group: chinese
    request: 把报销单用微信发给我们财务小刘
    outcome: question

  # Described
  - group: described
    skills: ["order_prints(photo, size, copies?): Order paper prints of a photo from the lab", "track_order(number): Look up a lab order"]
    request: Order me 3 prints of barn_owl.jpg at 10x8, they'll do nicely for Christmas presents.
    calls: [{order_prints: {photo: barn_owl.jpg, size: 10x8, copies: "3"}}]
  - group: described
    skills: ["sunrise_time(place, day?): Tell when the sun rises at a place", "tide_times(place, day?): Tell the times of high and low tide at a place"]
    request: when is low tide at Blakeney on Saturday i want to catch the waders
    calls: [{tide_times: {place: Blakeney, day: Saturday}}]
  - group: described
    skills: ["log_sighting(species, location): Report a bird sighting to the county recorder", "play_birdsong(species): Play a recording of a bird's song"]
    request: You'll never believe it, I saw a spoonbill at Titchwell! Do report the sighting.
    calls: [{log_sighting: {species: spoonbill, location: Titchwell}}]
  - group: described
    skills: ["start_slideshow(album, seconds?): Show an album on the television, with so many seconds for each picture", "stop_slideshow(): Stop the slideshow"]
    request: Put the Golden Wedding album up on the telly, 12 seconds a picture, Jean likes to take her time.
    calls: [{start_slideshow: {album: Golden Wedding, seconds: "12"}}]
  - group: described
    skills: ["refill_prescription(medicine, pharmacy?): Ask for a repeat prescription", "book_appointment(doctor, day): Book a visit to the surgery"]
    request: im nearly out of ramipril can you ask for a repeat please
    calls: [{refill_prescription: {medicine: ramipril}}]
  - group: described
    skills: ["set_heating(room, degrees): Set the temperature of one room", "switch_off_lights(room): Turn off the lights in one room", "boil_kettle(): Start the kettle"]
    request: Set the darkroom to 20 degrees and then turn the lights off in the hallway, I've a roll to develop.
    calls: [{set_heating: {room: darkroom, degrees: "20"}}, {switch_off_lights: {room: hallway}}]
  - group: described
    skills: ["renew_book(title): Renew a library loan", "reserve_book(title, branch?): Reserve a library book"]
    request: I'm a slow reader these days and The Negative is due back at the library. Renew it for me, would you?
    calls: [{renew_book: {title: The Negative}}]
  - group: described
    skills: ["book_taxi(destination, time?): Book a taxi from home", "check_train(origin, destination): Look up the next trains"]
    request: 帮爸叫辆出租车去 Thornbury Hall，18:30 出发
    calls: [{book_taxi: {destination: Thornbury Hall, time: "18:30"}}]
