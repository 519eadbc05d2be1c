# Model-written. These tasks and their failures may be studied while tuning.
- name: galculator-to-writer
  goal: calculate 365 - 128 in Galculator, type the answer in the LibreOffice Writer document and save it
  apps: {galculator: "", writer: Documents/days.odt}
  files: {Documents/days.odt: []}
  wants: {display: 237, files: {Documents/days.odt: {paragraphs: ["237"]}}}
- name: featherpad-to-chromium
  goal: Copy the name in FeatherPad into Network name on the router page in Chromium and hit Apply
  apps: {featherpad: Documents/wifi.txt, chromium: router.html}
  files: {Documents/wifi.txt: BlueHeron5}
  wants: {page: {network: BlueHeron5}}
- name: chromium-to-calc
  goal: see how much Wen Zhao claimed on the expenses page in Chromium, put it in B2 in LibreOffice Calc and save
  apps: {chromium: claims.html, calc: Documents/training.ods}
  files: {Documents/training.ods: [[Who, Spent], [Wen Zhao]]}
  wants: {page: {}, files: {Documents/training.ods: {cells: {B2: 320}}}}
- name: mousepad-to-featherpad
  goal: copy the address from Mousepad over to FeatherPad and save it there
  apps: {mousepad: Documents/address.txt, featherpad: Documents/label.txt}
  files: {Documents/address.txt: "14 Quarry Lane\nHexham\n", Documents/label.txt: ""}
  wants: {files: {Documents/label.txt: {text: "14 Quarry Lane\nHexham"}}}
- name: mousepad-to-thunar
  goal: Mousepad shows a project name. Make a folder with that name in the Thunar window.
  apps: {mousepad: Desktop/project.txt, thunar: Documents}
  files: {Desktop/project.txt: Larkspur}
  wants: {files: {Documents/Larkspur/: {}}}
