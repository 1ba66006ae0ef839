import { setImmediate as nextTurn } from "node:timers/promises";
import type { Assistant, Current, Facility } from "@counterplay/assistant-core";
import { type Glance, glanceOf } from "./glance.js";

export type Body = Uint8Array<ArrayBuffer>;

/** The page of that key, which is drawn only the first time. */
type Pages = (key: string, draw: () => string) => Body;

interface FacilityPages {
  readonly glance: Glance;
  readonly page: Pages;
}

interface ListPages {
  readonly glances: readonly Glance[];
  readonly page: Pages;
}

/** The list is kept this long, as on a large campus some reading comes between any two requests. */
const TICK_MS = 5000;
/** While the list is made, other requests get their turn this often. */
const TURN_MS = 2;

/** A facility's pages follow each write at once. The list follows settings at once, and all else by the next tick. */
export class PageCache {
  readonly #facilities = new WeakMap<Current, FacilityPages>();
  #list?: { readonly tick: number; readonly of: readonly Facility[]; readonly made: Promise<ListPages> };

  constructor(private readonly assistant: Assistant) {}

  facility(facility: Facility): FacilityPages {
    const current = this.assistant.current(facility.id);
    const found = this.#facilities.get(current) ?? {
      glance: glanceOf(this.assistant, facility, current),
      page: pages(),
    };
    this.#facilities.set(current, found);
    return found;
  }

  list(): Promise<ListPages> {
    const [kept, all, tick] = [this.#list, this.#public(), Math.floor(this.assistant.now() / TICK_MS)];
    if (kept?.tick === tick && kept.of.length === all.length && kept.of.every((each, at) => each === all[at])) {
      return kept.made;
    }
    this.#list = { tick, of: all, made: this.#makeList() };
    return this.#list.made;
  }

  async #makeList(): Promise<ListPages> {
    const glances = new Map<Facility, Glance>();
    for (;;) {
      // Asked after each pause, in which a facility may have been changed or deleted.
      const all = this.#public();
      const missing = all.filter((facility) => !glances.has(facility));
      if (missing.length === 0) return { glances: all.flatMap((each) => glances.get(each) ?? []), page: pages() };
      const pause = performance.now() + TURN_MS;
      for (const facility of missing) {
        glances.set(facility, this.facility(facility).glance);
        if (performance.now() > pause) break;
      }
      await nextTurn();
    }
  }

  #public(): Facility[] {
    return this.assistant.facilities().filter(({ hidden }) => !hidden);
  }
}

function pages(): Pages {
  const bodies = new Map<string, Body>();
  return (key, draw) => {
    const body = bodies.get(key) ?? new TextEncoder().encode(draw());
    bodies.set(key, body);
    return body;
  };
}
