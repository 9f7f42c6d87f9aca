import { packTour } from './link.js';
import type { Stop } from './stop.js';

/** The part of the address that names a tour. A link that cannot be read stays as it came. */
export class TourAddress {
  /** The option `tour`, for a tour that is not in the fragment. */
  name: string | undefined;
  fragment = '';
  /** Settles once the fragment holds the stops that were last given. */
  packing: Promise<void> | undefined;

  pack(stops: readonly Stop[]): Promise<void> {
    const packed = stops.length ? packTour(stops) : Promise.resolve('');
    const packing = packed.then((fragment) => {
      if (this.packing === packing) [this.name, this.fragment] = [undefined, fragment];
    });
    this.packing = packing;
    return packing;
  }
}
