// Draw many test sets: see which intervals for recall cover the truth as rows and positives change.
import { binomial, draw, random } from "./chance.js";
import { BLUE, ORANGE, agree, chart, guide, noun, output, radio, show, slider, start, sum, term, x, y } from "./shared.js";

const root = document.getElementById("coverage-explorer");
const [TRUTH, Z, SETS] = [0.9, 1.959964, 40];
let seed = 1;

const METHODS = {
  textbook(found, n) {
    const share = found / n;
    const half = Z * Math.sqrt((share * (1 - share)) / n);
    return [Math.max(0, share - half), Math.min(1, share + half)];
  },
  wilson(found, n) {
    const centre = (found + Z ** 2 / 2) / (n + Z ** 2);
    const half = (Z * Math.sqrt((found * (n - found)) / n + Z ** 2 / 4)) / (n + Z ** 2);
    return [centre - half, centre + half];
  },
};

const TERMS = `A model finds 90% of all positives: that is its true ${term("recall", "recall")}. Each line is the 95%
  ${term("interval", "confidence-interval")} from one test set. The textbook recipe reaches 1.96
  ${term("standard errors", "standard-error")}, or typical misses, to each side of the measured recall.
  ${term("Wilson's", "wilson-interval")} recipe also allows for a share that is near 0 or 1.`;
const NOTICE = `With 200 positives both recipes come near 95%. Slide down to 1% positives. Many test sets then find all
  10 of them, the textbook interval shrinks to a point, and only 65% cover the truth. Then switch to Wilson's.`;

root.innerHTML = `
  ${guide(TERMS, NOTICE)}
  ${slider("Rows in a test set", `Each test set has ${output("rows")} rows`, 100, 5000, 100, 1000)}
  ${slider("Percent of rows that are positive", `${output("percent")}% are positive: ${output("positives")} ${noun("row")}`, 1, 50, 1, 20)}
  <fieldset><legend>95% interval</legend>
    ${radio("method", "textbook", true, "Textbook")}${radio("method", "wilson", false, "Wilson's")}</fieldset>
  <div class="wide"></div>
  <p aria-live="polite">The model's true recall is ${TRUTH}, the dashed line. Here it is missed by ${output("missed")} of ${SETS}
    intervals (thick and orange). In the long run ${output("coverage")}% cover it.</p>
  <button type="button" class="btn btn-sm btn-primary">Draw new test sets</button>`;

function update() {
  const [rows, percent] = [...root.querySelectorAll('[type="range"]')].map((input) => input.valueAsNumber);
  const positives = (rows * percent) / 100;
  const bounds = (found) => METHODS[root.querySelector(":checked").value](found, positives);
  const covers = (found) => bounds(found)[0] <= TRUTH && TRUTH <= bounds(found)[1];
  const [chances, next] = [binomial(positives, TRUTH), random(seed)];
  const drawn = Array.from({ length: SETS }, () => draw(chances, next));

  const left = Math.floor(10 * Math.min(0.8, ...drawn.map((found) => bounds(found)[0]))) / 10;
  const across = (recall) => x((recall - left) / (1 - left));
  const lines = drawn.map((found, i) => {
    const [low, high] = bounds(found).map(across);
    return `<path d="M${low} ${y((i + 1) / SETS)}H${high}" stroke-linecap="round"
      stroke="${covers(found) ? BLUE : ORANGE}" stroke-width="${covers(found) ? 1.2 : 3.2}"/>`;
  });
  const truth = `<path d="M${across(TRUTH)} ${y(0)}V${y(1)}" stroke="currentColor" stroke-dasharray="3 3"/>`;
  const description = "One interval for each test set, and a line at the true recall";
  root.querySelector(".wide").innerHTML = chart(description, "Recall", "Test sets", lines.join("") + truth, [], [left, 1]);
  show(root, { rows, percent, positives, missed: drawn.filter((found) => !covers(found)).length }, 0);
  agree(root, "row", positives);
  show(root, { coverage: 100 * sum(chances.filter((_, found) => covers(found))) }, 1);
}

root.querySelector("button").addEventListener("click", () => {
  seed += 1;
  update();
});
start(root, update);
