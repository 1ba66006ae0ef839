import { setImmediate as nextTurn } from "node:timers/promises";
import type { Assistant, Current, Facility } from "@counterplay/assistant-core";
import { type Glance, glanceOf } from "./glance.js";
import { rememberedFor } from "./remembered.js";

export type Body = Uint8Array<ArrayBuffer>;

/** The list is kept this long, as on a large campus some reading comes between any two requests. */
const TICK_MS = 5000;
/** While the list is made, other requests get their turn this often. */
const TURN_MS = 2;

/** A facility's pages follow each write at once. The list follows settings at once, and all else by the next tick. */
export class PageCache {
  readonly #glances = new WeakMap<Current, Glance>();
  readonly #bodies = rememberedFor((_source: object) => new Map<string, Body>());
  #list?: { readonly tick: number; readonly of: readonly Facility[]; readonly made: Promise<Glance[]> };

  constructor(private readonly assistant: Assistant) {}

  /** A page is drawn once for each key, and goes with the object that it was drawn from. */
  page(source: object, key: string, draw: () => string): Body {
    const bodies = this.#bodies(source);
    const body = bodies.get(key) ?? Buffer.from(draw());
    bodies.set(key, body);
    return body;
  }

  glance(facility: Facility): Glance {
    const current = this.assistant.current(facility.id);
    const glance = this.#glances.get(current) ?? glanceOf(this.assistant, facility, current);
    this.#glances.set(current, glance);
    return glance;
  }

  /** A glance at every public facility. */
  list(): Promise<Glance[]> {
    const [kept, all, tick] = [this.#list, this.#public(), Math.floor(this.assistant.now() / TICK_MS)];
    if (kept?.tick === tick && kept.of.length === all.length && kept.of.every((each, at) => each === all[at])) {
      return kept.made;
    }
    this.#list = { tick, of: all, made: this.#makeList() };
    return this.#list.made;
  }

  async #makeList(): Promise<Glance[]> {
    const glances = new Map<Facility, Glance>();
    for (;;) {
      // Asked after each pause, in which a facility may have been changed or deleted.
      const all = this.#public();
      const missing = all.filter((facility) => !glances.has(facility));
      if (missing.length === 0) return all.flatMap((each) => glances.get(each) ?? []);
      const pause = performance.now() + TURN_MS;
      for (const facility of missing) {
        glances.set(facility, this.glance(facility));
        if (performance.now() > pause) break;
      }
      await nextTurn();
    }
  }

  #public(): Facility[] {
    return this.assistant.facilities().filter(({ hidden }) => !hidden);
  }
}
