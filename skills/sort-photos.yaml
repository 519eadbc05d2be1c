version: 1
name: sort-photos
description: Sort photos into folders by the date that they were taken
examples:
  - sort my photos by date taken
  - organise my pictures by when they were shot
  - put the photos in Camera into a folder for each month they were taken
  - file my holiday snaps by shooting date
  - 按拍摄日期整理照片
params:
  folder: {type: folder, default: Pictures}
  by: {type: choice, choices: [year, month, day], default: month}
steps:
  - sort_by_date_taken: {folder: "{folder}", kind: photos, by: "{by}"}
