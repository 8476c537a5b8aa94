// A parser for Socket.IO's `parser` option. It is the usual one, but takes JSON that is already made.
import { Decoder, Encoder as UsualEncoder, type Packet } from 'socket.io-parser';

/** As an event's only argument, it is sent as the data that its text stands for. */
export class Json {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

class Encoder extends UsualEncoder {
  override encode(packet: Packet): unknown[] {
    const [event, argument] = Array.isArray(packet.data) ? (packet.data as unknown[]) : [];
    if (!(argument instanceof Json)) return super.encode(packet);
    const [withoutArgument] = super.encode({ ...packet, data: [event] }) as [string];
    return [`${withoutArgument.slice(0, -1)},${argument.text}]`];
  }
}

export const PARSER = { Encoder, Decoder };
