package dev.tenon.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.connector.Address;
import dev.tenon.io.connector.Connectors;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.Load;
import dev.tenon.io.connector.Loader;
import dev.tenon.io.connector.Part;
import dev.tenon.io.connector.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each fault is caught by its test, which the same connector passes without that fault. */
class BrokenConnectorsTest {
  private enum Fault {
    NONE,
    TRIMS,
    ROUNDS,
    WRITES_AT_ONCE,
    CHANGES_ORDER,
    HAS_NO_LINES
  }

  private interface Check {
    void run(ConnectorContract contract) throws Exception;
  }

  @Test
  void changedValues() throws Exception {
    catches(Fault.TRIMS, contract -> contract.everyTypeComesBack(Kind.TEXTS));
    catches(Fault.ROUNDS, contract -> contract.everyTypeComesBack(Kind.NUMBERS));
  }

  @Test
  void rowsThatShowEarly() throws Exception {
    catches(Fault.WRITES_AT_ONCE, ConnectorContract::aFailedOtherSinkLeavesNothing);
    catches(Fault.WRITES_AT_ONCE, ConnectorContract::nothingShowsBeforeTheCommit);
  }

  @Test
  void anOrderThatChanges() throws Exception {
    catches(Fault.CHANGES_ORDER, ConnectorContract::theOrderHoldsOnAnyThreads);
  }

  @Test
  void problemsWithNoPlace() throws Exception {
    catches(Fault.HAS_NO_LINES, ConnectorContract::problemsHaveTheirPlace);
  }

  private static void catches(Fault fault, Check check) throws Exception {
    check.run(contractOf(Fault.NONE));
    assertThatThrownBy(() -> check.run(contractOf(fault))).isInstanceOf(AssertionError.class);
  }

  private static ConnectorContract contractOf(Fault fault) {
    return new ConnectorContract() {
      @Override
      protected Store emptyStore() {
        return new InMemory(fault, new ArrayList<>());
      }

      @Override
      protected boolean keepsOrder() {
        return false;
      }
    };
  }

  private record InMemory(Fault fault, List<Map<String, Object>> stored) implements Store {
    private static final Address ADDRESS = new Address("memory", "rows");

    @Override
    public <T> Sink<T> sink(RecordSchema<T> schema) {
      return Connectors.insert(schema, () -> ADDRESS, () -> loader(schema));
    }

    private <T> Loader<T> loader(RecordSchema<T> schema) {
      List<Map<String, Object>> staged = new ArrayList<>();
      return new Loader<>() {
        @Override
        public void check(T row) {
          documentOf(schema, row);
        }

        @Override
        public void stage(Load<T> load) {
          for (var rows = load.next(100); !rows.isEmpty(); rows = load.next(100)) {
            rows.forEach(
                row ->
                    (fault == Fault.WRITES_AT_ONCE ? stored : staged)
                        .add(documentOf(schema, row.value())));
          }
        }

        @Override
        public void commit() {
          stored.addAll(staged);
        }

        @Override
        public void abort() {}
      };
    }

    private Map<String, Object> documentOf(RecordSchema<?> schema, Object row) {
      Iterator<Object> values = Values.ofFields(schema, row, (i, own) -> store(own)).iterator();
      Map<String, Object> document = new HashMap<>();
      schema.fields().forEach(field -> document.put(field.name(), values.next()));
      return document;
    }

    private Object store(Object value) {
      if (fault == Fault.TRIMS && value instanceof String text) {
        return text.strip();
      }
      return fault == Fault.ROUNDS && value instanceof Double number ? number.floatValue() : value;
    }

    @Override
    public <T> Rows<T> rows(RecordSchema<T> schema) {
      return Connectors.rows(
          schema, () -> ADDRESS, () -> List.of(new Part("rows", needed -> reader())));
    }

    private DocumentReader reader() {
      if (fault == Fault.CHANGES_ORDER) {
        Collections.reverse(stored);
      }
      Iterator<Map<String, Object>> documents = stored.iterator();
      return new DocumentReader() {
        @Override
        public Map<String, ?> next() {
          return documents.hasNext() ? documents.next() : null;
        }

        @Override
        public long line(long rowsRead) {
          return fault == Fault.HAS_NO_LINES ? 0 : rowsRead;
        }
      };
    }
  }
}
