version: 1
name: log-line
description: Add a line to a log
params:
  log: {type: text}
steps:
  - append: {file: "~/Documents/{log}.txt", text: ran}
