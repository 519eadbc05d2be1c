version: 1
name: summarize-selection
description: Summarize the selected text in a few sentences
examples:
  - summarize the selected text
  - give me the gist of what I highlighted
  - tl;dr of this
  - sum up this passage
  - 总结一下选中的文字
params:
  window: {type: text, default: ""}
  copy: {type: flag, default: no}
steps:
  - read_selection: {window: "{window}"}
    id: selected
  - summarize: {text: "{selected}"}
    id: summary
  - set_clipboard: {text: "{summary}"}
    if: "{copy}"
