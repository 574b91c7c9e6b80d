// From scores to probabilities: a softmax, whose sharpness is fitted to examples that were held out.

/** The scores that an example got from a model that had not seen it, and its true label. */
export interface Trial {
  readonly scores: Float32Array;
  readonly answer: number;
}

/** About what large sets of examples give. A few trials do not move the sharpness far from it. */
const USUAL_SHARPNESS = 2;
const PULL = 0.25;
const MOST_SHARPNESS = 16;
const HALVINGS = 10;

export function probabilityOf(scores: Float32Array, answer: number, sharpness: number): number {
  let total = 0;
  for (const score of scores) total += Math.exp(sharpness * (score - scores[answer]));
  return 1 / total;
}

/** The sharpness under which the trials' true labels are likeliest. The loss is convex, so halving finds it. */
export function fitSharpness(trials: readonly Trial[]): number {
  let low = 0;
  let high = MOST_SHARPNESS;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    let slope = PULL * (middle - USUAL_SHARPNESS);
    for (const trial of trials) slope += slopeOfLoss(trial, middle);
    if (slope > 0) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

function slopeOfLoss({ scores, answer }: Trial, sharpness: number): number {
  let total = 0;
  let weighted = 0;
  for (let label = 0; label < scores.length; label++) {
    const lead = scores[label] - scores[answer];
    const odds = Math.exp(sharpness * lead);
    total += odds;
    weighted += odds * lead;
  }
  return weighted / total;
}
