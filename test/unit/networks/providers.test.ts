import { expect, onTestFinished, test, vi } from "vitest";
import { checkProvider } from "../../../src/main/pipeline/networks/check-provider.ts";
import { chooseModels } from "../../../src/main/pipeline/networks/choose-models.ts";
import { Runner } from "../../../src/main/pipeline/networks/runner.ts";
import { openSession, type OpenSession } from "../../../src/main/pipeline/networks/session.ts";

const [model] = (await chooseModels("soresunet")).tumour;

/** A "GPU" that is the real CPU session, with a fault put on its output. */
const faulty =
  (fault: (output: Float32Array) => Float32Array | Promise<Float32Array>): OpenSession =>
  async (each, provider) => {
    const session = await openSession(each, "cpu");
    return provider === "cpu" ? session : { ...session, run: async (...input) => fault(await session.run(...input)) };
  };

const image = Float32Array.from({ length: 4 * 32 * 32 }, (_, i) => Math.sin(i));

test.each([
  ["runs out of memory", () => Promise.reject(new Error("out of memory"))],
  ["returns NaN", (output: Float32Array) => output.fill(NaN)],
])("the CPU finishes the job when a provider %s midway", async (_, fault) => {
  let calls = 0;
  const runner = new Runner(
    "cuda",
    faulty((output) => (++calls === 1 ? output : fault(output))),
  );
  const first = await runner.run(model, image, [1, 4, 32, 32]);
  expect([runner.provider, runner.abandoned]).toEqual(["cuda", undefined]);
  expect(await runner.run(model, image, [1, 4, 32, 32])).toEqual(first);
  expect([runner.provider, runner.abandoned]).toEqual(["cpu", "cuda"]);
});

test("a provider that finds no tumour where the CPU does is not trusted", async () => {
  const verdict = await checkProvider(
    "webgpu",
    [model],
    faulty((output) => output.fill(0)),
  );
  expect(verdict).toMatchObject({ works: false, reason: expect.stringMatching(/differs from the CPU/) });
});

test("a provider that is right but slow, like a software adapter, is not preferred", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const slow = faulty((output) => {
    now += 1000;
    return output;
  });
  const verdict = await checkProvider("webgpu", [model], slow);
  expect(verdict).toMatchObject({ works: true, preferred: false });
});
