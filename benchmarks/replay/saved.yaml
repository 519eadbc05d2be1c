# Saved from a run, in which the model says the script. The first of each list of values is the one that is asked for.
- name: submit-expense
  apps: {chromium: expense.html}
  values:
    description: [Train to York, Déjeuner client, Printer paper, "Stamps, 2nd class", 软件许可, First aid course]
    amount: ["86.40", "54", "1200.00", "0.85", "399.99", "75.5"]
  picks:
    category: [Travel, Meals, Stationery, Postage, Software, Training]
  request: submit an expense for {description} of {amount} under {category}
  script: ["set Description := {description}\nset Amount := {amount}\nset Category := {category}\nclick Submit\ndone"]
  wants: {sent: {does: submit, description: "{description}", amount: "{amount}", category: "{category}"}}
  renamed: {label: Amount, to: Mileage}

- name: change-address
  apps: {chromium: delivery.html}
  values:
    street: [14 Quarry Lane, Königstraße 5, "Flat 2, 9 Mill Row", 中山路 88 号, 3 Rue de l'Église, 700 Main St]
    town: [Durham, Stuttgart, Leeds, 南京, Orléans, Salem]
    postcode: [DH1 3LE, "70173", LS1 4AP, "210008", "45000", "01970"]
  request: ship by Express to {street} in {town}, postcode {postcode}, and save the address
  script:
    - "set Street := {street}\nset Town := {town}\nset Postcode := {postcode}\ncheck Express\nclick Save address\ndone"
  wants: {sent: {does: save, street: "{street}", town: "{town}", postcode: "{postcode}", shipping: Express}}
  renamed: {label: Save address, to: Share address, presses: [shipping]}

- name: enrol-student
  apps: {chromium: enrolment.html}
  values:
    student: [Noor Haddad, Åsa Lind, 陈静, Sam O'Shea, Luis Peña, Kit]
    phone: [07700 900461, "+46 70 123 45 67", "13800138000", "0151 4960000", "600123456", "0044"]
    course: [Pottery, Welding 2, 书法, Bookkeeping, Español B1, Life drawing]
  request: enrol {student}, phone {phone}, in {course} with evening classes
  script:
    - "set Student := {student}\nset Phone := {phone}\nclick Next"
    - "set Course := {course}\ncheck Evening classes\nclick Finish\ndone"
  wants: {sent: {does: enrol, student: "{student}", phone: "{phone}", course: "{course}", evening: "true"}}

- name: restock-article
  apps: {chromium: stock.html}
  values:
    quantity: ["250", "40", "6", "1000", "75", "12"]
    supplier: [Inkwell, Papier Müller, Northwind, 文具城, Smith & Sons, Acme]
  picks:
    article: [Black pens, Blue pens, Staplers, Envelopes, Whiteboard markers, Ring binders]
  request: restock {article} with {quantity} from {supplier}
  script:
    - click Restock @ {article}
    - "set Quantity := {quantity}\nset Supplier := {supplier}\nclick Add to list\ndone"
  wants: {sent: {does: restock, row: "{article}", quantity: "{quantity}", supplier: "{supplier}"}}

- name: update-profile
  apps: {chromium: profile.html}
  values:
    job: [Senior Buyer, Chargé de projet, Driver, 工程师, "Head, Sales", Trainee]
    phone: ["4471", "0020", "555", "8100", "12", "3909"]
  request: under Work, make the job title {job} and the phone {phone}, then update
  script: [click Work, "set Job title := {job}\nset Phone := {phone}\nclick Update\ndone"]
  wants: {sent: {does: work, job: "{job}", phone: "{phone}"}}
  renamed: {label: Work, to: Payroll}

- name: invite-member
  apps: {chromium: members.html}
  values:
    email: [odile@mail.example, t.becker@firm.example, wen+pm@mail.example, a@b.example, ZOE@firm.example, kit@uni.example]
    greeting: [Glad to have you, Bienvenue à bord, 欢迎加入, "Hi, see you at 9", Welcome!, 100% your project]
  request: invite {email}, who may edit but not comment, with the greeting "{greeting}"
  script: ["set Email := {email}\ncheck May edit\nuncheck May comment\nset Greeting := {greeting}\nclick Invite\ndone"]
  wants: {sent: {does: invite, email: "{email}", edit: "true", comment: "false", greeting: "{greeting}"}}

- name: register-parcel
  apps: {chromium: parcels.html}
  has_tree: false
  values:
    recipient: [Priya Nair, Tom Becker, Sofía Marín, Wen Zhao, Al Reed, Grace Obi]
    shelf: [D14, A2, "007", Top left, K9, B33]
  request: register a fragile parcel for {recipient} on shelf {shelf}
  script: ["set Recipient := {recipient}\nset Shelf := {shelf}\ncheck Fragile\nclick Register\ndone"]
  wants: {sent: {does: register, recipient: "{recipient}", shelf: "{shelf}", fragile: "true"}}

- name: featherpad-replace
  apps: {featherpad: Documents/essay.txt}
  files: {Documents/essay.txt: "The {old} of the sea.\nAnother {old} at dusk.\n"}
  values:
    old: [colour, sound, smell, grey light, mood, depth]
    new: [color, roar, goût, silver light, 心情, chill]
  request: replace {old} with {new} everywhere and save
  script: [click Replace, "set Find := {old}\nset Replace with := {new}\nclick Replace all\npress ctrl+s\ndone"]
  wants: {files: {Documents/essay.txt: "The {new} of the sea.\nAnother {new} at dusk.\n"}}

- name: galculator-wages
  apps: {galculator: ""}
  values:
    hours: ["38", "12", "7.5", "160", "41", "9"]
    rate: ["21", "15.5", "40", "19", "33", "110"]
    pay: ["798", "186", "300", "3040", "1353", "990"]
  follows: [pay]
  request: work out the pay for {hours} hours at {rate}
  script: ["type {hours}\nclick *\ntype {rate}\nclick =\ndone"]
  wants: {display: "{pay}"}

# A plan of plain skills. Its app is open already, since one that the skill started could not be put under a drift.
- name: mousepad-note
  apps: {mousepad: ""}
  is_planned: true
  values:
    text: [Back at 3pm, Ring the bell, Fermé à midi, 请稍等, "Keys: desk 007", Gone to the bank]
    file: [door.txt, bell.txt, midi.txt, wait.txt, spare keys.txt, bank.txt]
  request: switch to Mousepad, type "{text}" and save it as {file}
  script: ['focus(window="Mousepad"); type(text="{text}"); save(file="{file}")']
  wants: {files: {"{file}": "{text}"}}
