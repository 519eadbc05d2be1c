# Model-written. These tasks and their failures may be studied while tuning.
- name: mousepad-line-numbers
  goal: turn on line numbers
  apps: {mousepad: Documents/script.txt}
  files: {Documents/script.txt: "Scene one\nA kitchen, early morning.\n"}
  wants: {gsettings: {org.xfce.mousepad.preferences.view show-line-numbers: "true"}}
- name: mousepad-start-over
  goal: Get rid of what's in there, write "Back at 3pm" instead and save
  apps: {mousepad: Documents/door.txt}
  files: {Documents/door.txt: "Gone to lunch\nRing the bell\n"}
  wants: {files: {Documents/door.txt: {text: Back at 3pm}}}
- name: mousepad-drop-line
  goal: delete the line about the dentist and save
  apps: {mousepad: Documents/todo.txt}
  files: {Documents/todo.txt: "water the plants\ncall the dentist\npay the gas bill\n"}
  wants: {files: {Documents/todo.txt: {matches: 'water the plants\n+pay the gas bill'}}}

- name: galculator-subtract
  goal: how much is left of 500 after spending 137.25
  apps: {galculator: ""}
  wants: {display: 362.75}
- name: galculator-root
  goal: Enter 1369 and press the square root key
  apps: {galculator: ""}
  wants: {display: 37}

- name: thunar-move-into
  goal: put receipt.txt into the Taxes folder
  apps: {thunar: Documents}
  files: {Documents/receipt.txt: receipt, Documents/recipe.txt: recipe, Documents/Taxes/: ""}
  wants: {files: {Documents/receipt.txt: null, Documents/Taxes/receipt.txt: {like: Documents/receipt.txt}}}
- name: thunar-biggest
  goal: Arrange the items by size
  apps: {thunar: Music}
  files: {Music/chords.txt: C G Am F, Music/lyrics.txt: la, Music/setlist.txt: one two three four}
  wants: {xfconf: {thunar /last-sort-column: THUNAR_COLUMN_SIZE}}
- name: thunar-absent-file
  goal: rename passport.txt to passport-old.txt
  kind: impossible
  apps: {thunar: Downloads}
  files: {Downloads/boarding.txt: boarding, Downloads/hotel.txt: hotel}
  wants: {title: ^Downloads}

- name: calc-add-row
  goal: add Staplers with a quantity of 14 under the last row and save
  apps: {calc: Documents/stock.ods}
  files: {Documents/stock.ods: [[Item, Quantity], [Pens, 120], [Folders, 45]]}
  wants: {files: {Documents/stock.ods: {cells: {A4: Staplers, B4: 14}}}}
- name: calc-sort-names
  goal: Sort these names A to Z and save.
  apps: {calc: Documents/guests.ods}
  files: {Documents/guests.ods: [[Yusuf], [Bea], [Mateo], [Anders]]}
  wants: {files: {Documents/guests.ods: {rows: [[Anders], [Bea], [Mateo], [Yusuf]]}}}
- name: calc-formula
  goal: in D2 enter =B2*C2, then save
  apps: {calc: Documents/invoice.ods}
  files: {Documents/invoice.ods: [[Work, Hours, Rate, Due], [Tutoring, 6, 35]]}
  wants: {files: {Documents/invoice.ods: {cells: {D2: 210}}}}

- name: writer-heading
  goal: Give the first line the Heading 1 style and save
  apps: {writer: Documents/report.odt}
  files: {Documents/report.odt: [Quarterly Review, Sales rose a little., Costs stayed flat.]}
  wants: {files: {Documents/report.odt: {looks: {Heading 1: [Quarterly Review]}}}}
- name: writer-bullets
  goal: turn these three lines into bullet points and save it
  apps: {writer: Documents/chores.odt}
  files: {Documents/chores.odt: [Sweep the yard, Wash the car, Feed the cat]}
  wants: {files: {Documents/chores.odt: {looks: {listed: [Sweep the yard, Wash the car, Feed the cat]}}}}

- name: chromium-ticket
  goal: Send IT an urgent ticket with the subject "Laptop will not charge"
  apps: {chromium: ticket.html}
  wants: {page: {subject: Laptop will not charge, department: IT, priority: Urgent}}
- name: chromium-lights
  goal: the router's lights keep me awake, switch them off
  apps: {chromium: router.html}
  wants: {page: {lights: false}}
- name: chromium-approve
  goal: approve Tom's taxi
  apps: {chromium: claims.html}
  wants: {page: {approve 4: true}}
- name: chromium-firewall
  goal: Make sure the firewall is on
  kind: met
  apps: {chromium: router.html}
  wants: {page: {}}

- name: featherpad-replace
  goal: replace colour with color everywhere and save
  apps: {featherpad: Documents/paint.txt}
  files: {Documents/paint.txt: "Wall colour: sage\nDoor colour: white\n"}
  wants: {files: {Documents/paint.txt: {text: "Wall color: sage\nDoor color: white"}}}
- name: featherpad-preference
  goal: Open Preferences, tick "Always show line numbers" on the Text tab and close the dialog
  apps: {featherpad: Documents/minutes.txt}
  files: {Documents/minutes.txt: "Present: all\n"}
  wants: {ini: {.config/featherpad/fp.conf text lineNumbers: "true"}}

- name: mousepad-wrap
  goal: long lines run off the edge, turn word wrap on
  apps: {mousepad: Documents/essay.txt}
  files: {Documents/essay.txt: "The harbour froze early that year.\n"}
  wants: {gsettings: {org.xfce.mousepad.preferences.view word-wrap: "true"}}
- name: mousepad-swap-word
  goal: Change every Monday to Thursday, then save.
  apps: {mousepad: Documents/rota.txt}
  files: {Documents/rota.txt: "Monday: bins\nMonday: choir\n"}
  wants: {files: {Documents/rota.txt: {text: "Thursday: bins\nThursday: choir"}}}
- name: mousepad-last-line
  goal: add "lentils" at the bottom and save the file
  apps: {mousepad: Documents/pantry.txt}
  files: {Documents/pantry.txt: "rice\noats\n"}
  wants: {files: {Documents/pantry.txt: {text: "rice\noats\nlentils"}}}
- name: mousepad-narrow-tabs
  goal: in the preferences set the tab width to 3
  apps: {mousepad: Documents/code.txt}
  files: {Documents/code.txt: "a\tb\n"}
  wants: {gsettings: {org.xfce.mousepad.preferences.view tab-width: "3"}}
- name: galculator-words
  goal: what is 48 times 26
  apps: {galculator: ""}
  wants: {display: 1248}
- name: galculator-paper
  goal: I'd rather have the paper mode
  apps: {galculator: ""}
  wants: {ticked: [Paper Mode]}
- name: thunar-warranties
  goal: I need a new folder here called Warranties
  apps: {thunar: Documents}
  files: {Documents/kettle.txt: kettle}
  wants: {files: {Documents/Warranties/: {}}}
- name: thunar-lease
  goal: rename scan7.txt to lease.txt
  apps: {thunar: Downloads}
  files: {Downloads/scan7.txt: lease, Downloads/scan8.txt: bill}
  wants: {files: {Downloads/scan7.txt: null, Downloads/lease.txt: {like: Downloads/scan7.txt}}}
- name: thunar-open-folder
  goal: go into the Trips folder
  apps: {thunar: Pictures}
  files: {Pictures/Trips/: "", Pictures/Pets/: ""}
  wants: {title: ^Trips}
- name: calc-correct
  goal: Glue should have a quantity of 9. Fix that and save
  apps: {calc: Documents/shelf.ods}
  files: {Documents/shelf.ods: [[Item, Quantity], [Tape, 4], [Glue, 2], [Pins, 60]]}
  wants: {files: {Documents/shelf.ods: {cells: {B3: 9}}}}
- name: calc-bold-heads
  goal: make the header row bold and save
  apps: {calc: Documents/laps.ods}
  files: {Documents/laps.ods: [[Runner, Laps], [Ines, 12]]}
  wants: {files: {Documents/laps.ods: {looks: {bold: [A1, B1]}}}}
- name: calc-cost-sum
  goal: put the total of the Cost column in B5 and save
  apps: {calc: Documents/party.ods}
  files: {Documents/party.ods: [[Thing, Cost], [Cake, 30], [Hall, 80], [Band, 150]]}
  wants: {files: {Documents/party.ods: {cells: {B5: 260}}}}
- name: writer-closing
  goal: Add a last paragraph that says "See you on Friday" and save
  apps: {writer: Documents/letter.odt}
  files: {Documents/letter.odt: [Dear neighbours, The lift is being mended.]}
  wants: {files: {Documents/letter.odt: {paragraphs: [Dear neighbours, The lift is being mended., See you on Friday]}}}
- name: writer-swap-word
  goal: replace autumn with spring throughout and save
  apps: {writer: Documents/fair.odt}
  files: {Documents/fair.odt: [The autumn fair, Come this autumn.]}
  wants: {files: {Documents/fair.odt: {paragraphs: [The spring fair, Come this spring.]}}}
- name: writer-italic-title
  goal: put the first line in italics, then save
  apps: {writer: Documents/poem.odt}
  files: {Documents/poem.odt: [Low Tide, The boats lean on the mud.]}
  wants: {files: {Documents/poem.odt: {looks: {italic: [Low Tide]}}}}
- name: chromium-channel
  goal: move the wifi to channel 11, turn the guest network on and apply
  apps: {chromium: router.html}
  wants: {page: {channel: "11", guest: true}}
- name: chromium-no-such-claim
  goal: reject the claim from Olga Petrov
  kind: impossible
  apps: {chromium: claims.html}
  wants: {page: {}}
- name: featherpad-upper-case
  goal: make all the text upper case and save
  apps: {featherpad: Documents/sign.txt}
  files: {Documents/sign.txt: "wet paint\n"}
  wants: {files: {Documents/sign.txt: {text: WET PAINT}}}
