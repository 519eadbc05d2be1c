version: 1
name: put-away
description: Move a new file out of the inbox
params:
  file: {type: file}
steps:
  - move: {name: "{file}", to: "~/Documents/Away"}
