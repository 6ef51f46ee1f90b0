package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The rows between two steps and the problems found so far, in the order that a reader meets them.
 */
final class Flow {
  /** Past this, a join has made more rows than a test should wait for. */
  private static final int MOST_EVENTS = 20_000;

  sealed interface Event permits Row, Fault {}

  /**
   * A bad row or a warning.
   *
   * @param adrift whether its place among the rows is undefined, since a step may have read ahead
   */
  record Fault(long line, boolean warning, boolean adrift) implements Event {}

  private final List<Event> events = new ArrayList<>();

  static Flow of(List<Row> rows) {
    Flow flow = new Flow();
    rows.forEach(flow::add);
    return flow;
  }

  void add(Event event) {
    Stop.openIf(events.size() > MOST_EVENTS);
    events.add(event);
  }

  void report(Row row, boolean warning) {
    add(new Fault(row.line(), warning, false));
  }

  /** Does the work for one row, which may turn out to be bad. */
  void attempt(Row row, Runnable work) {
    try {
      work.run();
    } catch (Stop stop) {
      if (stop.reason != Stop.Reason.BAD_ROW) {
        throw stop;
      }
      report(row, false);
    }
  }

  List<Row> rows() {
    return events.stream().filter(Row.class::isInstance).map(Row.class::cast).toList();
  }

  List<Fault> faults() {
    return events.stream().filter(Fault.class::isInstance).map(Fault.class::cast).toList();
  }

  /** A step that takes one row at a time. */
  Flow each(BiConsumer<Row, Flow> step) {
    Flow out = new Flow();
    for (Event event : events) {
      if (event instanceof Row row) {
        out.attempt(row, () -> step.accept(row, out));
      } else {
        out.add(event);
      }
    }
    return out;
  }

  /** A step that must have read every row before it gives one. */
  Flow whole(BiConsumer<List<Row>, Flow> step) {
    Flow out = new Flow();
    faults().forEach(fault -> out.add(new Fault(fault.line, fault.warning, false)));
    step.accept(rows(), out);
    return out;
  }

  /** The same, after a step that is free to read ahead or not. */
  Flow adrift() {
    Flow out = new Flow();
    events.forEach(
        event ->
            out.add(
                event instanceof Fault fault ? new Fault(fault.line, fault.warning, true) : event));
    return out;
  }

  Flow take(int count) {
    boolean satisfied = rows().size() >= count;
    Stop.openIf(satisfied && faults().stream().anyMatch(fault -> fault.adrift || count == 0));
    Flow out = new Flow();
    int taken = 0;
    for (int i = 0; i < events.size() && taken < count; i++) {
      out.add(events.get(i));
      taken += events.get(i) instanceof Row ? 1 : 0;
    }
    return out;
  }
}
