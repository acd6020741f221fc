// Pick a row of the fruit table and a scheme: see which rows it learns from, and the value it gets.
import { agree, guide, noun, output, radio, show, slider, start, sum, term } from "./shared.js";

const root = document.getElementById("scheme-explorer");
const { fruit, label, maySee } = JSON.parse(root.dataset.table);
const NO_HISTORY = 0.5;

const schemes = Object.keys(maySee).map((name, i) => radio("scheme", name, i === 0, name));
const rows = fruit.map((name, i) => radio("row", i, i === 9, `${name}: <b>${label[i]}</b><small></small>`));

const TERMS = `A row gets the mean label of the rows of its fruit that the ${term("scheme", "scheme")} lets it see. The
  ${term("prior", "prior")} is the mean label of all the rows that it sees, of any fruit. ${term("Smoothing", "smoothing")} adds
  imaginary rows with that label, so that a fruit with few rows stays near the prior.`;
const NOTICE = `Only the greedy scheme shades the chosen row itself. Under leave-one-out, go through the rows of one fruit:
  those with label 1 get the lower value, which gives the label away.`;

root.innerHTML = `
  ${guide(TERMS, NOTICE)}
  <fieldset><legend>Scheme</legend>${schemes.join("")}</fieldset>
  <fieldset><legend>Row to encode (fruit: label)</legend><div class="rows">${rows.join("")}</div></fieldset>
  <div class="mt-3">${slider("Smoothing", `Smoothing: ${output("smooth")} imaginary ${noun("row")} at the prior`, 0, 10, 1, 0)}</div>
  <p class="mb-0" aria-live="polite">This row gets ${output("value")}: <span class="why"></span></p>`;

function update() {
  const chosen = (name) => root.querySelector(`[name="${name}"]:checked`).value;
  const row = Number(chosen("row"));
  const visible = maySee[chosen("scheme")][row];
  const smooth = root.querySelector('[type="range"]').valueAsNumber;

  const seen = label.filter((_, i) => visible[i]);
  const own = label.filter((_, i) => visible[i] && fruit[i] === fruit[row]);
  const prior = seen.length ? sum(seen) / seen.length : NO_HISTORY;
  show(root, { smooth }, 0);
  agree(root, "row", smooth);
  show(root, { value: own.length ? (sum(own) + smooth * prior) / (own.length + smooth) : prior }, 3);

  const fraction = `${sum(seen)}/${seen.length}`;
  let why = `(${sum(own)} + ${smooth} × ${fraction}) / (${own.length} + ${smooth}), where ${fraction} is the prior.`;
  if (!own.length) why = `it may see no ${fruit[row]}, so it gets the prior, ${fraction}.`;
  if (!seen.length) why = "it has no history, so it gets a constant.";
  root.querySelector(".why").textContent = why;

  root.querySelectorAll(".rows label").forEach((card, i) => {
    const role = !visible[i] ? "" : fruit[i] === fruit[row] ? "mean" : "prior";
    card.className = role;
    card.querySelector("small").textContent = { "": "not seen", mean: "mean and prior", prior: "prior only" }[role];
  });
}

start(root, update);
