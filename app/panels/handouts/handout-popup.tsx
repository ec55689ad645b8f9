import { HandoutPopup as Popup } from '../journal/handout-popup.tsx';
import { PageSlot } from '../journal/page-slot.tsx';

export const HandoutPopup = () => (
  <>
    <Popup />
    <PageSlot />
  </>
);
