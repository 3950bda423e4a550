import { withVariants } from "../games/variant";

/** It has come before a variant's game is first drawn. */
export const VARIANT_VIEWS = withVariants(() => import(/* webpackChunkName: "variants" */ "./variant-views"));
