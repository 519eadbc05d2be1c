version: 1
name: spreadsheet-report
description: Write a report on a spreadsheet, with the total, mean, least and most of each numeric column
examples:
  - make a report from sales.xlsx
  - total up the columns of expenses.csv
  - give me the totals and averages in orders.csv by region
  - summary statistics for this spreadsheet
  - 给这个表格做一份统计报告
params:
  file: {type: file}
  by: {type: text, default: ""}
  to: {type: text, default: ""}
  decimal: {type: choice, choices: [auto, point, comma], default: auto}
  sheet: {type: text, default: ""}
steps:
  - report_table: {file: "{file}", by: "{by}", to: "{to}", decimal: "{decimal}", sheet: "{sheet}"}
