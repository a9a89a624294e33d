// The other Dutch engines are not on npm. Build them yourself, and say where they are.
const PEERS = {
  BBP_PAIRINGS: "the bbpPairings 6.0.0 executable",
  GACRUX: "the folder that holds Gacrux's pairingchecker.py",
};

/** The value of a peer's environment variable. Without it the suite cannot run, and fails. */
export function peer(variable) {
  if (process.env[variable]) return process.env[variable];
  console.error(`Set ${variable} to ${PEERS[variable]}.`);
  process.exit(1);
}

/** The boards in an engine's output, each as "white black". The first line only counts them. */
export const boardsIn = (output) =>
  output
    .trim()
    .split(/\s*[\r\n]+\s*/)
    .slice(1);
