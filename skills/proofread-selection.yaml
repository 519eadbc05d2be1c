version: 1
name: proofread-selection
description: Correct the spelling and grammar of the selected text, in place
examples:
  - proofread the selected text
  - fix the typos in what I highlighted
  - correct my spelling and grammar here
  - check this paragraph for mistakes
  - 校对选中的文字
params:
  window: {type: text, default: ""}
steps:
  - read_selection: {window: "{window}"}
    id: selected
  - proofread: {text: "{selected}"}
    id: corrected
  - replace_selection: {old: "{selected}", new: "{corrected}", window: "{window}"}
    if: "{corrected}"
