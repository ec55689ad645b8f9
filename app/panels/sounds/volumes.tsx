import { Volume2, VolumeX } from 'lucide-react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useCommand } from '#app/state/search.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Slider, Switch } from '#app/ui/field.tsx';
import { Popover } from '#app/ui/popover.tsx';
import { CHANNELS, type Channel } from '#shared/table/story/music/tracks.ts';
import styles from './volumes.module.css';

type Volumes = Record<Channel, number> & { muted: boolean };

/** This device's own settings. Each channel's runs from 0 to 1. */
export const useVolumes = create(
  persist((): Volumes => ({ muted: false, music: 0.7, ambience: 0.7, sound: 1 }), {
    name: 'rollcall.sounds',
  }),
);

/** A channel's amplitude. The setting is squared, so that a slider's steps sound even. */
export const gainOf = (volumes: Volumes, channel: Channel): number =>
  volumes.muted ? 0 : volumes[channel] ** 2;

const LABELS: Record<Channel, string> = { music: 'Music', ambience: 'Ambience', sound: 'Effects' };

export function VolumeControl() {
  const volumes = useVolumes();
  const { muted } = volumes;
  useCommand(muted ? 'Unmute' : 'Mute', () => void useVolumes.setState({ muted: !muted }));
  return (
    <Popover
      label="Volume"
      align="end"
      className={styles.volumes}
      trigger={
        <IconButton
          label={muted ? 'Volume: muted' : 'Volume'}
          icon={muted ? <VolumeX /> : <Volume2 />}
        />
      }
    >
      <Switch
        label="Sound on this device"
        value={!muted}
        onChange={(on) => void useVolumes.setState({ muted: !on })}
      />
      {CHANNELS.map((channel) => (
        <Slider
          key={channel}
          label={LABELS[channel]}
          value={volumes[channel]}
          onChange={(volume) => void useVolumes.setState({ [channel]: volume, muted: false })}
        />
      ))}
    </Popover>
  );
}
