// A moment is a step's index or, for one of the builder's acts, a little after that of its step.
// So moments compare as numbers. They are written "86" and "86.3", the third act of step 86.

const TICK = 2 ** -24;

export const momentOf = (step, act = 0) => step + act * TICK;
export const stepOf = Math.trunc;
export const actOf = (moment) => (moment % 1) / TICK;
export const endOf = (moment) => momentOf(stepOf(moment) + 1, -1);

export function writeMoment(moment) {
  return actOf(moment) ? `${stepOf(moment)}.${actOf(moment)}` : `${moment}`;
}

export function readMoment(text) {
  return /^\d+(\.\d{1,7})?$/.test(text) ? momentOf(...text.split(".").map(Number)) : undefined;
}
