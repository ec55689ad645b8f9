import { useVolumes } from './volumes.tsx';

export { useVolumes as useMute, VolumeControl as MuteButton } from './volumes.tsx';

export const setMuted = (muted: boolean) => void useVolumes.setState({ muted });
