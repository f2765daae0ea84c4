// The browser's cryptography, as online.Crypto describes it.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const NONCE_SIZE = 12;
/** What PKCS #8 puts before an Ed25519 seed. Browsers take a private key in no plainer form. */
const SEED_HEADER = [0x30, 0x2e, 0x02, 0x01, 0x00, 0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70, 0x04, 0x22, 0x04, 0x20];

/** @param {Bytes} key */
const aesKey = (key) => crypto.subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]);

/** @param {Bytes} seed */
const signingKey = (seed) => crypto.subtle.importKey("pkcs8", Uint8Array.of(...SEED_HEADER, ...seed), "Ed25519", true, ["sign"]);

export const cryptography = {
  /** @param {number} size */
  random: (size) => crypto.getRandomValues(new Uint8Array(size)),

  /** @param {Bytes} data */
  hash: async (data) => new Uint8Array(await crypto.subtle.digest("SHA-256", data)),

  /**
   * @param {Bytes} key
   * @param {Bytes} plain
   */
  async encrypt(key, plain) {
    const iv = this.random(NONCE_SIZE);
    const box = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await aesKey(key), plain);
    return Uint8Array.of(...iv, ...new Uint8Array(box));
  },

  /**
   * @param {Bytes} key
   * @param {Bytes} box
   */
  async decrypt(key, box) {
    const iv = box.subarray(0, NONCE_SIZE);
    return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await aesKey(key), box.subarray(NONCE_SIZE)));
  },

  /** @param {Bytes} seed */
  async publicKey(seed) {
    const { x = "" } = await crypto.subtle.exportKey("jwk", await signingKey(seed));
    return Uint8Array.from(atob(x.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  },

  /**
   * @param {Bytes} seed
   * @param {Bytes} data
   */
  sign: async (seed, data) => new Uint8Array(await crypto.subtle.sign("Ed25519", await signingKey(seed), data)),

  /**
   * Fails unless the signature is good.
   * @param {Bytes} publicKey
   * @param {Bytes} data
   * @param {Bytes} signature
   */
  async verify(publicKey, data, signature) {
    const key = await crypto.subtle.importKey("raw", publicKey, "Ed25519", false, ["verify"]);
    if (!(await crypto.subtle.verify("Ed25519", key, signature, data))) throw new Error("the signature does not match");
  },
};
