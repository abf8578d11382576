import { BoundedCache } from '../platform/bounded-cache.ts';

const addresses = new BoundedCache<string, string>(1024);
let addressBase = '';

function absolute(url: string): string {
  if (document.baseURI !== addressBase) addresses.clear();
  addressBase = document.baseURI;
  return addresses.get(url) ?? addresses.set(url, URL.parse(url, addressBase)?.href ?? url);
}

/** Loads each file once for the whole page. A failure is not remembered, so a later request tries again. */
export class AssetCache<Asset extends object> {
  private readonly loading = new Map<string, Promise<Asset>>();
  /** An asset lives while any object has it… */
  private readonly loaded = new Map<string, WeakRef<Asset>>();
  /** …and the latest ones live on, for objects that come and go. */
  private readonly recent: BoundedCache<string, Asset>;
  private readonly cleaner = new FinalizationRegistry<string>(
    (address) => this.loaded.get(address)?.deref() ?? this.loaded.delete(address),
  );

  constructor(
    private readonly fetchAsset: (address: string) => Asset | Promise<Asset>,
    mostRecent: number,
  ) {
    this.recent = new BoundedCache(mostRecent);
  }

  /** At once if it is at hand. */
  load(url: string): Asset | Promise<Asset> {
    const address = absolute(url);
    const known = this.loaded.get(address)?.deref() ?? this.loading.get(address);
    if (known !== undefined) return known;
    const fetched = this.fetchAsset(address);
    if (!(fetched instanceof Promise)) return this.remember(address, fetched);
    const request = fetched
      .then((asset) => this.remember(address, asset))
      .finally(() => this.loading.delete(address));
    this.loading.set(address, request);
    return request;
  }

  private remember(address: string, asset: Asset): Asset {
    this.loaded.set(address, new WeakRef(asset));
    this.cleaner.register(asset, address);
    return this.recent.set(address, asset);
  }
}
