import { Camera } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { Button, IconButton } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import styles from './portrait-button.module.css';
import type { ArtFormProps } from './portrait-form.tsx';

const PortraitForm = lazyPart(async () => (await import('./portrait-form.tsx')).PortraitForm);

const ArtForm = lazyPart(async () => (await import('./portrait-form.tsx')).ArtForm);

/** Shown to whoever may change this actor's portrait. */
export function PortraitButton({ actor, compact }: { actor: ActorId; compact?: boolean }) {
  const { viewer } = useSeat();
  if (!useViews((views) => controls(views, viewer, actor))) return null;
  const trigger = compact ? (
    <IconButton label="Change portrait" icon={<Camera />} className={styles.corner} />
  ) : (
    <Button icon={<Camera />}>Portrait…</Button>
  );
  return (
    <FormDialog
      title="Portrait"
      description="It shows on the token, the cards and the sheet."
      trigger={trigger}
    >
      {(close) => <PortraitForm actor={actor} onDone={close} />}
    </FormDialog>
  );
}

/** Uploads a picture in place of some built-in art. `of` names what it shows. */
export function ArtButton({ of, ...form }: Omit<ArtFormProps, 'onDone'> & { of: string }) {
  return (
    <FormDialog
      title={`Art for ${of}`}
      description="It shows everywhere that the built-in art does."
      trigger={
        <IconButton
          label={`Change the art for ${of}`}
          icon={<Camera />}
          className={styles.corner}
        />
      }
    >
      {(close) => <ArtForm {...form} onDone={close} />}
    </FormDialog>
  );
}
