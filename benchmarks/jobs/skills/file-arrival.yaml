version: 1
name: file-arrival
description: File one new file, in steps that depend on each other
params:
  file: {type: file}
steps:
  - move: {name: "{file}", to: "~/Documents/arrival/Filed"}
    id: moved
  - if: "{moved}"
    steps:
      - copy: {files: "{moved}", to: "~/Documents/arrival/Backup"}
        id: backed
      - copy: {files: "{backed}", to: "~/Documents/arrival/Staging"}
        id: staged
      - zip: {files: "{staged}", to: "~/Documents/arrival/Zips/{now:%Y%m%d-%H%M%S}.zip"}
      - append: {file: "~/Documents/arrival/ledger.txt", text: "{item.name}"}
        for_each: "{moved}"
      - rename: {files: "{moved}", prefix: "filed-"}
      - trash: {files: "{staged}"}
