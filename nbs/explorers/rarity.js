// Change how rare the positives are: accuracy and precision move, and the ROC curve stays.
import { RATES, chart, counts, curve, guide, output, rates, rocChart, show, slider, start, sum, term } from "./shared.js";

const root = document.getElementById("rarity-explorer");
const observed = JSON.parse(root.dataset.tally);
const THRESHOLD = 0.3;

const caption = `${output("percent")}% of flights are late, and the threshold stays at ${THRESHOLD}`;
const TERMS = `${term("Precision", "precision")} is the share of flagged flights that are late. ${term("Recall", "recall")} is
  the share of late flights that are flagged, and the ${term("false positive rate", "false-positive-rate")} that of the others.`;
const NOTICE = "As late flights get rare, precision collapses. Recall, the false positive rate and the ROC curve stay as they are.";

root.innerHTML = `
  ${guide(TERMS, NOTICE)}
  ${slider("Percent of flights that are late", caption, 1, 90, 1, 20)}
  ${RATES}<div class="panels"><div class="precision"></div><div class="roc"></div></div>`;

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
