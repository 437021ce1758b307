import fc from "fast-check";
import { expect, test } from "vitest";
import { EventQueue } from "../../../src/core/cases/event-queue.ts";
import type { CaseEvent } from "../../../src/core/cases/event.ts";

const typed = (text: string): CaseEvent => ({
  kind: "decided",
  decisions: { wording: { findings: { text, figures: "" } } },
});
const MEASURED: CaseEvent = { kind: "decided", decisions: { measuring: { method: "whole" } } };

test("a thousand keys become one event", () => {
  const queue = new EventQueue();
  for (let n = 1; n <= 1000; n++) queue.add(typed("a".repeat(n)));
  expect(queue.isOnlyTyping).toBe(true);
  expect(queue.offer()).toEqual([typed("a".repeat(1000))]);
});

/** The decisions as they stand at each other event, and at the end. */
function outcomeOf(events: CaseEvent[]) {
  let decisions = {};
  const atChecks = events.flatMap((event) => {
    if (event.kind !== "decided") return [decisions];
    decisions = { ...decisions, ...event.decisions };
    return [];
  });
  return [...atChecks, decisions];
}

test("whatever fails, nothing is lost, and what was offered is offered again unchanged", () => {
  const event = fc.oneof(fc.string().map(typed), fc.constantFrom<CaseEvent>(MEASURED, { kind: "checked" }));
  const moves = fc.array(fc.oneof(event, fc.constantFrom("offer", "confirm")), { maxLength: 60 });
  fc.assert(
    fc.property(moves, (all) => {
      const queue = new EventQueue();
      const saved: CaseEvent[] = [];
      let offered: CaseEvent[] = [];
      for (const move of [...all, ...Array(9).fill(["offer", "confirm"]).flat()]) {
        if (move === "offer") {
          const next = queue.offer();
          expect(next.slice(0, offered.length)).toEqual(offered);
          offered = structuredClone(next);
        } else if (move === "confirm") {
          queue.confirm();
          saved.push(...offered.splice(0));
        } else queue.add(move);
      }
      expect(queue.isEmpty).toBe(true);
      expect(outcomeOf(saved)).toEqual(outcomeOf(all.filter((move) => typeof move !== "string")));
    }),
    { seed: 5 },
  );
});
