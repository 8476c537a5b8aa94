import { Camera, Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../parts/Button.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { IconDialog } from './IconDialog.tsx';
import { ICONS } from './icons.ts';
import { openPicture } from './photo.ts';
import { PhotoCropper } from './PhotoCropper.tsx';
import styles from './ToyEditor.module.css';

interface PictureButtonsProps {
  readonly icon: string | undefined;
  readonly photo: string | undefined;
  readonly onIcon: (icon: string) => void;
  readonly onPhoto: (photo: string | undefined) => void;
}

interface Framing {
  readonly picture: HTMLImageElement;
  readonly oldPhoto: string | undefined;
}

export function PictureButtons(props: PictureButtonsProps): ReactNode {
  const { icon, photo, onIcon, onPhoto } = props;
  const [framing, setFraming] = useState<Framing>();
  const [pickingIcon, setPickingIcon] = useState(false);
  const { problem, attempt } = useAttempts();

  const startFraming = async (file: File): Promise<void> =>
    setFraming({ picture: await openPicture(file), oldPhoto: photo });
  const finishFraming = (): void => {
    if (framing) URL.revokeObjectURL(framing.picture.src);
    setFraming(undefined);
  };
  const cancelFraming = (): void => {
    onPhoto(framing?.oldPhoto);
    finishFraming();
  };

  return (
    <div className={styles.pictureButtons}>
      <FileButton accept="image/*" onFile={(file) => attempt(startFraming(file))}>
        <Camera /> {photo ? 'New photo' : 'Add a photo'}
      </FileButton>
      {photo ? (
        <Button onClick={() => onPhoto(undefined)}>Remove the photo</Button>
      ) : (
        <Button onClick={() => setPickingIcon(true)}>
          <Shapes /> Pick an icon
        </Button>
      )}
      {problem && <Notice>{problem}</Notice>}
      {framing && (
        <PhotoCropper
          picture={framing.picture}
          onFrame={onPhoto}
          onCancel={cancelFraming}
          onClose={finishFraming}
        />
      )}
      {pickingIcon && (
        <IconDialog
          title="Pick an icon"
          icons={ICONS}
          current={icon}
          onPick={onIcon}
          onClose={() => setPickingIcon(false)}
        />
      )}
    </div>
  );
}
