export { HandoutPopup } from '../journal/handout-popup.tsx';
