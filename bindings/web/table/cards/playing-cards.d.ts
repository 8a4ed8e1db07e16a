// The package ships no types. Its components are React's, and vite.config.ts gives them Preact.
declare module "@letele/playing-cards" {
  type Picture = (props: object) => import("preact").VNode;
  export const Cj: Picture, Cq: Picture, Ck: Picture, Dj: Picture, Dq: Picture, Dk: Picture;
  export const Hj: Picture, Hq: Picture, Hk: Picture, Sj: Picture, Sq: Picture, Sk: Picture;
}
