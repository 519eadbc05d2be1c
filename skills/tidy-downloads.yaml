version: 1
name: tidy-downloads
description: Tidy the Downloads folder into subfolders, leaving unfinished downloads alone
examples:
  - tidy my downloads
  - clean up the Downloads folder
  - my downloads are a mess, organise them
  - put my downloaded files in order
  - 整理一下下载文件夹
params:
  folder: {type: folder, default: Downloads}
  by: {type: choice, choices: [type, extension, month, year], default: type}
steps:
  - finished_files: {folder: "{folder}"}
    id: finished
  - sort: {files: "{finished}", by: "{by}"}
    if: "{finished}"
