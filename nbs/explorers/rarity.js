// Change how rare the positives are: accuracy and precision move, and the ROC curve stays.
import { RATES, chart, counts, curve, output, rates, rocChart, show, slider, start, sum } from "./shared.js";

const root = document.getElementById("rarity-explorer");
const observed = JSON.parse(root.dataset.tally);
const THRESHOLD = 0.3;

const caption = `${output("percent")}% of flights are late, and the threshold stays at ${THRESHOLD}`;
root.innerHTML = `
  ${slider("Percent of flights that are late", caption, 1, 90, 1, 20)}
  <div class="panels"><div class="roc"></div><div class="precision"></div></div>${RATES}`;

function scaled(weights, total) {
  const factor = total / sum(weights);
  return weights.map((weight) => weight * factor);
}

function update() {
  const percent = root.querySelector("input").valueAsNumber;
  const tally = {
    score: observed.score,
    positives: scaled(observed.positives, percent),
    negatives: scaled(observed.negatives, 100 - percent),
  };
  show(root, { percent }, 0);
  show(root, rates(counts(tally, THRESHOLD)), 3);
  root.querySelector(".roc").innerHTML = rocChart(tally, THRESHOLD);
  const marks = curve(tally, THRESHOLD, "recall", "precision");
  const description = "The precision-recall curve, with a dot at the threshold";
  root.querySelector(".precision").innerHTML = chart(description, "Recall", "Precision", marks);
}

start(root, update);
