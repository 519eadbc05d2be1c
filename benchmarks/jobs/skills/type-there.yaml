version: 1
name: type-there
description: Type a word into Mousepad
steps:
  - type: {text: timed, window: Mousepad}
