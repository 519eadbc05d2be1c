# Model-written, and only ever scored: do not read its failures or tune on it. The format is that of cases.yaml.
skills:
  meter-reading: {description: Submit the gas meter reading on the supplier's website, params: {reading: null}}
  order-lunch:
    description: Order lunch from the canteen
    examples: [order the lasagne for lunch]
    params: {dish: lasagne, pickup: "12:30"}
  office-vpn: {description: Connect to the office VPN, params: {}}
  school-absence:
    description: Tell the school that a child is absent today
    examples: [report Mia absent because of fever, let the school know that Mia is off]
    params: {child: null, reason: illness}
  phone-topup: {description: Top up a prepaid phone, examples: [top up Dad's phone with 10], params: {amount: "10", owner: Dad}}
  run-diary: {description: Record a run in the training diary, params: {km: null, minutes: null}}
requests:
  # The shipped skills.
  - ["can't find anything in Downloads any more, could you straighten it out", tidy-downloads, {}]
  - [declutter downloads pls, tidy-downloads, {}]
  - ["Downloads needs a spring clean, one subfolder per year", tidy-downloads, {by: year}]
  - [run the downloads tidier but group on extension this time, tidy-downloads, {by: extension}]
  - ["I'm about to rewrite chapter 3, take a backup of Thesis first", backup-folder, {folder: Thesis}]
  - [bakcup Music, backup-folder, {folder: Music}]
  - [I'd like a safety copy of the whole Camera folder stamped with today's date, backup-folder, {folder: Camera}]
  - [Pictures hasn't been backed up in ages. Do it now please, backup-folder, {folder: Pictures}]
  - [给 Thesis 留一份带今天日期的备份, backup-folder, {folder: Thesis}]
  - ["any dupes in Music?", find-duplicates, {folder: Music}]
  - ["I think I imported the same shots into Camera more than once. Can you check?", find-duplicates, {folder: Camera}]
  - ["show me what's stored more than once on this computer, just the list", find-duplicates, {}]
  - [scan Videos for files that are exact copies of each other, find-duplicates, {folder: Videos}]
  - ["Camera is one giant pile, split it up by the year each photo was shot", sort-photos, {folder: Camera, by: year}]
  - [can you get my pics into folders according to when I took them, sort-photos, {}]
  - [one folder per day for the photos in Pictures going by capture date, sort-photos, {by: day}]
  - [Camera 里的相片太乱了，照拍照的时间分到不同文件夹里, sort-photos, {folder: Camera}]
  - ["this popup won't let me select its text, get the words onto my clipboard", screen-text, {}]
  - [I need to paste whatever is written on screen into an email. Capture it as text, screen-text, {}]
  - [window text to clipboard, screen-text, {}]
  - ["the bit I've marked is way too long. What's it saying in a nutshell?", summarize-selection, {}]
  - [boil the highlighted section down to a couple of sentences, summarize-selection, {}]
  - [short version of my selection please, summarize-selection, {}]
  - ["English isn't my first language, please repair any errors in the sentences I selected", proofread-selection, {}]
  - [spellcheck the highlighted bit, proofread-selection, {}]
  - [go over the part I've marked and sort out the grammar before I send it, proofread-selection, {}]
  - [我划出来的这段话有错别字和语病，帮忙改过来, proofread-selection, {}]
  - [my boss wants a stats write-up of sales.csv, spreadsheet-report, {file: sales.csv}]
  - ["sales.csv: sum, mean, min and max for every number column", spreadsheet-report, {file: sales.csv}]
  - [could you put together a per-region report on the figures in sales.csv, spreadsheet-report, {file: sales.csv, by: region}]
  # The user's own.
  - ["gas meter says 48213, send it in", meter-reading, {reading: "48213"}]
  - [give the supplier this month's reading of 7754, meter-reading, {reading: "7754"}]
  - [meter reading 30962, meter-reading, {reading: "30962"}]
  - [I'll have falafel from the canteen today, order-lunch, {dish: falafel}]
  - ["lunch: ramen, collecting at 13:15", order-lunch, {dish: ramen, pickup: "13:15"}]
  - [put in my usual canteen order, order-lunch, {}]
  - [get me on the work vpn, office-vpn, {}]
  - ["Working from home today, bring the VPN up", office-vpn, {}]
  - [连一下公司的 VPN, office-vpn, {}]
  - ["Jonah won't be in class today. Can you notify his school?", school-absence, {child: Jonah}]
  - ["Tilly has chickenpox, send the school an absence note", school-absence, {child: Tilly, reason: chickenpox}]
  - [call Arun in sick at school, school-absence, {child: Arun}]
  - ["Nadia is out of phone credit, add 25", phone-topup, {amount: "25", owner: Nadia}]
  - [recharge the prepaid mobile with 40, phone-topup, {amount: "40"}]
  - [stick 15 on the pay-as-you-go for Grandma, phone-topup, {amount: "15", owner: Grandma}]
  - ["just ran 8 km in 47 minutes, write that down", run-diary, {km: "8", minutes: "47"}]
  - ["training diary: 31 minutes, 5.5 km", run-diary, {km: "5.5", minutes: "31"}]
  - [log this morning's jog of 12 km which took 70 minutes, run-diary, {km: "12", minutes: "70"}]
  # A plain move, copy, delete, zip, count or read.
  - [shift whatever is in Downloads over to Desktop]
  - [put the photos from Camera into Pictures]
  - [drop a copy of sales.csv in Documents]
  - [duplicate sales.csv]
  - [clear the zip files out of Downloads and into the trash]
  - [bin the screenshots in Pictures]
  - [pack Thesis into a zip so I can email it]
  - [compress my downloaded files into one archive]
  - [how many files have piled up in Downloads]
  - ["number of rows in sales.csv?"]
  - [show me the text in sales.csv]
  - [把 Camera 里的照片都移到桌面]
  # A condition that the skill cannot honour.
  - [organise Downloads but don't touch anything from this week]
  - [back up only the Word files in Thesis]
  - [sort the Camera photos into folders by the city they were taken in]
  - [find duplicate songs in Music and keep just the newest of each]
  - ["proofread my selection but don't change it, only list the mistakes"]
  - [make a report on sales.csv that leaves out the North rows]
  - [cancel the lunch I ordered from the canteen]
  - [disconnect from the office VPN]
  # How-to.
  - ["what's a good way to keep a Downloads folder from getting messy?"]
  - [how would I go about spotting duplicate files myself]
  - [explain how to read a gas meter]
  - ["is there a keyboard shortcut for copying text off the screen?"]
