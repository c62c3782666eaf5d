declare module 'edmonds-blossom-fixed' {
  /** Takes edges as `[from, to, weight]`, and returns each vertex's partner, or -1. */
  export default function blossom(edges: number[][], mostPairsFirst?: boolean): number[];
}
