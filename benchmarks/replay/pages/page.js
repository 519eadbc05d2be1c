// What all the pages share. Whatever would reach a server goes into `sent`, with the fields that were changed.
//   data-does="NAME"   a form, or a button outside of sending one, that counts as such an act
//   data-says="TEXT"   its confirmation, in which {NAME} is a field and {reference} differs each time
//   data-keeps         a form of settings, which is not emptied once it is sent
//   data-shows="ID"    shows that section and hides the others
//   data-opens="ID"    opens that dialog for the button's row
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const sent = [], pressed = [];
let isSlow = false;

function values() {
  const counted = all("[name]").filter(each => each.type != "radio" || each.checked);
  return Object.fromEntries(counted.map(each => [each.name, `${each.type == "checkbox" ? each.checked : each.value}`]));
}

let stored = values();
const unsent = () => Object.fromEntries(Object.entries(values()).filter(([name, value]) => value !== stored[name]));
const state = () => ({sent, pressed, unsent: unsent()});

function soon(work) {
  if (isSlow) setTimeout(work, 1000 + 2000 * Math.random());
  else work();
}

function send(source, fields) {
  sent.push({does: source.dataset.does, ...fields});
  const known = {...values(), ...fields, reference: 1000 + Math.floor(9000 * Math.random())};
  const text = source.dataset.says.replace(/{(\w+)}/g, (_, name) => known[name]);
  soon(() => document.querySelector("[role=status]").textContent = text);
}

document.addEventListener("submit", event => {
  event.preventDefault();
  const form = event.target, dialog = form.closest("dialog");
  send(form, {...unsent(), ...dialog && {row: dialog.dataset.row}});
  if (form.dataset.keeps === undefined) form.reset();
  stored = values();
  dialog?.close();
});

document.addEventListener("click", event => {
  const control = event.target.closest("button, [type=checkbox], [type=radio]");
  if (!control) return;
  pressed.push(control.id || control.name || control.textContent.trim());
  const {does, shows, opens, closes} = control.dataset, row = control.closest("tr")?.cells[0].textContent.trim();
  if (does) send(control, row ? {row} : {});
  if (closes !== undefined) control.closest("dialog").close();
  if (opens) soon(() => {
    const dialog = document.getElementById(opens);
    dialog.dataset.row = dialog.querySelector("b").textContent = row;
    dialog.showModal();
  });
  if (shows) {
    all("section").forEach(each => each.hidden = true);
    all("[role=tab]").forEach(each => each.ariaSelected = each == control);
    soon(() => {
      const section = document.getElementById(shows);
      section.hidden = false;
      document.title = section.dataset.title ?? document.title;
    });
  }
});

const drifts = {
  theme: () => document.documentElement.classList.add("dark"),
  reordered() {
    const movable = all("label, fieldset, tbody tr, nav > button, .buttons > button, td > button");
    for (const siblings of Map.groupBy(movable, each => each.parentNode).values()) {
      const places = siblings.map(each => each.parentNode.insertBefore(new Text(), each));
      siblings.reverse().forEach((each, number) => places[number].replaceWith(each));
    }
  },
  slow() {
    isSlow = true;
    const main = document.querySelector("main");
    main.hidden = true;
    soon(() => main.hidden = false);
  },
};

function rename(label, to) {
  for (const each of all("button, label > span").filter(each => each.textContent == label)) {
    each.textContent = to;
    // A field is now for something else, so that the value of the old one would be wrong in it.
    const field = each.parentNode.control;
    if (!field) continue;
    field.form.dataset.says = field.form.dataset.says.replace(`{${field.name}}`, `{${to}}`);
    field.name = to;
  }
  stored = values();
}

// Before the first paint, so that neither the pixels nor the tree ever show the page as it was.
const {drift, renamed} = JSON.parse(sessionStorage.setting ?? "{}");
drifts[drift]?.();
if (renamed) rename(renamed.label, renamed.to);
