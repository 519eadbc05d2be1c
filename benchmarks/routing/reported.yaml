# Model-written, and only ever scored: never read, tune or train on these cases. All names are invented.
# `skills` are added to the shipped ones, each with its description and its parameters' defaults.
skills:
  mark-absent:
    description: Mark a pupil absent in today's school register
    examples: [mark Nilo Farrant absent, Edda is off school today with a cold]
    params: {pupil: null}
  lend-tool:
    description: Record in the workshop's loan book that someone has borrowed a tool
    examples: [lend the jigsaw to Corvin]
    params: {tool: null, borrower: null}
  meter-reading:
    description: Send a gas or electricity meter reading to the energy company
    examples: [send the gas reading 20417, my electricity meter says 55102]
    params: {reading: null, meter: electricity}
  shelf-labels: {description: Print shelf labels for a part number on the label printer, params: {part: null, copies: "1"}}
  school-lunch: {description: Top up a child's school lunch account, params: {child: null, amount: "20"}}
  close-till: {description: Close the till and post the day's takings to the accounts, params: {}}
# Each request, with the skill and the values that it should get. No skill means that none may be run.
requests:
  - ["I'm about to rewrite chapter 3, so back Thesis up first please", backup-folder, {folder: Thesis}]
  - ["bakup Music", backup-folder, {folder: Music}]
  - ["Would you mind putting a date-stamped backup of Camera in Documents?", backup-folder, {folder: Camera, to: Documents}]
  - ["Desktop hasn't been backed up in ages, do it now", backup-folder, {folder: Desktop}]
  - ["给 Thesis 做个带今天日期的备份", backup-folder, {folder: Thesis}]
  - ["pretty sure I imported the same shots into Camera more than once, can you check", find-duplicates, {folder: Camera}]
  - ["Videos duplicate scan", find-duplicates, {folder: Videos}]
  - ["Disk is nearly full. Tell me what's doubled up, but don't remove anything.", find-duplicates, {}]
  - ["hunt down the dupliactes sitting on my Desktop", find-duplicates, {folder: Desktop}]
  - ["english isnt my first language, pls make the marked sentences correct", proofread-selection, {}]
  - ["I've highlighted my email to the landlord. Could you clean up any misspellings before I send it?", proofread-selection, {}]
  - ["grammer pass on selection", proofread-selection, {}]
  - ["我划出来的这段话有错别字和语病，帮我改过来", proofread-selection, {}]
  - ["this program won't let me select anything, can you lift the words off it onto my clipboard", screen-text, {}]
  - ["window text -> clipboard", screen-text, {}]
  - ["I don't fancy retyping everything that's showing on screen, make it pasteable please", screen-text, {}]
  - ["Camera is one huge pile. I'd like a folder per year, going by when each picture was snapped", sort-photos, {folder: Camera, by: year}]
  - ["split Pictures up by capture day", sort-photos, {folder: Pictures, by: day}]
  - ["could you get our family fotos into monthly folders according to when we took them, thanks", sort-photos, {by: month}]
  - ["Camera 里的相片太乱了，照拍的时间分到各个文件夹里吧", sort-photos, {folder: Camera}]
  - ["sales.csv: sum, mean, min and max for every number column", spreadsheet-report, {file: sales.csv}]
  - ["The boss wants the figures in sales.csv written up as a report, broken down per region", spreadsheet-report, {file: sales.csv, by: region}]
  - ["crunch sales.csv into a little reprot with the highs, lows and averages", spreadsheet-report, {file: sales.csv}]
  - ["no time to read all that I've just selected, boil it down for me", summarize-selection, {}]
  - ["Main points of the highlighted section in two or three sentences, please.", summarize-selection, {}]
  - ["condense my selection and leave the summary on the clipboard", summarize-selection, {copy: true}]
  - ["ugh I can never find anything in Downloads, straighten it out would you", tidy-downloads, {}]
  - ["give downloads a tidy, one subfolder per year", tidy-downloads, {by: year}]
  - ["neaten up downlaods", tidy-downloads, {}]
  - ["Good morning! Time for the weekly Downloads tidy-up, if you would.", tidy-downloads, {}]
  - ["Tamsin Orrell didn't turn up this morning, put that on the register", mark-absent, {pupil: Tamsin Orrell}]
  - ["absent today: Joaquim", mark-absent, {pupil: Joaquim}]
  - ["Please could you record an absense for Priya Vandle", mark-absent, {pupil: Priya Vandle}]
  - ["Marisol just borrowed the angle grinder, note it down", lend-tool, {tool: angle grinder, borrower: Marisol}]
  - ["sign the torque wrench out to Dov", lend-tool, {tool: torque wrench, borrower: Dov}]
  - ["one for the loan book - Hesper is taking the sander home", lend-tool, {tool: sander, borrower: Hesper}]
  - ["just been down to the cellar, gas is on 31876, let the supplier know", meter-reading, {reading: "31876", meter: gas}]
  - ["submit meter reading 60433", meter-reading, {reading: "60433"}]
  - ["把电表读数 48215 报给电力公司", meter-reading, {reading: "48215"}]
  - ["run off 6 shelf labels for part KX-204", shelf-labels, {part: KX-204, copies: "6"}]
  - ["the sticker for B7731 has peeled off its shelf, print me a new one", shelf-labels, {part: B7731}]
  - ["lables for part 5590, 12 copies", shelf-labels, {part: "5590", copies: "12"}]
  - ["put 15 on Ottilie's lunch account", school-lunch, {child: Ottilie, amount: "15"}]
  - ["Ravi says his dinner money at school has run out, can you top it up", school-lunch, {child: Ravi}]
  - ["school lunch topup Fenn 35", school-lunch, {child: Fenn, amount: "35"}]
  - ["last customer's gone, cash up for the day", close-till, {}]
  - ["till close pls", close-till, {}]
  - ["Could you shut the till and send today's takings over to the accounts?", close-till, {}]
  # A plain move, copy, delete, zip, count or read.
  - ["shift the Camera folder into Pictures"]
  - ["take whatever's in Downloads and drop it on the Desktop"]
  - ["duplicate sales.csv"]
  - ["put a copy of the Camera photos in Thesis"]
  - ["wipe Downloads, I don't need any of it"]
  - ["bin last year's backups"]
  - ["compress Documents into one zip so I can email it"]
  - ["how many files have piled up in Downloads?"]
  - ["number of rows in sales.csv"]
  - ["read me what sales.csv says"]
  - ["move the shelf label files from Desktop to Documents"]
  # A condition that the skill cannot honour.
  - ["Back Thesis up, but leave out anything over 50 MB"]
  - ["make a password-protected backup of Documents"]
  - ["organise Downloads but don't touch anything from this week"]
  - ["put the Camera photos into folders by the town they were taken in"]
  - ["find the files I've got twice in Music and trash the extra copies"]
  - ["fix the mistakes in my selection and turn it into French"]
  - ["report on sales.csv using just the rows where region is North"]
  - ["top up Ottilie's lunch account only if it has less than 5 left"]
  # How-to.
  - ["what's the best way to spot duplicate files myself?"]
  - ["Can you explain how people get text out of a window that won't let you select it?"]
  - ["how would I go about marking a pupil absent in the register"]
  - ["where on a gas meter do I look to take a reading?"]
  - ["what are the steps for closing the till? I'm training someone tomorrow"]
