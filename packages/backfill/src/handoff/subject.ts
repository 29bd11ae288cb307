const FILLER = new Set(
  `a about adopt adopted adr all also an and any are as at be been by can choose chose chosen code decide decided
  decision default dependency each every for from has have in into is it its keep must new of on one only or our
  prefer project record select shall should switch switched that the their this to use used using via was we were
  when which will with`.split(/\s+/),
);

/** The words that tell one subject from another, without their plural endings. */
export function termsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}+#]*/gu) ?? [];
  const telling = words.filter((word) => !FILLER.has(word) && !/^\p{L}$/u.test(word));
  return [...new Set(telling.map((word) => word.replace(/(?<=...)(?<!s)s$/, "")))];
}

export interface Subject {
  chosen: string[];
  dropped: string[];
}

const FORMS = [
  /\b(?:replac\w+|swap\w*) (?<dropped>.+?) (?:with|by|for) (?<chosen>.+)/i,
  /\b(?:mov|migrat|switch)\w*(?: .+?)? from (?<dropped>.+?) to (?<chosen>.+)/i,
  /^(?<chosen>.*?)\b(?:instead of|rather than|in place of|over|not|never|no|don['’]t|avoid|drop|remove|reject|stop|without) (?<dropped>.+)/i,
];

/** What a title is for and what it is against: "Use A instead of B" and "Use B instead of A" share every word. */
export function subjectOf(title: string): Subject {
  const claim = title.slice(0, 400).replace(/\b(?:because|since|so that)\b.*/is, "");
  const { chosen = claim, dropped = "" } = FORMS.map((form) => form.exec(claim)?.groups).find(Boolean) ?? {};
  const kept = termsOf(chosen).filter((term) => term !== "do");
  return { chosen: kept, dropped: termsOf(dropped).filter((term) => !kept.includes(term)) };
}
