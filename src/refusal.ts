/** Input that cannot be used. The message is one sentence for the user, naming the file or option and the cause. */
export class Refusal extends Error {
  override name = 'Refusal';
}
