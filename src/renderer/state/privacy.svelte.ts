/** `isHiding` is the switch that hides identities on the screen, for teaching. */
export const privacy = $state({ isHiding: false });

/** For all that the screen shows of a name, ID, date, institution, description or path. */
export const veil = (text: string, standIn = "Hidden"): string => (privacy.isHiding && text ? standIn : text);

/** For a sentence that may quote such details, as errors and notes do. */
export const veilWithin = (sentence: string): string =>
  privacy.isHiding ? sentence.replace(/\S*[\\/].*/g, "[hidden]") : sentence;
