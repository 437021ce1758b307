import { expect, test } from "vitest";
import { z } from "zod";
import { REQUESTS } from "../../../src/core/ipc/contract.ts";

test.each(Object.entries(REQUESTS))("the request %s takes no field that it does not list, and no path", (_, schema) => {
  const described = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  expect(described.additionalProperties).toBe(false);
  expect(Object.keys(described.properties ?? {}).join()).not.toMatch(/path|folder|url/i);
});
