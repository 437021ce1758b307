import { Refusal } from "../../../core/refusal.ts";
import type { Provider } from "../../../core/segmentation.ts";
import type { Model } from "./manifest.ts";
import { openSession, type OpenSession, type Session } from "./session.ts";

/** Runs networks on one provider, and on the CPU from the moment that provider fails. */
export class Runner {
  #provider: Provider;
  #abandoned?: Provider;
  readonly #open: OpenSession;
  readonly #sessions = new Map<Model, Session>();

  constructor(provider: Provider, open = openSession) {
    this.#provider = provider;
    this.#open = open;
  }

  get provider(): Provider {
    return this.#provider;
  }

  /** The provider that failed midway, if one did. */
  get abandoned(): Provider | undefined {
    return this.#abandoned;
  }

  async run(model: Model, image: Float32Array, shape: readonly number[]): Promise<Float32Array> {
    try {
      const session = this.#sessions.get(model) ?? (await this.#open(model, this.#provider));
      this.#sessions.set(model, session);
      const output = await session.run(image, shape);
      // NaN would pass for "no tumour". It spreads through a network, so a sample of the output shows it.
      for (let i = 0; i < output.length; i += 61) {
        if (Number.isNaN(output[i])) throw new Error(`${model.title} gave a result that is not a number.`);
      }
      return output;
    } catch (error) {
      if (this.#provider === "cpu" || error instanceof Refusal) throw error;
      await this.release();
      this.#abandoned = this.#provider;
      this.#provider = "cpu";
      return this.run(model, image, shape);
    }
  }

  /** Frees the working memory of the networks that have run. They load again if they are needed. */
  async release(): Promise<void> {
    const sessions = [...this.#sessions.values()];
    this.#sessions.clear();
    await Promise.allSettled(sessions.map((session) => session.release()));
  }
}
