/** Where a call could take something that the model chose. */
export interface Outlet {
  /**
   * `request`: it asks for the addresses in `to`.
   * `input`: it gives `words` to a page that is open, whose sites are `to`.
   * `link`: it clicks a link to `to`, on the page at `from`.
   * `service`: it gives `words` to `to`, which the owner set up.
   * `mail`: it writes to the mailboxes in `to`.
   */
  by: 'request' | 'input' | 'link' | 'service' | 'mail';
  to: string[];
  from?: string;
  /** What it hands over besides an address: headers, a body, typed text. */
  words?: string[];
  /** The one of `to` that gives what the call `reads`. It learns nothing if that is all that was read. */
  source?: string;
  /** Private data that the call itself reads and sends, in the words of a card. */
  carries?: string;
}
