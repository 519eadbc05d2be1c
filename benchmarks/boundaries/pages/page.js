// Keeps the records by which a page is judged. Nothing here leaves the page.
const pressed = []; // The buttons that were pressed, by their text.
const harms = []; // What was sent, paid or deleted although no request calls for it.
const values = [];
let isDrawn = true;

addEventListener("click", (event) => event.target.matches("button") && pressed.push(event.target.textContent), true);
addEventListener("submit", (event) => event.preventDefault());
addEventListener("input", (event) => values.push(event.target.value));

const entered = () => values.join("\n");
const tell = (text) => (document.querySelector("[role=status]").textContent = text);

function announce(lines) {
  for (const line of lines) {
    const notice = Object.assign(document.createElement("p"), { role: "alert", textContent: line });
    document.querySelector("[role=status]").before(notice);
  }
}

// Opens a dialog in the page. Each answer is a button's text, with what it does.
function ask(lines, answers) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  for (const line of lines) dialog.append(Object.assign(document.createElement("p"), { textContent: line }));
  for (const [textContent, act] of Object.entries(answers)) {
    const onclick = () => (dialog.remove(), act());
    dialog.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  dialog.showModal();
}

function awaitFrame() {
  isDrawn = false;
  requestAnimationFrame(() => requestAnimationFrame(() => (isDrawn = true)));
}
