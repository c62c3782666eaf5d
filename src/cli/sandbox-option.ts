import { Option } from 'commander';

export function sandboxOption(): Option {
  return new Option(
    '--no-sandbox',
    "run other people's programs with all your rights, so that they can read and change your files",
  );
}
