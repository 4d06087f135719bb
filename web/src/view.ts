/** One of the page's two views, Play and Learn. */
export interface View {
  /** Called whenever the address changes to one of this view's. */
  enter(address: URLSearchParams): void | Promise<void>;
  leave(): void;
}
