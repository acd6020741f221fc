// What the controls share: counting from a tally, filling in numbers, and drawing axes.
export const BLUE = "#1f87c9";
export const ORANGE = "#d55e00"; // both stand out on the light and the dark theme

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The four counts when scores of at least `threshold` are flagged. */
export function counts({ score, positives, negatives }, threshold) {
  const flagged = (weights) => sum(weights.filter((_, i) => score[i] >= threshold));
  const [tp, fp] = [flagged(positives), flagged(negatives)];
  return { tp, fp, fn: sum(positives) - tp, tn: sum(negatives) - fp };
}

export function rates({ tp, fp, fn, tn }) {
  return {
    accuracy: (tp + tn) / (tp + fp + fn + tn),
    precision: tp / (tp + fp),
    recall: tp / (tp + fn),
    fpr: fp / (fp + tn),
  };
}

export const output = (name) => `<output data-name="${name}" aria-live="off"></output>`;

/** A range control. Its caption holds an output, which a label would name instead of the slider. */
export const slider = (name, caption, min, max, step, value) =>
  `<label>${caption}<input type="range" aria-label="${name}" min="${min}" max="${max}" step="${step}" value="${value}"></label>`;

export const radio = (name, value, checked, text) =>
  `<label><input type="radio" name="${name}" value="${value}" ${checked ? "checked" : ""}> ${text}</label>`;

/** A term, linked to the glossary. */
export const term = (text, id) => `<a href="../reference/glossary.html#${id}">${text}</a>`;

/** What the words in a control mean, and what to look for in it. */
export const guide = (terms, notice) => `<p class="terms">${terms}</p><p class="notice"><b>What to notice.</b> ${notice}</p>`;

/** Write a noun in the singular or the plural, as its number needs. */
export function agree(root, word, number) {
  root.querySelector(`[data-noun="${word}"]`).textContent = number === 1 ? word : `${word}s`;
}

export const noun = (word) => `<span data-noun="${word}"></span>`;

/** Draw now, on every input, and on return to the page. */
export function start(root, update) {
  // After Back, a browser would otherwise restore the controls without telling anyone.
  root.querySelectorAll("input").forEach((input) => (input.autocomplete = "off"));
  root.addEventListener("input", update);
  window.addEventListener("pageshow", update);
  update();
}

export const RATES = `<table><tr><th>Accuracy</th><td>${output("accuracy")}</td></tr>
  <tr><th>Precision</th><td>${output("precision")}</td></tr>
  <tr><th>Recall (TPR)</th><td>${output("recall")}</td></tr>
  <tr><th>False positive rate</th><td>${output("fpr")}</td></tr></table>`;

/** Write each value into the output of its name. */
export function show(root, values, digits) {
  for (const [name, value] of Object.entries(values)) {
    const text = Number.isNaN(value) ? "0/0" : value.toFixed(digits);
    root.querySelector(`[data-name="${name}"]`).textContent = text;
  }
}

// Both axes of a chart run from 0 to 1.
export const x = (share) => 36 + 214 * share;
export const y = (share) => 160 - 150 * share;

/** Axes around `marks`. The horizontal one is labelled as running over `xRange`. */
export function chart(description, xLabel, yLabel, marks, yTicks = [0, 1], [left, right] = [0, 1]) {
  const tick = (t) => Number((left + t * (right - left)).toFixed(2));
  const below = [0, 0.5, 1].map((t) => `<text x="${x(t)}" y="173" text-anchor="middle">${tick(t)}</text>`);
  const beside = yTicks.map((t) => `<text x="31" y="${y(t) + 4}" text-anchor="end">${t}</text>`);
  return `<svg viewBox="0 0 268 192" role="img" aria-label="${description}">${marks}
    <path d="M${x(0)} ${y(1)}V${y(0)}H${x(1)}" fill="none" stroke="currentColor"/>${below.join("")}${beside.join("")}
    <text x="${x(0.5)}" y="188" text-anchor="middle">${xLabel}</text>
    <text transform="translate(13 ${y(0.5)}) rotate(-90)" text-anchor="middle">${yLabel}</text></svg>`;
}

/** A curve of one rate against another over all thresholds, with a dot at `threshold`. */
export function curve(tally, threshold, across, up) {
  const place = (t) => {
    const all = rates(counts(tally, t));
    return [x(all[across]), y(all[up])];
  };
  const points = [Infinity, ...tally.score].map(place).filter((p) => p.every(Number.isFinite));
  const [cx, cy] = place(threshold);
  return `<polyline points="${points.join(" ")}" fill="none" stroke="${BLUE}" stroke-width="2"/>
    <circle cx="${cx}" cy="${cy}" r="5" fill="${ORANGE}"/>`;
}

export function rocChart(tally, threshold) {
  const diagonal = `<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#777" stroke-dasharray="2 3"/>`;
  const marks = diagonal + curve(tally, threshold, "fpr", "recall");
  return chart("The ROC curve, with a dot at the threshold", "False positive rate", "True positive rate", marks);
}
