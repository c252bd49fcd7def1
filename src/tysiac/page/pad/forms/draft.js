// What has been typed in a form and not saved. It outlives the form, and a reload.

/** @template Value */
export class Draft {
  #key;
  #fresh;

  /**
   * @param {unknown[]} subject what the form is about
   * @param {Value} fresh what the form holds before anything is typed
   */
  constructor(subject, fresh) {
    this.#key = `pad-draft ${JSON.stringify(subject)}`;
    this.#fresh = JSON.stringify(fresh);
    const kept = sessionStorage.getItem(this.#key);
    this.restored = kept !== null;
    /** Edited in place. @type {Value} */
    this.value = JSON.parse(kept ?? this.#fresh);
  }

  keep() {
    const text = JSON.stringify(this.value);
    if (text === this.#fresh) this.drop();
    else sessionStorage.setItem(this.#key, text);
  }

  drop() {
    sessionStorage.removeItem(this.#key);
  }
}
