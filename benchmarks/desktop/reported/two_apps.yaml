# Model-written. For the reported figure only: whoever tunes the agent reads neither these tasks nor their failures.
- name: galculator-to-mousepad
  goal: Work out 37 * 24 in Galculator, then type the result into the open Mousepad file and save it
  apps: {galculator: "", mousepad: Documents/tiles.txt}
  files: {Documents/tiles.txt: ""}
  wants: {display: 888, files: {Documents/tiles.txt: {text: "888"}}}
- name: mousepad-to-writer
  goal: copy all the text in Mousepad, paste it into the empty LibreOffice Writer document and save that
  apps: {mousepad: Documents/draft.txt, writer: Documents/notice.odt}
  files: {Documents/draft.txt: The pool is closed for cleaning until noon., Documents/notice.odt: []}
  wants: {files: {Documents/notice.odt: {paragraphs: [The pool is closed for cleaning until noon.]}}}
- name: mousepad-to-chromium
  goal: The voucher code is in Mousepad. Put it in the Corner Shop Basket page in Chromium and update the basket.
  apps: {mousepad: Documents/voucher.txt, chromium: basket.html}
  files: {Documents/voucher.txt: MAPLE-7731}
  wants: {page: {voucher: MAPLE-7731}}
- name: chromium-to-featherpad
  goal: get the tracking number from the parcel page in Chromium, write it in the FeatherPad note and save
  apps: {chromium: parcel.html, featherpad: Documents/delivery.txt}
  files: {Documents/delivery.txt: ""}
  wants: {page: {}, files: {Documents/delivery.txt: {matches: '[^\n]{0,20}ZX48210937'}}}
- name: galculator-to-calc
  goal: do 1260 / 12 in Galculator and put the answer in B3 of the LibreOffice Calc sheet, then save
  apps: {galculator: "", calc: Documents/insurance.ods}
  files: {Documents/insurance.ods: [[Period, Cost], [Year, 1260], [Month]]}
  wants: {display: 105, files: {Documents/insurance.ods: {cells: {B3: 105}}}}
- name: thunar-and-mousepad
  goal: In Thunar create a folder named Poems, then in Mousepad save the text as rain.txt in Documents/Poems
  apps: {thunar: Documents, mousepad: Desktop/scrap.txt}
  files: {Desktop/scrap.txt: "Rain on the roof all night.\n"}
  wants: {files: {Documents/Poems/rain.txt: {text: Rain on the roof all night.}}}
- name: chromium-and-mousepad
  goal: renew Middlemarch on the library page in Chromium, then type "renewed Middlemarch" in Mousepad and save
  apps: {chromium: loans.html, mousepad: Documents/errands.txt}
  files: {Documents/errands.txt: ""}
  wants: {page: {renew 2: true}, files: {Documents/errands.txt: {text: renewed Middlemarch}}}
- name: calc-to-chromium
  goal: Look up the gate code in LibreOffice Calc and send it to the driver on the Parcel Tracking page in Chromium
  apps: {calc: Documents/codes.ods, chromium: parcel.html}
  files: {Documents/codes.ods: [[What, Code], [Bike lock, 2208], [Gate, 6415], [Shed, 9034]]}
  wants: {page: {gate: "6415"}}
- name: featherpad-to-galculator
  goal: add up the two amounts from the FeatherPad note in Galculator
  apps: {featherpad: Documents/owed.txt, galculator: ""}
  files: {Documents/owed.txt: "paint 64\nbrushes 19\n"}
  wants: {display: 83}
- name: writer-and-thunar
  goal: Make all the text italic in LibreOffice Writer and save, then show hidden files in Thunar.
  apps: {writer: Documents/verse.odt, thunar: Downloads}
  files: {Documents/verse.odt: [The tide comes in., The tide goes out.], Downloads/chart.txt: chart}
  wants:
    xfconf: {thunar /last-show-hidden: "true"}
    files: {Documents/verse.odt: {looks: {italic: [The tide comes in., The tide goes out.]}}}
