import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const needsEngine = ({ moduleId }: TestSpecification) =>
  readFileSync(moduleId, 'utf8').includes('ENGINE_START_MS');

/** Runs the files that need the Docker engine last, so that the others go on while its image is built. */
export class EngineLast extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return [...sorted.filter((file) => !needsEngine(file)), ...sorted.filter(needsEngine)];
  }
}
