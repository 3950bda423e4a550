// What only the games for one person show.
export { BestTimes } from "./best-times";
export { Listed } from "./listed";
export { Time } from "./time";
