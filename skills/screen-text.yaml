version: 1
name: screen-text
description: Copy the text that a window shows to the clipboard
examples:
  - copy the text on my screen
  - grab all the text in this window
  - put what the error dialog says on the clipboard
  - OCR this window so I can paste it
  - 把窗口里的文字复制到剪贴板
params:
  window: {type: text, default: ""}
steps:
  - read_screen: {window: "{window}"}
    id: shown
  - set_clipboard: {text: "{shown}"}
    if: "{shown}"
