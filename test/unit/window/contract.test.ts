import { expect, test } from "vitest";
import { z } from "zod";
import { REQUESTS } from "../../../src/core/ipc/contract.ts";

test.each(Object.entries(REQUESTS))("the request %s takes no field that it does not list, and no path", (_, schema) => {
  const described = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  expect(described.additionalProperties).toBe(false);
  expect(Object.keys(described.properties ?? {}).join()).not.toMatch(/path|folder|url/i);
});

test.each(Object.entries(REQUESTS))("each text and list of the request %s has a greatest length", (_, schema) => {
  const unbounded: unknown[] = [];
  JSON.stringify(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), (key, part) => {
    const isText = part?.type === "string" && !part.enum && !part.const;
    const isList = part?.type === "array" && !part.prefixItems;
    if ((isText && !part.maxLength) || (isList && !part.maxItems)) unbounded.push(key);
    // What an event holds is bounded by the stored format alone.
    return key === "events" ? undefined : part;
  });
  expect(unbounded).toEqual([]);
});
