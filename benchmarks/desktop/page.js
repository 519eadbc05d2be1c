// What all the pages share. A named control counts at once, or, inside a form, when the form is sent.
//   data-does="NAME"   a button whose press counts as {NAME: true}; with data-removes, its row goes
//   data-tab="ID"      shows that section and hides the others
//   data-filters       a search box for the rows of the table
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function values(controls) {
  const counted = controls.filter(each => each.name && (each.type != "radio" || each.checked));
  return Object.fromEntries(counted.map(each => [each.name, each.type == "checkbox" ? each.checked : each.value]));
}

const controls = all("input, select, textarea");
const atFirst = values(controls);
const kept = {...atFirst};

function outcome() {
  const now = {...kept, ...values(controls.filter(each => !each.form))};
  const changes = Object.fromEntries(Object.entries(now).filter(([name, value]) => value !== atFirst[name]));
  const unsent = Object.entries(values(controls)).some(([name, value]) => value !== now[name]);
  return unsent ? {...changes, unsent} : changes;
}

function say(text) {
  document.querySelector("[role=status]").textContent = text;
}

document.addEventListener("submit", event => {
  event.preventDefault();
  Object.assign(kept, values([...event.target.elements]));
  say(event.target.dataset.says);
});

document.addEventListener("click", ({target}) => {
  const {does, says, removes, tab} = target.dataset;
  if (does) kept[does] = true;
  if (says && target.tagName == "BUTTON") say(says);
  if (removes !== undefined) target.closest("tr").remove();
  if (tab) {
    all("section").forEach(each => each.hidden = each.id != tab);
    all("[data-tab]").forEach(each => each.ariaSelected = each == target);
  }
});

document.querySelector("[data-filters]")?.addEventListener("input", ({target}) => {
  all("tbody tr").forEach(row => row.hidden = !row.textContent.toLowerCase().includes(target.value.toLowerCase()));
});
