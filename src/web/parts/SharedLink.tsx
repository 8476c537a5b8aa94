import { Check, Copy } from 'lucide-react';
import { toString as drawCode } from 'qrcode';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import fields from './fields.module.css';
import { Notice } from './Page.tsx';
import { serverUrl, useRoomServer } from './room-server.ts';
import styles from './SharedLink.module.css';
import { usePromise } from './use-promise.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface SharedLinkProps {
  readonly label: string;
  readonly route: string;
}

/** A link to a page of this app for another device, as text and as a QR code. */
export function SharedLink({ label, route }: SharedLinkProps): ReactNode {
  const server = useRoomServer();
  const link = new URL(`#${route}`, server?.address ?? serverUrl('/'));
  const { href } = link;
  const isStranded = LOOPBACK.test(link.hostname);

  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    field.current?.select();
    // The clipboard API is missing over plain HTTP, which is how phones reach a home server.
    setCopied(document.execCommand('copy'));
  };

  return (
    <>
      {server && isStranded && (
        <Notice>
          This link works only on this computer. To let phones and tablets in, start Homebrawl with{' '}
          <code>homebrawl serve --lan</code>.
        </Notice>
      )}
      {!isStranded && <QrCode label={label} text={href} />}
      <div className={fields.inputRow}>
        <input ref={field} aria-label={label} readOnly value={href} />
        <Button onClick={copy}>
          {copied ? <Check /> : <Copy />} {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
    </>
  );
}

function QrCode({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const { value: svg } = usePromise(
    useCallback(() => drawCode(text, { type: 'svg', margin: 2 }), [text]),
  );
  if (svg === undefined) return null;
  const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img className={styles.qr} src={picture} alt={`${label}, as a QR code`} />;
}
