// Search finds a URL or an e-mail address by its parts, so the index holds them as words. They say nothing of a subject.

const PATH = String.raw`[\w\-.~:/?#[\]@!$&'()*+,;=%]*`;
const URL = String.raw`(?:\b[a-z][a-z0-9+]{1,15}://|\bhttps?:(?=\w)|\bwww\.)${PATH}`;
const EMAIL = String.raw`(?<![\w.+\-])[\w.+\-]{1,64}@[a-z0-9\-]{1,63}(?:\.[a-z0-9\-]{1,63}){1,8}`;
/** Of a bare `booking.com` the name is kept, since people use it as a word. */
const DOMAIN_ENDING = String.raw`(?<=[a-z0-9])\.(?:com|org|edu|gov|cn)\b(?:/${PATH})?`;

export const ADDRESS: RegExp = new RegExp(`${URL}|${EMAIL}|${DOMAIN_ENDING}`, "gi");

/** Every address has one of these. Looking for them is many times quicker. */
const SIGN_OF_ADDRESS = /:\/\/|@|www\.|ps?:\w|\.(?:com|org|edu|gov|cn)\b/i;

export function hasAddress(text: string): boolean {
  return SIGN_OF_ADDRESS.test(text) && text.search(ADDRESS) >= 0;
}
