import type { ExerciseName } from '../names.ts';

export const WORKFLOW = '.github/workflows/check.yml';
export const TARBALL = '.github/regatta.tgz';

export function workflowFor(name: ExerciseName): string {
  return `# Checks each push. Regatta is on no package registry, so it is installed from the git URL or the
# tarball's URL in the Actions variable REGATTA_PACKAGE, or else from ${TARBALL}.
name: Check
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - name: Install Regatta
        env:
          PACKAGE: \${{ vars.REGATTA_PACKAGE }}
        run: |
          if [ -z "$PACKAGE" ] && [ ! -f ${TARBALL} ]; then
            echo "::error::Ask your teacher to set the variable REGATTA_PACKAGE, or to add ${TARBALL}."
            exit 1
          fi
          npm install -g "\${PACKAGE:-./${TARBALL}}"
      - name: Install the sandbox
        # Ubuntu's AppArmor refuses bubblewrap its namespaces until it is told otherwise.
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Check
        env:
          SETUP: >-
            if [ -f requirements.txt ]; then python3 -m pip install -r requirements.txt; fi &&
            if [ -f package.json ]; then npm install; fi
        run: regatta check ${name} . --setup "$SETUP" --feedback "$RUNNER_TEMP/feedback"
      - uses: actions/upload-artifact@v4
        if: \${{ !cancelled() }}
        with:
          name: feedback
          path: \${{ runner.temp }}/feedback
          if-no-files-found: ignore
`;
}
