# Shown with the mouse and the keyboard. The first of each list of values is the one that is shown.
- name: book-room
  apps: {chromium: booking.html}
  values:
    guest: [Ana Duarte, Imre Kovács, 王小明, "O'Neil, Pat", Bo, Jean-Luc Ferré]
    room: ["214", "12", "007", "1408", "33", "501"]
    nights: ["3", "2", "14", "7", "10", "5"]
  shown: ["click [name=guest]", "mistype {guest}", key Tab, "type {room}", key Tab, "type {nights}", "click #book"]
  wants: {sent: {does: book, guest: "{guest}", room: "{room}", nights: "{nights}"}}
  renamed: {label: Book, to: Cancel booking}

- name: send-ticket
  apps: {chromium: ticket.html}
  values:
    subject: [The lift is stuck, No heating on floor 2, Tür klemmt, 'Lamp "B" flickers', 空调坏了, Leak under the sink]
  picks:
    department: [Facilities, Payroll, Legal]
  shown:
    - click [name=subject]
    - type {subject}
    - click [name=department]
    - choose {department}
    - click [value=Urgent]
    - "click #send"
  wants: {sent: {does: send, subject: "{subject}", department: "{department}", priority: Urgent}}

- name: set-alerts
  apps: {chromium: alerts.html}
  values:
    email: [mia@books.example, jo@books.example, a.b+shop@mail.example, STOCK@books.example, x@y.example, lee@shop.example]
  shown:
    - "click #alerts-tab"
    - click [name=email]
    - key ctrl+a
    - type {email}
    - click [name=stock]
    - click [name=digest]
    - "click #save"
  wants: {sent: {does: alerts, email: "{email}", stock: "true", digest: "false"}}

- name: approve-claim
  apps: {chromium: claims.html}
  values:
    centre: [CC-410, CC-007, HQ, "0815", Sales/North, CC-999]
    note: [Receipt seen, As agreed, Reçu vérifié, "Late, but fine", 已核对, Last time]
  shown: ["click #approve-4", "click [name=centre]", "type {centre}", key Tab, "type {note}", "click #confirm"]
  wants: {sent: {does: approve, row: Airport taxi, centre: "{centre}", note: "{note}"}}
  renamed: {label: Approve, to: Escalate}

- name: file-inspection
  apps: {chromium: inspection.html}
  values:
    plate: [KX19 ABD, LM70 TRE, B-MW 2041, 京A12345, YT08 OOO, AB12 CDE]
    mileage: ["48210", "102", "77031", "150000", "9", "63118"]
  shown:
    - click [name=plate]
    - type {plate}
    - "scroll #file"
    - click [name=mileage]
    - mistype {mileage}
    - "click #file"
  wants: {sent: {does: file, plate: "{plate}", mileage: "{mileage}"}}

- name: add-task
  apps: {chromium: tasks.html}
  values:
    task: [Water the plants, Order toner, Réserver la salle, Call 0800 123, 更新网站, Fix the <b> tag]
    owner: [Sofia, Tom, Zoë, Wen, Priya, Al]
  shown: ["click [name=task]", "type {task}", "click [name=owner]", "type {owner}", "click #add"]
  wants: {sent: {does: add, task: "{task}", owner: "{owner}"}}

- name: check-in-visitor
  apps: {chromium: visitors.html}
  has_tree: false
  values:
    visitor: [Helen Park, Omar Said, René Faure, Li Na, Tom Becker, Grace Obi]
    company: [Northwind, Acme Ltd, Blue Heron, Smith & Sons, Studio 54, Larkspur]
  shown: ["click [name=visitor]", "type {visitor}", key Tab, "type {company}", "click #arrive"]
  wants: {sent: {does: arrive, visitor: "{visitor}", company: "{company}"}}

- name: mousepad-replace
  apps: {mousepad: Documents/rota.txt}
  files: {Documents/rota.txt: "Bins go out on {old}.\nThe cleaner comes on {old} too.\n"}
  values:
    old: [Monday, Friday, Sunday, market day, Tuesday, the 1st]
    new: [Thursday, Saturday, Mañana, pay day, 星期三, the 15th]
  shown:
    - key ctrl+r
    - type {old}
    - "click combo box: Replace with:"
    - type {new}
    - "click check box: Replace all in:"
    - "click push button: Replace All"
    - "click push button: Close"
    - key ctrl+s
  wants: {files: {Documents/rota.txt: "Bins go out on {new}.\nThe cleaner comes on {new} too.\n"}}

- name: thunar-folder
  apps: {thunar: Documents}
  files: {Documents/receipt.txt: receipt, Documents/Taxes/: ""}
  values:
    folder: [Larkspur, Invoices 2026, Café, 照片, "007", old-drafts]
  shown: ["click menu: File", "click menu item: Create Folder...", "mistype {folder}", "click push button: Create"]
  wants: {files: {"Documents/{folder}/": ""}}

- name: sum-to-mousepad
  apps: {galculator: "", mousepad: Documents/total.txt}
  files: {Documents/total.txt: ""}
  values:
    first: ["365", "1200", "48", "99.5", "7", "830"]
    second: ["128", "34", "52", "0.25", "6000", "171"]
    total: ["493", "1234", "100", "99.75", "6007", "1001"]
  follows: [total]
  shown:
    - type {first}
    - "click toggle button: +"
    - type {second}
    - "click toggle button: ="
    - key ctrl+c
    - "click text: @mousepad"
    - key ctrl+v
    - key ctrl+s
  wants: {display: "{total}", files: {Documents/total.txt: "{total}"}}
