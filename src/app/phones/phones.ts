import { z } from 'zod';
import { UserError } from '../../base/errors.ts';
import type { Language } from '../../base/format/language.ts';
import { message, textIn } from '../../base/format/phrase.ts';
import { memoize } from '../../base/memoize.ts';
import { stepId } from '../../model/fields.ts';
import { itemNumber, phoneKey, type Session, studentAnswer } from '../../model/session/schema.ts';
import { taughtAt } from '../../model/session/session.ts';
import { stepOf } from '../../script/script.ts';
import { languageFor, pageOf } from '../../views/student/page.ts';
import { command, type Handlers, type Of } from '../command.ts';
import type { Services } from '../services.ts';
import type { Setting } from '../settings.ts';
import { answeredIn, withAnswer, withItem, withPhone } from './ballot-box.ts';
import { qrOf } from './invitation.ts';
import { OWN_ADDRESS, type PhoneHost, type PhoneServer } from './network.ts';
import { phoneViews } from './phone-view.ts';

const USUAL_PORT = 8642;

const phone = phoneKey;

/** All that a phone may do. The server says which phone it is. */
export const FROM_A_PHONE = [
  command('join', { phone }),
  command('choose-item', { phone, number: itemNumber }),
  command('cast', { phone, key: z.string().max(2000), answer: studentAnswer }),
] as const;

type Unsigned<Given> = Given extends unknown ? Omit<Given, 'phone'> : never;
export type PhoneCommand = Unsigned<Of<typeof FROM_A_PHONE>>;

export const PHONE_COMMANDS = [
  ...FROM_A_PHONE,
  /** Starts the lesson if need be, and projects the code. */
  command('invite-phones'),
  /** Listens for as long as the sheet about phones is open, and shows them nothing. */
  command('check-phones'),
  command('stop-phones'),
  command('choose-address', { address: stepId }),
  command('set-door', { closed: z.boolean() }),
  command('change-code'),
] as const;

type Invitation = Setting['invitation'];

/** The phones of the class. Nothing listens until they are invited, and it stops with the lesson. */
export class Phones {
  readonly #services: Services;
  readonly #perform: PhoneHost['perform'];
  readonly #viewsFor = phoneViews();
  #listening?: { address: string; server: PhoneServer };
  #starting?: Promise<void>;
  #checking = false;
  /** The step that the class was at when the app was cut off. Its phones go back to it, until the instructor moves. */
  #cutOffAt?: string;
  #views?: ReturnType<ReturnType<typeof phoneViews>>;

  constructor(services: Services, perform: PhoneHost['perform']) {
    this.#services = services;
    this.#perform = perform;
    const { open } = services;
    if (open.interrupted && open.presentation.began !== null) this.#cutOffAt = open.session.progress.step;
  }

  /** Called before each publishing. */
  follow(): void {
    const { open, ui } = this.#services;
    if (open.presentation.presenting || open.session.progress.step !== this.#cutOffAt) this.#cutOffAt = undefined;
    this.#checking &&= ui.sheet === 'phones';
    this.#views = undefined;
    if (!this.#isWanted) this.#stop();
    else if (this.#listening) this.#listening.server.publish();
    else if (!this.#starting) void this.#resume();
  }

  /** A ballot that arrived before the instructor moved on must count. */
  takeWaiting(): void {
    this.#listening?.server.flush();
  }

  viewOf(key: string) {
    const { open } = this.#services;
    const { session, presentation } = open;
    const language = open.languageOf(session);
    const isLive = this.#isLive && this.isInvited;
    const catalogue = this.#catalogueOf(language);
    this.#views ??= this.#viewsFor({
      session,
      script: open.scriptOf(session),
      presentation,
      language,
      catalogue,
      isLive,
    });
    return this.#views(key);
  }

  /** What the class may be told. It is missing while nothing listens. */
  get joining() {
    const { open } = this.#services;
    if (!this.#listening) return null;
    const { address, server } = this.#listening;
    const { code, closed } = this.#invitation!;
    const step = stepOf(open.scriptOf(open.session), open.session.progress.step);
    const answered = step.task ? answeredIn(open.session, step) : null;
    return { ...this.#way(`${address}:${server.port}`, code), closed, connected: server.connected(), answered };
  }

  view() {
    const { ui, network } = this.#services;
    const chooses = ui.sheet === 'phones';
    return {
      joining: this.joining,
      invited: this.isInvited,
      network: chooses ? { addresses: network.addresses(), chosen: this.#address } : null,
    };
  }

  readonly handlers: Handlers<Of<typeof PHONE_COMMANDS>> = {
    'invite-phones': async () => {
      const { open, ui } = this.#services;
      this.#insistOnANetwork();
      if (!open.presentation.presenting) await open.apply({ type: 'present' });
      await open.apply({ type: 'project', showing: 'invitation' });
      this.#keep({ invited: true });
      ui.screen = 'teach';
      ui.sheet = null;
      await this.#start();
    },
    'check-phones': () => {
      this.#services.ui.sheet = 'phones';
      this.#checking = true;
      return this.#start();
    },
    'stop-phones': () => this.#dismiss(),
    'choose-address': ({ address }) => {
      this.#services.storage.settings.set('address', address);
      this.#stop();
    },
    'set-door': ({ closed }) => this.#keep({ closed }),
    'change-code': () => {
      this.#keep({ code: this.#newCode() });
      this.#listening?.server.turnAway();
    },

    join: ({ phone }) => {
      const { session, lessonOf } = this.#services.open;
      if (session.phones.some(({ key }) => key === phone)) return;
      if (this.#invitation?.closed) throw new UserError('The door is closed.');
      this.#save(withPhone(session, lessonOf(session), phone));
    },
    'choose-item': ({ phone, number }) => {
      const { session, lessonOf } = this.#services.open;
      const item = lessonOf(session).assignable[number - 1];
      if (item) this.#save(withItem(session, this.#numberOf(phone), item));
    },
    cast: ({ phone, key, answer }) => {
      const { open, system } = this.#services;
      if (!this.#isLive) throw new UserError('The lesson is not running.');
      const session = withAnswer(open.session, open.scriptOf(open.session), this.#numberOf(phone), key, answer);
      this.#save({ ...session, progress: taughtAt(session.progress, system.now()) });
    },
  };

  readonly #catalogueOf = memoize((language: Language) =>
    languageFor(this.#services.resources.pageCode('phone'), language),
  );

  readonly #pageOf = memoize((language: Language, origin: string) => {
    const title = textIn(message('phone.title'), language);
    const data = { language: this.#catalogueOf(language) };
    return pageOf(this.#services.resources.pageCode('phone'), title, data, origin.replace('http', 'ws'));
  });

  readonly #way = memoize((place: string, code: string) => ({ place, code, qr: qrOf(`http://${place}/#${code}`) }));

  /** It is for one session and one day, so yesterday's code opens nothing. */
  get #invitation(): Invitation | undefined {
    const { storage, open, system } = this.#services;
    const kept = storage.settings.get('invitation');
    return kept?.session === open.id && Math.abs(system.now() - kept.made) < 12 * 60 * 60 * 1000 ? kept : undefined;
  }

  get isInvited(): boolean {
    return this.#invitation?.invited === true;
  }

  get #isLive(): boolean {
    return this.#services.open.presentation.presenting || this.#cutOffAt !== undefined;
  }

  get #isWanted(): boolean {
    return this.#invitation !== undefined && (this.#checking || (this.isInvited && this.#isLive));
  }

  /** The one that was chosen, while the computer still has it. */
  get #address(): string {
    const { network, storage } = this.#services;
    const all = network.addresses().map(({ address }) => address);
    return all.find((address) => address === storage.settings.get('address')) ?? all[0]!;
  }

  #insistOnANetwork(): void {
    if (this.#address === OWN_ADDRESS && this.#services.storage.settings.get('address') !== OWN_ADDRESS)
      throw new UserError(
        'This computer is on no network, so no phone can reach it. Join the Wi-Fi, or start a hotspot.',
      );
  }

  #newCode(): string {
    const random = Number.parseInt(this.#services.system.newId().slice(0, 8), 16);
    return `${random % 1e6}`.padStart(6, '0');
  }

  #keep(changes: Partial<Invitation>): void {
    const { storage, open, system } = this.#services;
    const fresh = {
      session: open.id,
      code: this.#newCode(),
      port: USUAL_PORT,
      invited: false,
      closed: false,
    };
    storage.settings.set('invitation', { ...(this.#invitation ?? fresh), made: system.now(), ...changes });
  }

  #save(session: Session): void {
    const { storage, open } = this.#services;
    storage.sessions.set(open.id, session);
  }

  #numberOf(key: string): number {
    const at = this.#services.open.session.phones.findIndex((each) => each.key === key);
    if (at < 0) throw new UserError('That phone has not joined.');
    return at;
  }

  async #dismiss(): Promise<void> {
    const { open } = this.#services;
    this.#checking = false;
    this.#keep({ invited: false });
    if (open.presentation.showing === 'invitation') await open.apply({ type: 'project', showing: 'script' });
  }

  #stop(): void {
    this.#listening?.server.stop();
    this.#listening = undefined;
  }

  #start(): Promise<void> {
    if (this.#listening) return Promise.resolve();
    return (this.#starting ??= this.#listen().finally(() => (this.#starting = undefined)));
  }

  async #listen(): Promise<void> {
    const { network, open, ui } = this.#services;
    const address = this.#address;
    this.#keep({});
    try {
      const server = await network.listen(address, this.#invitation!.port, {
        code: () => this.#invitation?.code ?? this.#newCode(),
        page: (origin) => this.#pageOf(open.languageOf(open.session), origin),
        viewOf: (key) => this.viewOf(key),
        perform: this.#perform,
        changed: ui.publish,
      });
      if (address !== this.#address) return server.stop();
      this.#listening = { address, server };
      this.#keep({ port: server.port });
    } catch (error) {
      await this.#dismiss();
      throw error;
    }
  }

  /** After a crash, a lesson that was ended by mistake, or a change of address. */
  async #resume(): Promise<void> {
    const { ui } = this.#services;
    await this.#start().catch((error: unknown) =>
      ui.tell(error instanceof UserError ? error.message : 'The phones could not be invited again.', { tone: 'bad' }),
    );
    ui.publish();
  }
}
