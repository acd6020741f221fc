// Try many equally good models: the best score rises with their number, and the truth does not.
import { binomial, draw, random } from "./chance.js";
import { BLUE, ORANGE, agree, chart, guide, noun, output, show, slider, start, sum, term, x, y } from "./shared.js";

const root = document.getElementById("winner-explorer");
const [TRUTH, RANGE] = [0.8, [0.64, 0.96]];
let seed = 1;

const TERMS = `Each dot is one model's ${term("accuracy", "accuracy")} on the validation rows, which are
  ${term("held out", "held-out")} from training. The winner is the model with the highest.`;
const NOTICE = `No model is better than another, yet the winner's score climbs as you try more of them. That is the
  ${term("winner's curse", "winners-curse")}. More rows shrink it.`;

root.innerHTML = `
  ${guide(TERMS, NOTICE)}
  ${slider("Models tried", `Try ${output("models")} ${noun("model")}`, 1, 100, 1, 20)}
  ${slider("Validation rows", `Score each on ${output("rows")} rows`, 100, 5000, 100, 200)}
  <div class="wide"></div>
  <p aria-live="polite">Every model's true accuracy is ${TRUTH}, the dashed line, and their mistakes are independent.
    This winner (large and orange) scored ${output("best")}. On average the winner scores ${output("promised")},
    and then delivers ${TRUTH.toFixed(3)} on new rows.</p>
  <button type="button" class="btn btn-sm btn-primary">Draw new rows</button>`;

/** The mean of the best count: it exceeds k unless every model's count is at most k. */
function expectedBest(chances, models) {
  let atMost = 0;
  return sum(chances.map((chance) => 1 - Math.min(1, (atMost += chance)) ** models));
}

function update() {
  const [models, rows] = [...root.querySelectorAll("input")].map((input) => input.valueAsNumber);
  const [chances, next] = [binomial(rows, TRUTH), random(seed)];
  const scores = Array.from({ length: models }, () => draw(chances, next) / rows);
  const best = Math.max(...scores);

  const across = (score) => x(Math.min(1, Math.max(0, (score - RANGE[0]) / (RANGE[1] - RANGE[0]))));
  const dots = scores.map((score, i) => {
    const won = i === scores.indexOf(best);
    return `<circle cx="${across(score)}" cy="${y((i + 1) / (models + 1))}" r="${won ? 5 : 2.5}" fill="${won ? ORANGE : BLUE}"/>`;
  });
  const truth = `<path d="M${across(TRUTH)} ${y(0)}V${y(1)}" stroke="currentColor" stroke-dasharray="3 3"/>`;
  const description = "One dot for each model's score, and a line at the true accuracy";
  root.querySelector(".wide").innerHTML = chart(description, "Validation accuracy", "Models", truth + dots.join(""), [], RANGE);
  show(root, { models, rows }, 0);
  agree(root, "model", models);
  show(root, { best, promised: expectedBest(chances, models) / rows }, 3);
}

root.querySelector("button").addEventListener("click", () => {
  seed += 1;
  update();
});
start(root, update);
