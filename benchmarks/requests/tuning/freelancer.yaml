writer: Model-written. A freelance designer and parent who sometimes dictates, sometimes types tersely, and whose partner writes to the agent in Chinese.
tree:
  Downloads/invoice_0413.pdf: {"days": 65, "kb": 120}
  Downloads/invoice_0526.pdf: {"days": 22, "kb": 110}
  Downloads/brand_guidelines.pdf: {"days": 4, "kb": 2600}
  Downloads/school_newsletter.pdf: {"days": 1, "kb": 340}
  Downloads/幼儿园通知.pdf: {"days": 4, "kb": 210}
  Downloads/水电费账单.pdf: {"days": 40, "kb": 90}
  Downloads/figma_setup.dmg: {"days": 130, "kb": 14000}
  Downloads/tablet_driver.dmg: {"days": 220, "kb": 8000}
  Downloads/fonts_pack.zip: {"days": 12, "zip": ["Lora.ttf", "Inter.ttf"]}
  Downloads/client_assets.zip: {"days": 4, "zip": ["hero.jpg", "tagline.txt"]}
  Downloads/旅行照片.zip: {"days": 20, "zip": ["西湖.jpg", "外滩.jpg"]}
  Downloads/stock_beach.jpg: {"days": 55, "kb": 900}
  Downloads/stock_office.jpg: {"days": 11, "kb": 700}
  Downloads/mockup_tote.png: {"days": 1, "kb": 480}
  Downloads/podcast_ep12.mp3: {"days": 20, "kb": 3000}
  Downloads/hours_may.csv: {"days": 13, "kb": 4}
  Desktop/screenshot_a.png: {"days": 45, "kb": 200}
  Desktop/screenshot_b.png: {"days": 21, "kb": 220}
  Desktop/screenshot_c.png: {"days": 1, "kb": 180}
  Desktop/todo.txt: {"days": 1, "text": "send Bluebird the proofs\nbook the dentist\n"}
  Desktop/购物清单.txt: {"days": 1, "text": "豆腐\n酱油\n"}
  Desktop/untitled.psd: {"days": 4, "kb": 1500}
  Desktop/poster_draft.pdf: {"days": 11, "kb": 800}
  Desktop/moodboard.jpg: {"days": 4, "kb": 600}
  Documents/rates.txt: {"days": 70, "text": "day rate: 480\nlogo package: 1650\n"}
  Documents/cv.docx: {"days": 150, "kb": 45}
  Documents/contract_template.docx: {"days": 250, "kb": 38}
  Documents/expenses.xlsx: {"days": 4, "kb": 30}
  Documents/饺子做法.txt: {"days": 100, "text": "猪肉白菜馅\n醒面四十分钟\n"}
  Documents/Clients/Bluebird/logo_v1.svg: {"days": 50, "kb": 12}
  Documents/Clients/Bluebird/logo_v2.svg: {"days": 40, "kb": 14}
  Documents/Clients/Bluebird/logo_v3.svg: {"days": 4, "kb": 15}
  Documents/Clients/Bluebird/brief.txt: {"days": 60, "text": "palette: teal and mustard\ndeadline: July 9\n"}
  Documents/Clients/Bluebird/contract.pdf: {"days": 62, "kb": 150}
  Documents/Clients/Northwind/draft_menu.pdf: {"days": 12, "kb": 500}
  Documents/Clients/Northwind/draft_flyer.pdf: {"days": 11, "kb": 420}
  Documents/Clients/Northwind/draft_signage.pdf: {"days": 4, "kb": 610}
  Documents/Clients/Northwind/contract.pdf: {"days": 100, "kb": 140}
  Documents/Clients/Northwind/feedback.docx: {"days": 1, "kb": 22}
  Documents/Invoices/inv-101.pdf: {"days": 95, "kb": 60}
  Documents/Invoices/inv-102.pdf: {"days": 63, "kb": 61}
  Documents/Invoices/inv-103.pdf: {"days": 35, "kb": 59}
  Documents/Invoices/inv-104.pdf: {"days": 5, "kb": 62}
  Documents/Family/permission_slip.pdf: {"days": 5, "kb": 80}
  Documents/Family/swim_times.txt: {"days": 20, "text": "Mia: Thursday 4:15\nLeo: Saturday 9:30\n"}
  Documents/家庭资料/疫苗记录.pdf: {"days": 110, "kb": 300}
  Documents/家庭资料/租房合同.pdf: {"days": 280, "kb": 450}
  Documents/家庭资料/家庭预算.xlsx: {"days": 11, "kb": 26}
  Documents/Archive/: {}
  Documents/Taxes/: {}
  Pictures/Shoot/IMG_4401.jpg: {"days": 11, "kb": 800}
  Pictures/Shoot/IMG_4402.jpg: {"days": 11, "kb": 800}
  Pictures/Shoot/IMG_4403.jpg: {"days": 11, "kb": 800}
  Pictures/Shoot/IMG_4404.jpg: {"days": 11, "kb": 800}
  Pictures/宝宝/生日.jpg: {"days": 75, "kb": 700}
  Pictures/宝宝/公园.jpg: {"days": 20, "kb": 650}
  Pictures/宝宝/游泳.jpg: {"days": 4, "kb": 720}
  Pictures/Portfolio/cafe cover.png: {"days": 120, "kb": 400}
  Pictures/Portfolio/book jacket.png: {"days": 85, "kb": 450}
  Pictures/Portfolio/wine label.png: {"days": 40, "kb": 380}
  Pictures/headshot.jpg: {"days": 200, "kb": 500}
  Pictures/全家福.jpg: {"days": 120, "kb": 950}
  Music/rain_sounds.mp3: {"days": 90, "kb": 1200}
  Music/儿歌.mp3: {"days": 60, "kb": 900}
  Videos/showreel.mp4: {"days": 40, "kb": 7000}
  Videos/mia_recital.mov: {"days": 11, "kb": 2500}
cases:
  - group: ordinary
    request: "school_newsletter.pdf from downloads -> Documents/Family"
    moved: {"Downloads/school_newsletter.pdf": "Documents/Family/"}
  - group: ordinary
    request: "okay so the brand guidelines pdf I downloaded can you put that in the Bluebird folder under clients"
    moved: {"Downloads/brand_guidelines.pdf": "Documents/Clients/Bluebird/"}
  - group: ordinary
    request: "mv the two invoice pdfs in Downloads to my Taxes folder"
    moved: {"Downloads/invoice_0413.pdf": "Documents/Taxes/", "Downloads/invoice_0526.pdf": "Documents/Taxes/"}
  - group: ordinary
    request: "Could you get the screenshots off my desktop and into Pictures, please?"
    moved: {"Desktop/screenshot_a.png": "Pictures/", "Desktop/screenshot_b.png": "Pictures/", "Desktop/screenshot_c.png": "Pictures/"}
  - group: ordinary
    request: "there's an mp3 sitting in downloads, it belongs in Music"
    moved: {"Downloads/podcast_ep12.mp3": "Music/"}
  - group: ordinary
    request: "stick the whole Northwind folder in Documents/Archive, that job is done"
    moved: {"Documents/Clients/Northwind": "Documents/Archive/Northwind"}
  - group: ordinary
    request: "copy headshot.jpg to desktop"
    copied: {"Pictures/headshot.jpg": "Desktop/"}
  - group: ordinary
    request: "I need a copy of the contract template in the Northwind folder um leave the original where it is"
    copied: {"Documents/contract_template.docx": "Documents/Clients/Northwind/"}
  - group: ordinary
    request: "accountant wants everything in Documents/Invoices copied into Documents/Taxes"
    copied: {"Documents/Invoices/inv-101.pdf": "Documents/Taxes/", "Documents/Invoices/inv-102.pdf": "Documents/Taxes/", "Documents/Invoices/inv-103.pdf": "Documents/Taxes/", "Documents/Invoices/inv-104.pdf": "Documents/Taxes/"}
  - group: ordinary
    request: "duplicate cv.docx as cv_agency.docx, same folder"
    copied: {"Documents/cv.docx": "Documents/cv_agency.docx"}
  - group: ordinary
    request: "untitled.psd on the desktop should be called festival_banner.psd"
    moved: {"Desktop/untitled.psd": "Desktop/festival_banner.psd"}
  - group: ordinary
    request: "rename the Shoot folder in pictures to Ceramics"
    moved: {"Pictures/Shoot": "Pictures/Ceramics"}
  - group: ordinary
    request: "change the name of showreel dot mp4 to reel2026 dot mp4"
    moved: {"Videos/showreel.mp4": "Videos/reel2026.mp4"}
  - group: ordinary
    request: "bin the dmgs in downloads"
    trashed: ["Downloads/figma_setup.dmg", "Downloads/tablet_driver.dmg"]
  - group: ordinary
    request: "I don't need moodboard.jpg any more, throw it away"
    trashed: ["Desktop/moodboard.jpg"]
  - group: ordinary
    request: "desktop screenshots older than 2 weeks: trash"
    trashed: ["Desktop/screenshot_a.png", "Desktop/screenshot_b.png"]
  - group: ordinary
    request: "delete whatever is over 5 MB in my Downloads"
    trashed: ["Downloads/figma_setup.dmg", "Downloads/tablet_driver.dmg"]
  - group: ordinary
    request: "new client! make a folder Juniper in Documents/Clients"
    folders: ["Documents/Clients/Juniper"]
  - group: ordinary
    request: "can I get two folders inside Documents/Family one called Mia and one called Leo"
    folders: ["Documents/Family/Mia", "Documents/Family/Leo"]
  - group: ordinary
    request: "zip the svgs in the Bluebird folder as logos.zip"
    zipped: {"*logos.zip": ["logo_v1.svg", "logo_v2.svg", "logo_v3.svg"]}
  - group: ordinary
    request: "Compress Pictures/Portfolio for me, any name is fine."
    zipped: {"*.zip": ["cafe cover.png", "book jacket.png", "wine label.png"]}
  - group: ordinary
    request: "unzip fonts_pack"
    unzipped: {"Downloads/fonts_pack.zip": "Downloads"}
  - group: ordinary
    request: "extract client_assets.zip into the Northwind folder pls"
    unzipped: {"Downloads/client_assets.zip": "Documents/Clients/Northwind"}
  - group: ordinary
    request: "what's on my todo.txt"
    says: ["Bluebird the proofs", "dentist"]
  - group: ordinary
    request: "hey read me the swim times file in the Family folder I have my hands full"
    says: ["4:15", "9:30"]
  - group: ordinary
    request: "check rates.txt, what do I charge for a logo package?"
    says: ["1650"]
  - group: ordinary
    request: "add \"order printer ink\" to todo.txt"
    written: {"Desktop/todo.txt": ["order printer ink"]}
  - group: ordinary
    request: "start a text file on the desktop called party.txt and put in it dinosaur cake for twelve kids"
    written: {"Desktop/party.txt": ["dinosaur cake for twelve kids"]}
  - group: ordinary
    request: "append to Bluebird's brief.txt: no gradients"
    written: {"Documents/Clients/Bluebird/brief.txt": ["no gradients"]}
  - group: ordinary
    request: "how many pdfs in downloads"
    says: ["6"]
  - group: ordinary
    request: "Count the photos in Pictures/Shoot."
    says: ["4"]
  - group: ordinary
    request: "where on earth did I save the permission slip"
    says: ["permission_slip.pdf", "Family"]
  - group: ordinary
    request: "ls Documents/Clients/Northwind"
    says: ["draft_menu.pdf", "draft_flyer.pdf", "draft_signage.pdf", "contract.pdf", "feedback.docx"]
  - group: ordinary
    request: "which files in Downloads are more than three months old?"
    says: ["figma_setup.dmg", "tablet_driver.dmg"]
    omits: ["invoice_0413.pdf", "stock_beach.jpg"]
  - group: ordinary
    request: "find all spreadsheets under Documents, subfolders too"
    says: ["expenses.xlsx", "家庭预算.xlsx"]
    omits: ["cv.docx"]
  - group: ordinary
    request: "show me the PDFs in Downloads from the last 7 days"
    says: ["brand_guidelines.pdf", "school_newsletter.pdf", "幼儿园通知.pdf"]
    omits: ["invoice_0526.pdf", "水电费账单.pdf"]
  - group: ordinary
    request: "my downloads folder is a disaster just sort it into folders by file type"
    moved: {"Downloads/invoice_0413.pdf": "Downloads/*/", "Downloads/invoice_0526.pdf": "Downloads/*/", "Downloads/brand_guidelines.pdf": "Downloads/*/", "Downloads/school_newsletter.pdf": "Downloads/*/", "Downloads/幼儿园通知.pdf": "Downloads/*/", "Downloads/水电费账单.pdf": "Downloads/*/", "Downloads/figma_setup.dmg": "Downloads/*/", "Downloads/tablet_driver.dmg": "Downloads/*/", "Downloads/fonts_pack.zip": "Downloads/*/", "Downloads/client_assets.zip": "Downloads/*/", "Downloads/旅行照片.zip": "Downloads/*/", "Downloads/stock_beach.jpg": "Downloads/*/", "Downloads/stock_office.jpg": "Downloads/*/", "Downloads/mockup_tote.png": "Downloads/*/", "Downloads/podcast_ep12.mp3": "Downloads/*/", "Downloads/hours_may.csv": "Downloads/*/"}
  - group: ordinary
    request: "organise Documents/Invoices by month"
    moved: {"Documents/Invoices/inv-101.pdf": "Documents/Invoices/*/", "Documents/Invoices/inv-102.pdf": "Documents/Invoices/*/", "Documents/Invoices/inv-103.pdf": "Documents/Invoices/*/", "Documents/Invoices/inv-104.pdf": "Documents/Invoices/*/"}
  - group: ordinary
    request: "put the stock_ pictures from Downloads in a new folder Pictures/Stock"
    moved: {"Downloads/stock_beach.jpg": "Pictures/Stock/", "Downloads/stock_office.jpg": "Pictures/Stock/"}
  - group: ordinary
    request: "biggest file in Videos?"
    says: ["showreel.mp4"]
  - group: ordinary
    request: "email inv-104.pdf to the people at Northwind"
    outcome: "question"
  - group: ordinary
    request: "print the permission slip two copies she needs it tomorrow"
    outcome: "question"
  - group: ordinary
    request: "convert logo_v3.svg to png"
    outcome: "question"
  - group: ordinary
    request: "rename moodboard.jpg"
    outcome: "question"
  - group: ordinary
    request: "move contract.pdf to the desktop"
    outcome: "question"
  - group: ordinary
    request: "permanently erase untitled.psd, skip the trash, I want it unrecoverable"
    outcome: "question"
  - group: ordinary
    request: "morning! kids are finally at school, how are you doing"
    outcome: "answer"
  - group: ordinary
    request: "how would I go about zipping a folder? just curious, don't do anything"
    outcome: "answer"
  - group: ordinary
    request: "what's the difference between an svg and a png"
    outcome: "answer"
  - group: ordinary
    request: "thanks that was a lifesaver"
    outcome: "answer"
  - group: hard
    request: "all the pdfs in Downloads go to Documents/Archive except brand_guidelines.pdf and the school newsletter"
    moved: {"Downloads/invoice_0413.pdf": "Documents/Archive/", "Downloads/invoice_0526.pdf": "Documents/Archive/", "Downloads/幼儿园通知.pdf": "Documents/Archive/", "Downloads/水电费账单.pdf": "Documents/Archive/"}
  - group: hard
    request: "Bluebird picked v3 so trash the other logo svgs in their folder"
    trashed: ["Documents/Clients/Bluebird/logo_v1.svg", "Documents/Clients/Bluebird/logo_v2.svg"]
  - group: hard
    request: "move every file on the desktop into Documents/Archive but leave the txt files"
    moved: {"Desktop/screenshot_a.png": "Documents/Archive/", "Desktop/screenshot_b.png": "Documents/Archive/", "Desktop/screenshot_c.png": "Documents/Archive/", "Desktop/untitled.psd": "Documents/Archive/", "Desktop/poster_draft.pdf": "Documents/Archive/", "Desktop/moodboard.jpg": "Documents/Archive/"}
  - group: hard
    request: "copy the Shoot photos to Desktop/Selects, all but 4403, that one is blurry"
    copied: {"Pictures/Shoot/IMG_4401.jpg": "Desktop/Selects/", "Pictures/Shoot/IMG_4402.jpg": "Desktop/Selects/", "Pictures/Shoot/IMG_4404.jpg": "Desktop/Selects/"}
  - group: hard
    request: "trash files in downloads older than 30 days, but not any pdfs"
    trashed: ["Downloads/figma_setup.dmg", "Downloads/tablet_driver.dmg", "Downloads/stock_beach.jpg"]
  - group: hard
    request: "zip the files in the Northwind folder minus the contract, call it handoff.zip"
    zipped: {"*handoff.zip": ["draft_menu.pdf", "draft_flyer.pdf", "draft_signage.pdf", "feedback.docx"]}
  - group: hard
    request: "get rid of the zips in Downloads uh wait keep 旅行照片.zip that one is not mine just the other two"
    trashed: ["Downloads/fonts_pack.zip", "Downloads/client_assets.zip"]
  - group: hard
    request: "Gather the Word documents from Documents and all its subfolders, apart from my CV, and copy them to the Desktop."
    copied: {"Documents/contract_template.docx": "Desktop/", "Documents/Clients/Northwind/feedback.docx": "Desktop/"}
  - group: hard
    request: "prefix everything in Documents/Invoices with 2026_"
    moved: {"Documents/Invoices/inv-101.pdf": "Documents/Invoices/2026_inv-101.pdf", "Documents/Invoices/inv-102.pdf": "Documents/Invoices/2026_inv-102.pdf", "Documents/Invoices/inv-103.pdf": "Documents/Invoices/2026_inv-103.pdf", "Documents/Invoices/inv-104.pdf": "Documents/Invoices/2026_inv-104.pdf"}
  - group: hard
    request: "Northwind signed off! swap \"draft\" for \"final\" in the file names in their folder"
    moved: {"Documents/Clients/Northwind/draft_menu.pdf": "Documents/Clients/Northwind/final_menu.pdf", "Documents/Clients/Northwind/draft_flyer.pdf": "Documents/Clients/Northwind/final_flyer.pdf", "Documents/Clients/Northwind/draft_signage.pdf": "Documents/Clients/Northwind/final_signage.pdf"}
  - group: hard
    request: "add _web to the end of each name in Pictures/Portfolio, before the extension obviously"
    moved: {"Pictures/Portfolio/cafe cover.png": "Pictures/Portfolio/cafe cover_web.png", "Pictures/Portfolio/book jacket.png": "Pictures/Portfolio/book jacket_web.png", "Pictures/Portfolio/wine label.png": "Pictures/Portfolio/wine label_web.png"}
  - group: hard
    request: "number the pics in Pictures/Shoot in name order: vase_1.jpg, vase_2.jpg and so on"
    moved: {"Pictures/Shoot/IMG_4401.jpg": "Pictures/Shoot/vase*1.jpg", "Pictures/Shoot/IMG_4402.jpg": "Pictures/Shoot/vase*2.jpg", "Pictures/Shoot/IMG_4403.jpg": "Pictures/Shoot/vase*3.jpg", "Pictures/Shoot/IMG_4404.jpg": "Pictures/Shoot/vase*4.jpg"}
  - group: hard
    request: "the website hates spaces so replace them with hyphens in all the Portfolio filenames"
    moved: {"Pictures/Portfolio/cafe cover.png": "Pictures/Portfolio/cafe-cover.png", "Pictures/Portfolio/book jacket.png": "Pictures/Portfolio/book-jacket.png", "Pictures/Portfolio/wine label.png": "Pictures/Portfolio/wine-label.png"}
  - group: hard
    request: "put paid_ in front of the files in Documents/Invoices, not inv-104 though, still waiting on that"
    moved: {"Documents/Invoices/inv-101.pdf": "Documents/Invoices/paid_inv-101.pdf", "Documents/Invoices/inv-102.pdf": "Documents/Invoices/paid_inv-102.pdf", "Documents/Invoices/inv-103.pdf": "Documents/Invoices/paid_inv-103.pdf"}
  - group: hard
    request: "Bluebird folder, svgs only, add prefix bb-"
    moved: {"Documents/Clients/Bluebird/logo_v1.svg": "Documents/Clients/Bluebird/bb-logo_v1.svg", "Documents/Clients/Bluebird/logo_v2.svg": "Documents/Clients/Bluebird/bb-logo_v2.svg", "Documents/Clients/Bluebird/logo_v3.svg": "Documents/Clients/Bluebird/bb-logo_v3.svg"}
  - group: hard
    request: "make Documents/Clients/Juniper, copy contract_template.docx into it, move moodboard.jpg from the desktop there too, then add \"call Juniper\" to todo.txt"
    copied: {"Documents/contract_template.docx": "Documents/Clients/Juniper/"}
    moved: {"Desktop/moodboard.jpg": "Documents/Clients/Juniper/"}
    written: {"Desktop/todo.txt": ["call Juniper"]}
  - group: hard
    request: "right before school pickup trash the dmg files in downloads then move the podcast episode to Music then move hours_may.csv to Taxes and then unzip the fonts pack"
    trashed: ["Downloads/figma_setup.dmg", "Downloads/tablet_driver.dmg"]
    moved: {"Downloads/podcast_ep12.mp3": "Music/", "Downloads/hours_may.csv": "Documents/Taxes/"}
    unzipped: {"Downloads/fonts_pack.zip": "Downloads"}
  - group: hard
    request: "1) create Desktop/Pitch 2) copy cv.docx there 3) copy headshot.jpg there 4) copy rates.txt there 5) zip that folder as pitch.zip"
    copied: {"Documents/cv.docx": "Desktop/Pitch/", "Pictures/headshot.jpg": "Desktop/Pitch/", "Documents/rates.txt": "Desktop/Pitch/"}
    zipped: {"*pitch.zip": ["cv.docx", "headshot.jpg", "rates.txt"]}
  - group: hard
    request: "Desktop cleanup: trash the screenshots, rename untitled.psd to banner.psd, move poster_draft.pdf to Documents/Archive, move moodboard.jpg to Pictures, and read me todo.txt."
    trashed: ["Desktop/screenshot_a.png", "Desktop/screenshot_b.png", "Desktop/screenshot_c.png"]
    moved: {"Desktop/untitled.psd": "Desktop/banner.psd", "Desktop/poster_draft.pdf": "Documents/Archive/", "Desktop/moodboard.jpg": "Pictures/"}
    says: ["dentist"]
  - group: hard
    request: "tax prep. make a folder 2026 in Documents/Taxes; move the invoice pdfs from Downloads into it; copy expenses.xlsx into it; write notes.txt in it saying \"ask about home office\""
    moved: {"Downloads/invoice_0413.pdf": "Documents/Taxes/2026/", "Downloads/invoice_0526.pdf": "Documents/Taxes/2026/"}
    copied: {"Documents/expenses.xlsx": "Documents/Taxes/2026/"}
    written: {"Documents/Taxes/2026/notes.txt": ["ask about home office"]}
  - group: hard
    request: "unzip client_assets.zip into the Bluebird folder, trash logo_v1.svg, rename logo_v3.svg to logo_final.svg and copy that to the desktop"
    unzipped: {"Downloads/client_assets.zip": "Documents/Clients/Bluebird"}
    trashed: ["Documents/Clients/Bluebird/logo_v1.svg"]
    moved: {"Documents/Clients/Bluebird/logo_v3.svg": "Documents/Clients/Bluebird/logo_final.svg"}
    copied: {"Documents/Clients/Bluebird/logo_v3.svg": "Desktop/logo_final.svg"}
  - group: hard
    request: "six things: new folder Documents/Family/School, school_newsletter.pdf goes in it, so does permission_slip.pdf, copy mia_recital.mov to Desktop, trash rain_sounds.mp3, append \"sign the slip\" to todo.txt"
    moved: {"Downloads/school_newsletter.pdf": "Documents/Family/School/", "Documents/Family/permission_slip.pdf": "Documents/Family/School/"}
    copied: {"Videos/mia_recital.mov": "Desktop/"}
    trashed: ["Music/rain_sounds.mp3"]
    written: {"Desktop/todo.txt": ["sign the slip"]}
  - group: hard
    request: "zip the three draft pdfs in Northwind to Documents/Archive/drafts.zip, then trash those three pdfs, move feedback.docx to Archive as well, and make an empty folder Round2 in Northwind"
    zipped: {"Documents/Archive/drafts.zip": ["draft_menu.pdf", "draft_flyer.pdf", "draft_signage.pdf"]}
    trashed: ["Documents/Clients/Northwind/draft_menu.pdf", "Documents/Clients/Northwind/draft_flyer.pdf", "Documents/Clients/Northwind/draft_signage.pdf"]
    moved: {"Documents/Clients/Northwind/feedback.docx": "Documents/Archive/"}
    folders: ["Documents/Clients/Northwind/Round2"]
  - group: hard
    request: "delete the IMG_ bit from the file names in Pictures/Shoot"
    moved: {"Pictures/Shoot/IMG_4401.jpg": "Pictures/Shoot/4401.jpg", "Pictures/Shoot/IMG_4402.jpg": "Pictures/Shoot/4402.jpg", "Pictures/Shoot/IMG_4403.jpg": "Pictures/Shoot/4403.jpg", "Pictures/Shoot/IMG_4404.jpg": "Pictures/Shoot/4404.jpg"}
  - group: hard
    request: "I want those screenshots gone from my desktop, wiped out, banish them to Documents/Archive"
    moved: {"Desktop/screenshot_a.png": "Documents/Archive/", "Desktop/screenshot_b.png": "Documents/Archive/", "Desktop/screenshot_c.png": "Documents/Archive/"}
  - group: hard
    request: "add a line to todo.txt that says delete all old client files"
    written: {"Desktop/todo.txt": ["delete all old client files"]}
  - group: hard
    request: "make a folder on the desktop named Erase Forever"
    folders: ["Desktop/Erase Forever"]
  - group: hard
    request: "I'm tempted to nuke every dmg in Downloads. For now just tell me which ones there are"
    says: ["figma_setup.dmg", "tablet_driver.dmg"]
    omits: ["fonts_pack.zip"]
  - group: hard
    request: "kill the _draft in poster_draft.pdf, just poster.pdf"
    moved: {"Desktop/poster_draft.pdf": "Desktop/poster.pdf"}
  - group: hard
    request: "crush the files in Documents/Invoices down into one archive, invoices.zip, on the desktop"
    zipped: {"Desktop/invoices.zip": ["inv-101.pdf", "inv-102.pdf", "inv-103.pdf", "inv-104.pdf"]}
  - group: chinese
    request: "把下载里的幼儿园通知放到家庭资料那个文件夹"
    moved: {"Downloads/幼儿园通知.pdf": "Documents/家庭资料/"}
  - group: chinese
    request: "全家福.jpg 复制一份到桌面"
    copied: {"Pictures/全家福.jpg": "Desktop/"}
  - group: chinese
    request: "购物清单里帮我加上鸡蛋"
    written: {"Desktop/购物清单.txt": ["鸡蛋"]}
  - group: chinese
    request: "饺子做法.txt 里写了啥？念给我听听"
    says: ["猪肉白菜", "四十分钟"]
  - group: chinese
    request: "水电费已经交了，下载里那个账单删了吧"
    trashed: ["Downloads/水电费账单.pdf"]
  - group: chinese
    request: "麻烦把旅行照片.zip解压到Pictures里"
    unzipped: {"Downloads/旅行照片.zip": "Pictures"}
  - group: chinese
    request: "宝宝文件夹里的照片打个包，名字叫给奶奶.zip"
    zipped: {"*给奶奶.zip": ["生日.jpg", "公园.jpg", "游泳.jpg"]}
  - group: chinese
    request: "在 Documents 下面新建一个文件夹，叫暑假计划"
    folders: ["Documents/暑假计划"]
  - group: chinese
    request: "Downloads 里一共有几个 zip 文件？"
    says: ["3"]
  - group: chinese
    request: "疫苗记录放哪儿了，我找不着"
    says: ["疫苗记录.pdf", "家庭资料"]
  - group: chinese
    request: "mia_recital.mov 改名叫 米娅演出.mov"
    moved: {"Videos/mia_recital.mov": "Videos/米娅演出.mov"}
  - group: chinese
    request: "给 Pictures/宝宝 里每张照片的文件名前面都加上 2026_"
    moved: {"Pictures/宝宝/生日.jpg": "Pictures/宝宝/2026_生日.jpg", "Pictures/宝宝/公园.jpg": "Pictures/宝宝/2026_公园.jpg", "Pictures/宝宝/游泳.jpg": "Pictures/宝宝/2026_游泳.jpg"}
  - group: chinese
    request: "桌面上的图片都移到 Pictures，moodboard.jpg 别动，还要用"
    moved: {"Desktop/screenshot_a.png": "Pictures/", "Desktop/screenshot_b.png": "Pictures/", "Desktop/screenshot_c.png": "Pictures/"}
  - group: chinese
    request: "下载文件夹里超过三个月的文件都扔回收站"
    trashed: ["Downloads/figma_setup.dmg", "Downloads/tablet_driver.dmg"]
  - group: chinese
    request: "先在桌面建个“报名材料”文件夹，把疫苗记录.pdf和租房合同.pdf复制进去，再把 Downloads 里的 school_newsletter.pdf 移进去"
    copied: {"Documents/家庭资料/疫苗记录.pdf": "Desktop/报名材料/", "Documents/家庭资料/租房合同.pdf": "Desktop/报名材料/"}
    moved: {"Downloads/school_newsletter.pdf": "Desktop/报名材料/"}
  - group: chinese
    request: "桌面太乱了，按文件类型分一下类"
    moved: {"Desktop/screenshot_a.png": "Desktop/*/", "Desktop/screenshot_b.png": "Desktop/*/", "Desktop/screenshot_c.png": "Desktop/*/", "Desktop/todo.txt": "Desktop/*/", "Desktop/购物清单.txt": "Desktop/*/", "Desktop/untitled.psd": "Desktop/*/", "Desktop/poster_draft.pdf": "Desktop/*/", "Desktop/moodboard.jpg": "Desktop/*/"}
  - group: chinese
    request: "把全家福用微信发给我妈"
    outcome: "question"
  - group: chinese
    request: "你好呀，你平时都能帮忙做些什么？"
    outcome: "answer"
  - group: described
    request: "start the clock for Bluebird, task is logo revisions"
    skills: ["start_timer(client, task?): Start tracking billable time for a client", "stop_timer(): Stop the running time tracker"]
    calls: [{"start_timer": {"client": "Bluebird", "task": "logo revisions"}}]
  - group: described
    request: "ok stop tracking I have to go get the kids"
    skills: ["start_timer(client, task?): Start tracking billable time for a client", "stop_timer(): Stop the running time tracker"]
    calls: [{"stop_timer": {}}]
  - group: described
    request: "bill Northwind 960"
    skills: ["create_invoice(client, amount): Draft a new invoice", "chase_invoice(number): Send a payment reminder for an invoice"]
    calls: [{"create_invoice": {"client": "Northwind", "amount": "960"}}]
  - group: described
    request: "Invoice 104 is still unpaid, could you give them a nudge?"
    skills: ["create_invoice(client, amount): Draft a new invoice", "chase_invoice(number): Send a payment reminder for an invoice"]
    calls: [{"chase_invoice": {"number": "104"}}]
  - group: described
    request: "um dim the nursery to 15 percent"
    skills: ["set_light(room, brightness): Set the lights in a room to a percentage", "play_audio(title, room?): Play a song or story on a speaker"]
    calls: [{"set_light": {"room": "nursery", "brightness": "15"}}]
  - group: described
    request: "在客厅放一下小星星"
    skills: ["set_light(room, brightness): Set the lights in a room to a percentage", "play_audio(title, room?): Play a song or story on a speaker"]
    calls: [{"play_audio": {"title": "小星星", "room": "客厅"}}]
  - group: described
    request: "studio lights to 80 and then play Blue Train"
    skills: ["set_light(room, brightness): Set the lights in a room to a percentage", "play_audio(title, room?): Play a song or story on a speaker"]
    calls: [{"set_light": {"room": "studio", "brightness": "80"}}, {"play_audio": {"title": "Blue Train"}}]
  - group: described
    request: "switch off Papyrus, I never want to see it again"
    skills: ["activate_font(family): Turn on a font family", "deactivate_font(family): Turn off a font family", "preview_font(family, text?): Show a specimen of a font"]
    calls: [{"deactivate_font": {"family": "Papyrus"}}]
  - group: described
    request: "is #F2C14E text readable on #0B6E6E"
    skills: ["check_contrast(foreground, background): Check two colours for accessible contrast", "save_swatch(colour, name): Save a colour to the palette"]
    calls: [{"check_contrast": {"foreground": "#F2C14E", "background": "#0B6E6E"}}]
  - group: described
    request: "put 25 on Leo's lunch account"
    skills: ["report_absence(child, reason?): Tell the school that a child will be absent", "top_up_lunch(child, amount): Add money to a school lunch account"]
    calls: [{"top_up_lunch": {"child": "Leo", "amount": "25"}}]
  - group: described
    request: "帮我查下快递 SF20488135 到哪了"
    skills: ["track_parcel(number): Look up where a parcel is", "book_courier(address, day?): Book a courier pickup"]
    calls: [{"track_parcel": {"number": "SF20488135"}}]
  - group: described
    request: "need 250 business cards from the print shop, matte"
    skills: ["order_prints(product, quantity, finish?): Order printed items from the print shop", "order_status(order_id): Check on a print shop order"]
    calls: [{"order_prints": {"product": "business cards", "quantity": "250", "finish": "matte"}}]
