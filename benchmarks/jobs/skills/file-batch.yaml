version: 1
name: file-batch
description: File everything in an inbox, in steps that depend on each other
steps:
  - move: {folder: "~/Documents/batch/Inbox", to: "~/Documents/batch/Filed"}
    id: moved
  - if: "{moved}"
    steps:
      - copy: {files: "{moved}", to: "~/Documents/batch/Backup"}
        id: backed
      - copy: {files: "{backed}", to: "~/Documents/batch/Staging"}
        id: staged
      - zip: {files: "{staged}", to: "~/Documents/batch/Zips/{now:%Y%m%d-%H%M%S}.zip"}
      - append: {file: "~/Documents/batch/ledger.txt", text: "{item.name}"}
        for_each: "{moved}"
      - rename: {files: "{moved}", prefix: "filed-"}
      - trash: {files: "{staged}"}
