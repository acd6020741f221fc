// Drag a threshold: the histograms, the confusion matrix, the rates and the ROC point follow.
import { BLUE, ORANGE, RATES, chart, counts, guide, output, rates, rocChart, show, slider, start, sum, term, x, y } from "./shared.js";

const root = document.getElementById("threshold-explorer");
const tally = JSON.parse(root.dataset.tally);

const TERMS = `A flagged flight is a hit (${term("TP", "true-positive")}) or a false alarm (${term("FP", "false-positive")}).
  One that is not flagged is a miss (${term("FN", "false-negative")}) or rightly left alone (${term("TN", "true-negative")}).`;
const NOTICE = "A lower threshold trades misses for false alarms, so recall rises while precision mostly falls. No threshold makes both high.";

root.innerHTML = `
  ${guide(TERMS, NOTICE)}
  ${slider("Threshold", `Flag flights whose score is at least ${output("threshold")}`, 0, 1, 0.01, 0.3)}
  <div class="panels"><div><table>
    <tr><td></td><th>Not flagged</th><th>Flagged</th></tr>
    <tr><th>On time</th><td>TN ${output("tn")}</td><td>FP ${output("fp")}</td></tr>
    <tr><th>Late</th><td>FN ${output("fn")}</td><td>TP ${output("tp")}</td></tr>
  </table></div><div>${RATES}</div></div>
  <div class="panels"><div class="histograms"></div><div class="roc"></div></div>`;
const control = root.querySelector("input");
const histograms = root.querySelector(".histograms");

/** One class's bars, standing on `base`. Flagged bars are solid, and the others pale. */
function bars(weights, base, colour, name, threshold) {
  const tallest = Math.max(...weights);
  const rectangles = tally.score.map((score, i) => {
    const top = y(base + (0.42 * weights[i]) / tallest);
    return `<rect x="${x(score)}" y="${top}" width="2.14" height="${y(base) - top}" fill="${colour}"
      opacity="${score >= threshold ? 1 : 0.3}"/>`;
  });
  const label = `<text x="${x(1)}" y="${y(base + 0.2)}" text-anchor="end">${sum(weights)} ${name}</text>`;
  return rectangles.join("") + label;
}

function update() {
  const threshold = control.valueAsNumber;
  const four = counts(tally, threshold);
  show(root, { threshold }, 2);
  show(root, four, 0);
  show(root, rates(four), 3);
  const marks =
    bars(tally.negatives, 0.52, BLUE, "on time", threshold) +
    bars(tally.positives, 0, ORANGE, "late", threshold) +
    `<path d="M${x(threshold)} ${y(0)}V${y(1)}" stroke="currentColor" stroke-width="2"/>` +
    `<circle cx="${x(threshold)}" cy="${y(1)}" r="6"/>`;
  const description = "Histograms of each class's scores, cut by the threshold";
  histograms.innerHTML = chart(description, "Score", "Flights", marks, []);
  root.querySelector(".roc").innerHTML = rocChart(tally, threshold);
}

let pressed, dragging;

function press(event) {
  histograms.setPointerCapture(event.pointerId);
  [pressed, dragging] = [event, event.pointerType === "mouse"];
  drag(event);
}

function drag(event) {
  if (!histograms.hasPointerCapture(event.pointerId)) return;
  // A finger may only be scrolling past, so it must first move sideways.
  const [across, down] = [event.clientX - pressed.clientX, event.clientY - pressed.clientY].map(Math.abs);
  dragging ||= across > 8 && across > down;
  if (!dragging) return;
  const toChart = histograms.querySelector("svg").getScreenCTM().inverse();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toChart);
  control.value = (point.x - x(0)) / (x(1) - x(0)); // the control rounds and clips it
  update();
}

histograms.addEventListener("pointerdown", press);
histograms.addEventListener("pointermove", drag);
start(root, update);
