// Reads what inside.py wrote: the acts, variables and tree of a stretch of the trace.
import { actOf, momentOf, stepOf } from "./moments.js";

export class Inside {
  constructor(data) {
    Object.assign(this, data);
    this.history = new Map(data.history);
  }

  covers(moment) {
    return stepOf(moment) - this.first in this.steps;
  }

  // The acts that follow a step.
  acts(step) {
    const acts = this.steps[step - this.first]?.[3] ?? [];
    return acts.flatMap((act, i) => {
      if (!act) return [];
      return { moment: momentOf(step, i + 1), failed: act[1][1] < 0, branch: this.shared[act[0]][2] };
    });
  }

  // What it adds to a step. For an act, that is nearly all.
  describe(moment) {
    if (!this.covers(moment)) return null;
    const [variables, path, box, acts] = this.steps[stepOf(moment) - this.first];
    const [now, before] = this.shared[box];
    const step = { box: now, boxBefore: before, variables: this.all(variables), path: this.path(path) };
    if (!actOf(moment)) return step;
    const act = acts[actOf(moment) - 1];
    return act ? { ...step, ...this.describeAct(act) } : null;
  }

  describeAct([site, [start, end, top, node], sentence, variables, fields, match, path]) {
    const [kind, inside, branch, name] = this.shared[site];
    return {
      ...{ kind, inside, branch, name, start, end, top, node, isAct: true, failed: end < 0 },
      sentence: this.shared[sentence],
      variables: this.all(variables),
      fields: this.all(fields),
      path: this.path(path),
      call: match ? undefined : `${inside}()`,
      pattern: match && this.patterns[match[0]],
      spans: match?.[1].map((span) => span ?? [-1, -1]),
    };
  }

  all(numbers) {
    return numbers.map((number) => this.shared[number]);
  }

  path(packed) {
    if (!packed) return null;
    const [signs, refusal] = this.shared[packed[0]];
    return { signs, refusal, refusedAt: packed[1] };
  }

  // How a node stands: null before it appears, and undefined if nothing happens to it here.
  standing(node, moment) {
    const entries = this.history.get(node);
    const entry = entries?.findLast(([at]) => momentOf(...at) <= moment);
    if (!entry) return entries && null;
    const [at, parent, label, isOpen, isWaiting, isDropped] = entry;
    return { since: momentOf(...at), parent, label, isOpen, isWaiting, isDropped };
  }
}
