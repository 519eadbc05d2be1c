version: 1
name: backup-folder
description: Back up a whole folder as a copy with today's date in its name
examples:
  - back up my documents
  - make a dated backup of the Thesis folder
  - do today's backup
  - keep a snapshot of my Projects folder as it is now
  - 备份我的文档文件夹
params:
  folder: {type: folder, default: Documents}
  to: {type: folder, default: ~/Backups}
steps:
  - dated_copy: {folder: "{folder}", to: "{to}"}
