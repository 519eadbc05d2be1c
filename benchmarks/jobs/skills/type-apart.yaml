version: 1
name: type-apart
description: Start Mousepad, type a word and save it
steps:
  - open: {target: mousepad}
  - type: {text: apart, window: Mousepad}
  - save: {file: "~/Documents/apart.txt", window: Mousepad}
