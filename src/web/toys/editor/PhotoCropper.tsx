import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import 'react-easy-crop/react-easy-crop.css';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Aside, Row } from '../../parts/Page.tsx';
import { cropPhoto } from './photo.ts';
import styles from './ToyEditor.module.css';

const CLOSEST = 5;

interface PhotoCropperProps {
  readonly picture: HTMLImageElement;
  /** Gives the photo on opening, so that a reload cannot lose it, and again once it is framed. */
  readonly onFrame: (photo: string) => void;
  readonly onCancel: () => void;
  readonly onClose: () => void;
}

export function PhotoCropper(props: PhotoCropperProps): ReactNode {
  const { picture, onFrame, onCancel, onClose } = props;
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const finish = (): void => {
    if (area) onFrame(cropPhoto(picture, area));
    onClose();
  };

  return (
    <Dialog title="Frame the toy" onClose={finish}>
      <div className={styles.cropper}>
        <Cropper
          image={picture.src}
          aspect={1}
          crop={crop}
          zoom={zoom}
          maxZoom={CLOSEST}
          keyboardStep={10}
          disableAutomaticStylesInjection
          cropperProps={{ role: 'group', 'aria-label': 'Photo. The arrow keys move it.' }}
          onCropChange={setCrop}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => {
            if (!area) onFrame(cropPhoto(picture, pixels));
            setArea(pixels);
          }}
        />
      </div>
      <label className={styles.zoom}>
        Zoom
        <input
          type="range"
          min={1}
          max={CLOSEST}
          step={0.1}
          value={zoom}
          onChange={({ target }) => setZoom(Number(target.value))}
        />
      </label>
      <Aside>Drag and pinch to fill the square. The photo never leaves this device.</Aside>
      <Row>
        <Button look="primary" disabled={!area} onClick={finish}>
          <Check /> Use this photo
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </Row>
    </Dialog>
  );
}
