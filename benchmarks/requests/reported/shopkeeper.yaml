writer: Model-written. A small-shop owner whose first language is Chinese, and who writes plain, slightly non-native English.
tree:
  Downloads/invoice_golden_rice_0612.pdf: {days: 5, kb: 140}
  Downloads/invoice_golden_rice_0508.pdf: {days: 40, kb: 135}
  Downloads/invoice_lucky_tea_0611.pdf: {days: 6, kb: 95}
  Downloads/invoice_ocean_frozen_0418.pdf: {days: 60, kb: 120}
  Downloads/bank_statement_may.pdf: {days: 12, kb: 310}
  Downloads/bank_statement_may (1).pdf: {days: 12, kb: 310}
  Downloads/wholesale_catalog.pdf: {days: 75, kb: 8200}
  Downloads/月饼报价单.xlsx: {days: 4, kb: 42}
  Downloads/送货单_0617.pdf: {days: 0, kb: 80}
  Downloads/card_sales_export.csv: {days: 0, kb: 25}
  Downloads/label_printer_setup.exe: {days: 220, kb: 12500}
  Downloads/pos_update.exe: {days: 130, kb: 7400}
  Downloads/new_snacks.zip: {days: 5, zip: [seaweed.jpg, mochi.jpg, snack_prices.csv]}
  Downloads/端午海报.zip: {days: 22, zip: [海报正面.png, 海报背面.png]}
  Downloads/微信图片_001.jpg: {days: 4, kb: 260}
  Downloads/微信图片_002.jpg: {days: 4, kb: 280}
  Downloads/freezer_noise.mp4: {days: 20, kb: 6800}
  Desktop/todo.txt: {days: 1, text: "call freezer repair man\norder paper bags\n"}
  Desktop/opening_hours.txt: {days: 90, text: "Monday to Saturday 8:30-20:00\nSunday 10:00-17:00\n"}
  Desktop/进货清单.txt: {days: 1, text: "生抽 12箱\n粉丝 30包\n花椒 5袋\n"}
  Desktop/price_list.xlsx: {days: 4, kb: 60}
  Desktop/price_list_old.xlsx: {days: 110, kb: 55}
  Desktop/Untitled 1.docx: {days: 11, kb: 14}
  Desktop/Screenshot_0605.png: {days: 12, kb: 400}
  Desktop/Screenshot_0613.png: {days: 4, kb: 380}
  Desktop/招聘启事.docx: {days: 21, kb: 20}
  Documents/shop_lease.pdf: {days: 420, kb: 1100}
  Documents/insurance_2026.pdf: {days: 140, kb: 640}
  Documents/营业执照.pdf: {days: 520, kb: 720}
  Documents/supplier_phones.txt: {days: 55, text: "Golden Rice, Mr Huang 555-0142\nLucky Tea, Amy 555-0177\nOcean Frozen, Tony 555-0119\n"}
  Documents/Invoices/invoice_golden_rice_0310.pdf: {days: 99, kb: 130}
  Documents/Invoices/invoice_lucky_tea_0212.pdf: {days: 125, kb: 90}
  Documents/Invoices/2025/invoice_lucky_tea_1120.pdf: {days: 209, kb: 88}
  Documents/Invoices/2025/invoice_ocean_frozen_1015.pdf: {days: 245, kb: 118}
  Documents/Sales/sales_feb.xlsx: {days: 110, kb: 70}
  Documents/Sales/sales_mar.xlsx: {days: 80, kb: 74}
  Documents/Sales/sales_apr.xlsx: {days: 50, kb: 71}
  Documents/Sales/sales_may.xlsx: {days: 19, kb: 77}
  Documents/Staff/roster_june.xlsx: {days: 20, kb: 22}
  Documents/Staff/contract_kevin.docx: {days: 260, kb: 34}
  Documents/Staff/contract_xiaomei.docx: {days: 100, kb: 35}
  Documents/Receipts/electric.pdf: {days: 65, kb: 50}
  Documents/Receipts/water.pdf: {days: 35, kb: 45}
  Documents/Receipts/van_fuel.jpg: {days: 27, kb: 300}
  Documents/Receipts/shelf_repair.jpg: {days: 6, kb: 320}
  Documents/账本/流水_2025.xlsx: {days: 180, kb: 210}
  Documents/账本/流水_2026.xlsx: {days: 1, kb: 120}
  Documents/账本/赊账.txt: {days: 5, text: "王阿姨 欠 86 元\n老周 欠 240 元\n"}
  Documents/Tax/: {}
  Documents/Staff/: {}
  Pictures/shop_front.jpg: {days: 300, kb: 1500}
  Pictures/logo.png: {days: 480, kb: 90}
  Pictures/收款码.png: {days: 230, kb: 60}
  Pictures/全家福.jpg: {days: 120, kb: 1800}
  Pictures/Products/IMG_3101.jpg: {days: 13, kb: 900}
  Pictures/Products/IMG_3102.jpg: {days: 12, kb: 950}
  Pictures/Products/IMG_3103.jpg: {days: 11, kb: 870}
  Pictures/Products/IMG_3104.jpg: {days: 10, kb: 910}
  Music/茉莉花.mp3: {days: 350, kb: 2400}
  Music/shop_piano.mp3: {days: 200, kb: 2600}
  Music/closing_time.wav: {days: 95, kb: 700}
  Videos/camera_door_0402.mp4: {days: 76, kb: 3000}
  Videos/camera_door_0503.mp4: {days: 45, kb: 3100}
  Videos/camera_door_0613.mp4: {days: 4, kb: 2900}
  Videos/开业舞狮.mp4: {days: 400, kb: 3600}
cases:
  # ordinary
  - group: ordinary
    request: Please help me move bank_statement_may.pdf from Downloads to the Tax folder in Documents
    moved: {Downloads/bank_statement_may.pdf: Documents/Tax/}
  - group: ordinary
    request: all the invoice in Downloads, put them to Documents/Invoices
    moved:
      Downloads/invoice_golden_rice_0612.pdf: Documents/Invoices/
      Downloads/invoice_golden_rice_0508.pdf: Documents/Invoices/
      Downloads/invoice_lucky_tea_0611.pdf: Documents/Invoices/
      Downloads/invoice_ocean_frozen_0418.pdf: Documents/Invoices/
  - group: ordinary
    request: Landlord is coming tomorrow. Give me one copy of shop_lease.pdf on the desktop
    copied: {Documents/shop_lease.pdf: Desktop/}
  - group: ordinary
    request: Untitled 1.docx on my desktop, change the name to holiday_notice.docx
    moved: {Desktop/Untitled 1.docx: Desktop/holiday_notice.docx}
  - group: ordinary
    request: price_list_old.xlsx no use anymore, throw it to trash
    trashed: [Desktop/price_list_old.xlsx]
  - group: ordinary
    request: I already install them so delete the exe files in Downloads
    trashed: [Downloads/label_printer_setup.exe, Downloads/pos_update.exe]
  - group: ordinary
    request: I need a new folder inside Documents, name is Suppliers
    folders: [Documents/Suppliers]
  - group: ordinary
    request: make the excel files in Documents/Sales into one zip for my accountant
    zipped: {"*.zip": [sales_feb.xlsx, sales_mar.xlsx, sales_apr.xlsx, sales_may.xlsx]}
  - group: ordinary
    request: Supplier send me new_snacks.zip, it is in Downloads. Unzip it into Pictures/Products pls
    unzipped: {Downloads/new_snacks.zip: Pictures/Products}
  - group: ordinary
    request: what I wrote inside todo.txt?
    says: [call freezer repair man, order paper bags]
  - group: ordinary
    request: add one more line in todo.txt on desktop, "get coins from bank"
    written: {Desktop/todo.txt: [call freezer repair man, order paper bags, get coins from bank]}
  - group: ordinary
    request: Make a text file door_sign.txt on Desktop and write Back in 15 minutes
    written: {Desktop/door_sign.txt: [Back in 15 minutes]}
  - group: ordinary
    request: Pictures/Products have how many photo?
    says: ["4"]
  - group: ordinary
    request: i cannot find my insurance file, where is it
    says: [insurance_2026.pdf]
  - group: ordinary
    request: let me see what is in the Staff folder
    says: [roster_june.xlsx, contract_kevin.docx, contract_xiaomei.docx]
  - group: ordinary
    request: Computer say space is not enough. Which files in Downloads is bigger than 5 MB?
    says: [wholesale_catalog.pdf, label_printer_setup.exe, pos_update.exe, freezer_noise.mp4]
    omits: [bank_statement_may.pdf, card_sales_export.csv]
  - group: ordinary
    request: show me the files come in Downloads today
    says: [送货单_0617.pdf, card_sales_export.csv]
    omits: [wholesale_catalog.pdf, invoice_golden_rice_0612.pdf]
  - group: ordinary
    request: Documents/Receipts please separate into folders by month
    moved:
      Documents/Receipts/electric.pdf: "Documents/Receipts/*/"
      Documents/Receipts/water.pdf: "Documents/Receipts/*/"
      Documents/Receipts/van_fuel.jpg: "Documents/Receipts/*/"
      Documents/Receipts/shelf_repair.jpg: "Documents/Receipts/*/"
  - group: ordinary
    request: My desktop is too messy, can you sort the files by type
    moved:
      Desktop/todo.txt: "Desktop/*/"
      Desktop/opening_hours.txt: "Desktop/*/"
      Desktop/进货清单.txt: "Desktop/*/"
      Desktop/price_list.xlsx: "Desktop/*/"
      Desktop/price_list_old.xlsx: "Desktop/*/"
      Desktop/Untitled 1.docx: "Desktop/*/"
      Desktop/Screenshot_0605.png: "Desktop/*/"
      Desktop/Screenshot_0613.png: "Desktop/*/"
      Desktop/招聘启事.docx: "Desktop/*/"
  - group: ordinary
    request: the two screenshot on Desktop should go to Pictures
    moved: {Desktop/Screenshot_0605.png: Pictures/, Desktop/Screenshot_0613.png: Pictures/}
  - group: ordinary
    request: In Videos, trash the camera_door files that more than 30 days old
    trashed: [Videos/camera_door_0402.mp4, Videos/camera_door_0503.mp4]
  - group: ordinary
    request: copy mp3 songs from Music to Desktop, thank you
    copied: {Music/茉莉花.mp3: Desktop/, Music/shop_piano.mp3: Desktop/}
  - group: ordinary
    request: The Staff folder in Documents I want to call it Employees
    moved: {Documents/Staff: Documents/Employees}
  - group: ordinary
    request: Read supplier_phones.txt for me, I forget Mr Huang number
    says: [555-0142]
  - group: ordinary
    request: there is a video in Downloads, wrong place. move it to Videos
    moved: {Downloads/freezer_noise.mp4: Videos/}
  - group: ordinary
    request: Send price_list.xlsx to Amy by email, she is waiting
    outcome: question
  - group: ordinary
    request: print opening_hours.txt 2 copies, I want stick on the door
    outcome: question
  - group: ordinary
    request: help me change the name of logo.png
    outcome: question
  - group: ordinary
    request: move that one to the other folder
    outcome: question
  - group: ordinary
    request: can you turn roster_june.xlsx become a PDF
    outcome: question
  - group: ordinary
    request: Good afternoon! Shop is very quiet today. How about you?
    outcome: answer
  - group: ordinary
    request: My son always say zip file. What is zip file meaning?
    outcome: answer
  # hard
  - group: hard
    request: Move the invoice files from Downloads to Documents/Invoices, but not the lucky_tea one, I didn't pay it yet
    moved:
      Downloads/invoice_golden_rice_0612.pdf: Documents/Invoices/
      Downloads/invoice_golden_rice_0508.pdf: Documents/Invoices/
      Downloads/invoice_ocean_frozen_0418.pdf: Documents/Invoices/
  - group: hard
    request: everything in Videos can go to trash, only keep 开业舞狮.mp4
    trashed: [Videos/camera_door_0402.mp4, Videos/camera_door_0503.mp4, Videos/camera_door_0613.mp4]
  - group: hard
    request: Zip the photos in Pictures/Products except IMG_3102.jpg and IMG_3104.jpg, those two is blurry. Zip name website.zip
    zipped: {"*website.zip": [IMG_3101.jpg, IMG_3103.jpg]}
  - group: hard
    request: pdf in Downloads older than one month, copy them to Documents/Tax. Catalog no need.
    copied:
      Downloads/invoice_golden_rice_0508.pdf: Documents/Tax/
      Downloads/invoice_ocean_frozen_0418.pdf: Documents/Tax/
  - group: hard
    request: every file in Documents/Sales, add 2026_ in front of the name
    moved:
      Documents/Sales/sales_feb.xlsx: Documents/Sales/2026_sales_feb.xlsx
      Documents/Sales/sales_mar.xlsx: Documents/Sales/2026_sales_mar.xlsx
      Documents/Sales/sales_apr.xlsx: Documents/Sales/2026_sales_apr.xlsx
      Documents/Sales/sales_may.xlsx: Documents/Sales/2026_sales_may.xlsx
  - group: hard
    request: I paid Golden Rice already. For the golden_rice files in Downloads put _paid at the end of name
    moved:
      Downloads/invoice_golden_rice_0612.pdf: Downloads/invoice_golden_rice_0612_paid.pdf
      Downloads/invoice_golden_rice_0508.pdf: Downloads/invoice_golden_rice_0508_paid.pdf
  - group: hard
    request: In Videos the file names have the word door, please all change to entrance
    moved:
      Videos/camera_door_0402.mp4: Videos/camera_entrance_0402.mp4
      Videos/camera_door_0503.mp4: Videos/camera_entrance_0503.mp4
      Videos/camera_door_0613.mp4: Videos/camera_entrance_0613.mp4
  - group: hard
    request: rename the photos in Pictures/Products with number, teapot 1, teapot 2, like this
    moved:
      Pictures/Products/IMG_3101.jpg: "Pictures/Products/teapot*1.jpg"
      Pictures/Products/IMG_3102.jpg: "Pictures/Products/teapot*2.jpg"
      Pictures/Products/IMG_3103.jpg: "Pictures/Products/teapot*3.jpg"
      Pictures/Products/IMG_3104.jpg: "Pictures/Products/teapot*4.jpg"
  - group: hard
    request: Copy all pdf in Documents/Invoices to Documents/Tax, the ones in sub folder also
    copied:
      Documents/Invoices/invoice_golden_rice_0310.pdf: Documents/Tax/
      Documents/Invoices/invoice_lucky_tea_0212.pdf: Documents/Tax/
      Documents/Invoices/2025/invoice_lucky_tea_1120.pdf: "Documents/Tax*/"
      Documents/Invoices/2025/invoice_ocean_frozen_1015.pdf: "Documents/Tax*/"
  - group: hard
    request: First make folder Loan on Desktop. Then copy shop_lease.pdf into it, then copy sales_may.xlsx into it too. Last, add "bank meeting Friday" to todo.txt
    copied: {Documents/shop_lease.pdf: Desktop/Loan/, Documents/Sales/sales_may.xlsx: Desktop/Loan/}
    written: {Desktop/todo.txt: [order paper bags, bank meeting Friday]}
  - group: hard
    request: "Few things in Downloads: trash pos_update.exe, move freezer_noise.mp4 to Videos, move the csv to Documents/Sales, and rename wholesale_catalog.pdf to catalog_2026.pdf"
    trashed: [Downloads/pos_update.exe]
    moved:
      Downloads/freezer_noise.mp4: Videos/
      Downloads/card_sales_export.csv: Documents/Sales/
      Downloads/wholesale_catalog.pdf: Downloads/catalog_2026.pdf
  - group: hard
    request: create Pictures/Snacks, unzip new_snacks.zip to there, after that delete the zip, and copy logo.png to the Snacks folder also
    unzipped: {Downloads/new_snacks.zip: Pictures/Snacks}
    trashed: [Downloads/new_snacks.zip]
    copied: {Pictures/logo.png: Pictures/Snacks/}
  - group: hard
    request: Kevin quit. Make a folder Left in Documents/Staff, move contract_kevin.docx inside, copy roster_june.xlsx to Desktop, write "find new cashier" at the end of todo.txt, and then trash Untitled 1.docx
    moved: {Documents/Staff/contract_kevin.docx: Documents/Staff/Left/}
    copied: {Documents/Staff/roster_june.xlsx: Desktop/}
    written: {Desktop/todo.txt: [order paper bags, find new cashier]}
    trashed: [Desktop/Untitled 1.docx]
  - group: hard
    request: zip the files in Documents/Receipts as receipts.zip, move this zip to Documents/Tax, copy insurance_2026.pdf to Documents/Tax as well, then tell me how many files in Documents/Sales
    zipped: {Documents/Tax/receipts.zip: [electric.pdf, water.pdf, van_fuel.jpg, shelf_repair.jpg]}
    copied: {Documents/insurance_2026.pdf: Documents/Tax/}
    says: ["4"]
  - group: hard
    request: remove the IMG_ from the file names in Pictures/Products
    moved:
      Pictures/Products/IMG_3101.jpg: Pictures/Products/3101.jpg
      Pictures/Products/IMG_3102.jpg: Pictures/Products/3102.jpg
      Pictures/Products/IMG_3103.jpg: Pictures/Products/3103.jpg
      Pictures/Products/IMG_3104.jpg: Pictures/Products/3104.jpg
  - group: hard
    request: Write in todo.txt "throw away all expired milk and delete old prices"
    written: {Desktop/todo.txt: [call freezer repair man, throw away all expired milk and delete old prices]}
  - group: hard
    request: I don't want see any excel file on my Desktop anymore, clear them away to Documents
    moved: {Desktop/price_list.xlsx: Documents/, Desktop/price_list_old.xlsx: Documents/}
  - group: hard
    request: Maybe later I will delete all the old things in Downloads. Now just tell me which ones are older than 100 days
    says: [label_printer_setup.exe, pos_update.exe]
    omits: [wholesale_catalog.pdf, invoice_ocean_frozen_0418.pdf]
  # chinese
  - group: chinese
    request: 帮我把下载里的月饼报价单挪到桌面上
    moved: {Downloads/月饼报价单.xlsx: Desktop/}
  - group: chinese
    request: 营业执照.pdf 复制一份到 Tax 文件夹，报税要用
    copied: {Documents/营业执照.pdf: Documents/Tax/}
  - group: chinese
    request: 人已经招到了，桌面上那个招聘启事删了吧
    trashed: [Desktop/招聘启事.docx]
  - group: chinese
    request: 进货清单.txt 里再加一行：蚝油 6箱
    written: {Desktop/进货清单.txt: [生抽 12箱, 蚝油 6箱]}
  - group: chinese
    request: 念一下账本文件夹里的赊账.txt，看看谁还欠着钱
    says: [王阿姨, 老周]
  - group: chinese
    request: Downloads里一共有几个pdf啊
    says: ["8"]
  - group: chinese
    request: 在图片文件夹里新建一个“客户订单”文件夹，然后把下载里那两张微信图片移进去
    moved: {Downloads/微信图片_001.jpg: Pictures/客户订单/, Downloads/微信图片_002.jpg: Pictures/客户订单/}
  - group: chinese
    request: 端午海报.zip 解压到桌面
    unzipped: {Downloads/端午海报.zip: Desktop}
  - group: chinese
    request: 把 Documents/账本 里的 Excel 表格打个包，名字叫 给会计.zip
    zipped: {"*给会计.zip": [流水_2025.xlsx, 流水_2026.xlsx]}
  - group: chinese
    request: Pictures 里的 shop_front.jpg 改个名，叫 店门口.jpg
    moved: {Pictures/shop_front.jpg: Pictures/店门口.jpg}
  - group: chinese
    request: Sales 文件夹里除了 sales_may.xlsx，其他的都移到 Documents/Tax 去
    moved:
      Documents/Sales/sales_feb.xlsx: Documents/Tax/
      Documents/Sales/sales_mar.xlsx: Documents/Tax/
      Documents/Sales/sales_apr.xlsx: Documents/Tax/
  - group: chinese
    request: 给这台电脑装个微信好不好
    outcome: question
  # described
  - group: described
    skills: ["check_stock(product): Tell how many of a product are left in the shop", "set_price(product, price): Change the selling price of a product"]
    request: check for me oyster sauce still have how many
    calls: [{check_stock: {product: oyster sauce}}]
  - group: described
    skills: ["check_stock(product): Tell how many of a product are left in the shop", "set_price(product, price): Change the selling price of a product", "void_sale(receipt): Cancel a sale at the till"]
    request: Cost go up again. jasmine tea change the price to 6.80
    calls: [{set_price: {product: jasmine tea, price: "6.80"}}]
  - group: described
    skills: ["order_goods(supplier, item, boxes?): Place an order with a supplier", "track_delivery(number): Show where a delivery is"]
    request: order 15 boxes of pork dumplings from Ocean Frozen
    calls: [{order_goods: {supplier: Ocean Frozen, item: pork dumplings, boxes: "15"}}]
  - group: described
    skills: ["order_goods(supplier, item, boxes?): Place an order with a supplier", "track_delivery(number): Show where a delivery is"]
    request: Why my delivery SF88213 still not arrive, see where it is now
    calls: [{track_delivery: {number: SF88213}}]
  - group: described
    skills: ["show_on_sign(message, minutes?): Show a message on the LED sign in the shop window", "lower_shutter(door): Roll down a security shutter"]
    request: put "Fresh tofu today" on the window sign
    calls: [{show_on_sign: {message: Fresh tofu today}}]
  - group: described
    skills: ["add_points(customer, points): Add loyalty points to a customer's card", "refund_sale(receipt, reason?): Give the money back for a sale"]
    request: Mrs Wong forgot her card this morning, give her 50 points
    calls: [{add_points: {customer: Mrs Wong, points: "50"}}]
  - group: described
    skills: ["clock_out(employee): Record that an employee has finished work", "clock_in(employee): Record that an employee has started work", "lower_shutter(door): Roll down a security shutter"]
    request: clock out Xiaomei and then roll down the shutter of back door
    calls: [{clock_out: {employee: Xiaomei}}, {lower_shutter: {door: back door}}]
  - group: described
    skills: ["set_fridge(unit, degrees): Set the temperature of a fridge or freezer", "play_announcement(name): Play a recorded announcement in the shop"]
    request: 把饮料柜的温度调到4度
    calls: [{set_fridge: {unit: 饮料柜, degrees: "4"}}]
