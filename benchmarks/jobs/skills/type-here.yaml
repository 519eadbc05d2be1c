version: 1
name: type-here
description: Type a word into the window in front
steps:
  - type: {text: called}
