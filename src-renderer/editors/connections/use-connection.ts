import { computed, type Ref, type WritableComputedRef } from 'vue';
import type { Connection, ConnectionType } from '../../../src-shared/flow/connections.ts';
import type { Container } from '../../../src-shared/ipc/subjects/editors.ts';
import { entryOf } from '../../../src-shared/names.ts';
import { api } from '../../ipc/api.ts';
import { useLatest } from '../../ipc/use-latest.ts';
import { type Draft, useDraft } from '../frame/draft.ts';
import { withConnection } from './connection-edits.ts';

/** The draft's connection of that name. A change to it is part of the draft. */
export function useConnection(
  name: () => string,
  { base }: Draft = useDraft(),
): WritableComputedRef<Connection | undefined, Connection> {
  return computed({
    get: () => entryOf(base.value.connections, name()),
    set: (connection) => (base.value = withConnection(base.value, name(), connection)),
  });
}

/** The tables and views of a database, or the sheets of a workbook. Undefined while they cannot be read. */
export function useContents(
  name: () => string,
  type: ConnectionType,
  { checked }: Draft = useDraft(),
): Readonly<Ref<readonly Container[] | undefined>> {
  // The other settings change with every key, and say nothing of what the file holds.
  const subject = computed(() => {
    const { flow } = checked.value?.document ?? {};
    const connection = entryOf(flow?.connections, name());
    return connection?.type === type && type !== 'flatFile'
      ? JSON.stringify([name(), connection.path, connection.expressions])
      : undefined;
  });
  const { result } = useLatest(
    () => subject.value,
    async (_, { signal }) =>
      checked.value &&
      api.editors.contents({ document: checked.value.document, connection: name() }, { signal }),
  );
  return result;
}
