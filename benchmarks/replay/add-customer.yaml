version: 1
name: add-customer
description: Add a customer to the list
params:
  customer: {type: text}
  account: {type: text}
steps:
  - focus_window: {title: Customer List}
  - fill: {target: {role: field, name: Customer}, text: "{customer}"}
  - fill: {target: {role: field, name: Account}, text: "{account}"}
  - click: {target: {role: button, name: Add}}
    expect: {text: "Added {customer}"}
