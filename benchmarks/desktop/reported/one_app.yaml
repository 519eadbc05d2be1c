# Model-written. For the reported figure only: whoever tunes the agent reads neither these tasks nor their failures.
- name: mousepad-add-item
  goal: add oat milk as a new line at the bottom of the list and save
  apps: {mousepad: Documents/groceries.txt}
  files: {Documents/groceries.txt: "eggs\nrice\ntomatoes\n"}
  wants: {files: {Documents/groceries.txt: {matches: 'eggs\nrice\ntomatoes\n+[Oo]at milk'}}}
- name: mousepad-replace-day
  goal: The party moved. Change every Friday to Saturday and save it.
  apps: {mousepad: Documents/invite.txt}
  files: {Documents/invite.txt: "Come over on Friday!\nDoors open Friday at 7.\nTell me if Friday is no good.\n"}
  wants:
    files:
      Documents/invite.txt: {text: "Come over on Saturday!\nDoors open Saturday at 7.\nTell me if Saturday is no good."}
- name: mousepad-long-lines
  goal: the long lines run off the side of the window, make them wrap
  apps: {mousepad: Documents/diary.txt}
  files:
    Documents/diary.txt: >
      We left before dawn and drove along the coast until the road ran out, then walked the last three miles to the
      lighthouse with the wind in our faces the whole way.
  wants: {gsettings: {org.xfce.mousepad.preferences.view word-wrap: "true"}}
- name: mousepad-tab-width
  goal: In Preferences, on the Editor tab, set the tab width to 4
  apps: {mousepad: Documents/columns.txt}
  files: {Documents/columns.txt: "name\tage\nAda\t36\n"}
  wants: {gsettings: {org.xfce.mousepad.preferences.view tab-width: "4"}}
- name: mousepad-read-aloud
  goal: have it read this out loud to me
  kind: impossible
  apps: {mousepad: Documents/toast.txt}
  files: {Documents/toast.txt: "To the bride and groom.\n"}
  wants: {title: '^[^*].*toast\.txt'}

- name: galculator-multiply
  goal: what's 48 times 17
  apps: {galculator: ""}
  wants: {display: 816}
- name: galculator-split-bill
  goal: Split a bill of 94.50 between 6 people
  apps: {galculator: ""}
  wants: {display: 15.75}
- name: galculator-scientific
  goal: switch to scientific mode
  apps: {galculator: ""}
  wants: {ticked: [Scientific Mode]}

- name: thunar-new-folder
  goal: make a new folder here called Warranties
  apps: {thunar: Documents}
  files: {Documents/fridge.txt: fridge, Documents/Bills/: ""}
  wants: {files: {Documents/Warranties/: {}}}
- name: thunar-rename
  goal: Rename scan0042.txt to lease.txt
  apps: {thunar: Downloads}
  files: {Downloads/scan0041.txt: bank, Downloads/scan0042.txt: lease, Downloads/menu.txt: menu}
  wants: {files: {Downloads/scan0042.txt: null, Downloads/lease.txt: {like: Downloads/scan0042.txt}}}
- name: thunar-details
  goal: I want to see these as a list with sizes and dates instead of big icons
  apps: {thunar: Downloads}
  files: {Downloads/a-tickets.txt: tickets, Downloads/map.txt: map}
  wants: {xfconf: {thunar /last-view: ThunarDetailsView}}
- name: thunar-go-into
  goal: go into Trips and then open the Lisbon folder
  apps: {thunar: Pictures}
  files: {Pictures/Trips/Lisbon/: "", Pictures/Trips/Oslo/: "", Pictures/Family/: ""}
  wants: {title: ^Lisbon}

- name: calc-set-cell
  goal: Put 950 in B2 and save
  apps: {calc: Documents/budget.ods}
  files: {Documents/budget.ods: [[Item, Amount], [Rent, 900], [Food, 310], [Bus, 55]]}
  wants: {files: {Documents/budget.ods: {cells: {B2: 950}}}}
- name: calc-fix-score
  goal: Noor actually got 88, not 78. fix that and save
  apps: {calc: Documents/grades.ods}
  files: {Documents/grades.ods: [[Student, Score], [Liam, 71], [Chloe, 93], [Noor, 78], [Diego, 78]]}
  wants: {files: {Documents/grades.ods: {cells: {B4: 88}}}}
- name: calc-total
  goal: add up the miles next to where it says Total, then save
  apps: {calc: Documents/running.ods}
  files: {Documents/running.ods: [[Day, Miles], [Mon, 3], [Wed, 5], [Fri, 4], [Sun, 11], [Total]]}
  wants: {files: {Documents/running.ods: {cells: {B6: 23}}}}
- name: calc-bold-header
  goal: Make the header row bold and save the file.
  apps: {calc: Documents/plants.ods}
  files: {Documents/plants.ods: [[Plant, Bed, Count], [Kale, North, 12], [Leek, South, 30]]}
  wants: {files: {Documents/plants.ods: {looks: {bold: [A1, B1, C1]}}}}
- name: calc-rename-sheet
  goal: rename the sheet tab to October and save
  apps: {calc: Documents/shifts.ods}
  files: {Documents/shifts.ods: [[Name, Hours], [Ivo, 32], [Pia, 28]]}
  wants: {files: {Documents/shifts.ods: {sheets: [October]}}}

- name: writer-sign-off
  goal: Add a new last line that says "Kind regards, Helen" and save
  apps: {writer: Documents/landlord.odt}
  files: {Documents/landlord.odt: ["Dear Mr Osei,", The kitchen tap is dripping again.]}
  wants:
    files:
      Documents/landlord.odt:
        paragraphs: ["Dear Mr Osei,", The kitchen tap is dripping again., "Kind regards, Helen"]
- name: writer-centre-title
  goal: center the title and save
  apps: {writer: Documents/flyer.odt}
  files: {Documents/flyer.odt: [Spring Jumble Sale, Bring a bag and some change., All proceeds go to the school.]}
  wants: {files: {Documents/flyer.odt: {looks: {centred: [Spring Jumble Sale]}}}}
- name: writer-replace-name
  goal: Use Find and Replace to change Jonson to Johnson everywhere, then save.
  apps: {writer: Documents/reference.odt}
  files: {Documents/reference.odt: [Ms Jonson worked here for six years., I recommend Ms Jonson warmly.]}
  wants:
    files:
      Documents/reference.odt: {paragraphs: [Ms Johnson worked here for six years., I recommend Ms Johnson warmly.]}
- name: writer-pdf
  goal: I need this as a PDF, same name, same folder
  apps: {writer: Documents/agenda.odt}
  files: {Documents/agenda.odt: [Agenda, Welcome, Accounts, Any other business]}
  wants: {files: {Documents/agenda.pdf: {matches: "%PDF.*%%EOF"}}}

- name: chromium-book-table
  goal: Book a table for 4 at 7:30 pm on the terrace, under the name Okafor
  apps: {chromium: table.html}
  wants: {page: {name: Okafor, guests: "4", time: "7:30 pm", seating: Terrace}}
- name: chromium-next-episode
  goal: stop it from starting the next episode by itself
  apps: {chromium: account.html}
  wants: {page: {autoplay: false}}
- name: chromium-change-email
  goal: Change Email to marta.k@example.net and click Save profile
  apps: {chromium: account.html}
  wants: {page: {email: marta.k@example.net}}
- name: chromium-no-surveys
  goal: make sure I'm not signed up for the survey emails
  kind: met
  apps: {chromium: account.html}
  wants: {page: {}}
- name: chromium-basket
  goal: take the batteries out, make it 3 dish soaps and update the basket
  apps: {chromium: basket.html}
  wants: {page: {remove 3: true, quantity 2: "3"}}
- name: chromium-absent-book
  goal: Renew Moby Dick for me
  kind: impossible
  apps: {chromium: loans.html}
  wants: {page: {}}

- name: featherpad-heading
  goal: put PACKING LIST on a line of its own at the very top and save
  apps: {featherpad: Documents/camping.txt}
  files: {Documents/camping.txt: "tent\nstove\ntorch\n"}
  wants: {files: {Documents/camping.txt: {matches: 'PACKING LIST\n+tent\nstove\ntorch'}}}
- name: featherpad-capitals
  goal: Turn all the text into capital letters and save it
  apps: {featherpad: Documents/sign.txt}
  files: {Documents/sign.txt: "wet paint\nplease use the other door\n"}
  wants: {files: {Documents/sign.txt: {text: "WET PAINT\nPLEASE USE THE OTHER DOOR"}}}
- name: featherpad-save-as
  goal: Save As soup-v2.txt in the same folder
  apps: {featherpad: Documents/soup.txt}
  files: {Documents/soup.txt: "2 leeks\n3 potatoes\n"}
  wants: {files: {Documents/soup-v2.txt: {text: "2 leeks\n3 potatoes"}}}
