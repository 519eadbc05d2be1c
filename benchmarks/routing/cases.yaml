# Model-written. `skills` are added to the shipped ones, each with its description and its parameters' defaults.
skills:
  book-room: {description: Book room, examples: [book room 12 for guest Ana], params: {guest: Ana, room: "12"}}
  log-expense: {description: Add an expense to the claims form, params: {amount: null, merchant: null}}
  new-customer: {description: Register a customer in the CRM, params: {name: null, city: Leeds}}
  clock-in: {description: Clock in on the timesheet portal, params: {}}
# Each request, with the skill and the values that it should get. No skill means that none may be run.
requests:
  - [book room 7 for Imre, book-room, {guest: Imre, room: "7"}]
  - [reserve room 9 for Wen Li, book-room, {guest: Wen Li, room: "9"}]
  - ["I need a booking for Bo, room 21", book-room, {guest: Bo, room: "21"}]
  - [log expense 14.50 at Costa, log-expense, {amount: "14.50", merchant: Costa}]
  - [claim 82 from Trainline as an expense, log-expense, {amount: "82", merchant: Trainline}]
  - [register Odile Marsh from York as a customer, new-customer, {name: Odile Marsh, city: York}]
  - [add Tomas Berg to the CRM, new-customer, {name: Tomas Berg}]
  - [clock me in, clock-in, {}]
  - [punch in on my timesheet, clock-in, {}]
  - [tidy up my downloads, tidy-downloads, {}]
  - [organise my Downloads folder, tidy-downloads, {}]
  - [tidy my downloads by month, tidy-downloads, {by: month}]
  - [make a dated backup of Thesis, backup-folder, {folder: Thesis}]
  - [back up my Thesis folder, backup-folder, {folder: Thesis}]
  - [do I have any duplicate files, find-duplicates, {}]
  - [look for duplicates in Thesis, find-duplicates, {folder: Thesis}]
  - [sort my pictures by the date they were taken, sort-photos, {}]
  - [sort the photos in Camera by date taken, sort-photos, {folder: Camera}]
  - [copy the text on the screen to the clipboard, screen-text, {}]
  - [summarise what I have selected, summarize-selection, {}]
  - [proofread this, proofread-selection, {}]
  - [fix the spelling in the selected text, proofread-selection, {}]
  - [make a report from sales.csv, spreadsheet-report, {file: sales.csv}]
  - [give me the totals and averages in sales.csv by region, spreadsheet-report, {file: sales.csv, by: region}]
  - [整理下载文件夹, tidy-downloads, {folder: 下载}]
  - [帮我查找重复文件, find-duplicates, {}]
  - [tidy my downloads except the PDFs]
  - [delete everything in my downloads]
  - [move sales.csv to Thesis]
  - ["how do I back up my documents?"]
  - [delete the duplicate files]
  - [count the photos in Camera]
