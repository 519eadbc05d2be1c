version: 1
name: find-duplicates
description: List duplicate files and the space that they waste, changing nothing
examples:
  - find duplicate files
  - are there any duplicates in Pictures?
  - which files do I have twice
  - how much space do identical copies take up in Downloads
  - 查找重复的文件
params:
  folder: {type: folder, default: "~"}
steps:
  - duplicates: {folder: "{folder}", subfolders: yes}
