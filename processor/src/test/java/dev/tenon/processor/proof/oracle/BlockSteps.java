package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Step.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Makes {@code within} and {@code apply}. */
record BlockSteps(Place place) {
  List<Supplier<Step>> makers() {
    List<Supplier<Step>> makers =
        new ArrayList<>(Collections.nCopies(place.oneRow() ? 4 : 14, this::within));
    makers.add(this::apply);
    return makers;
  }

  private Step within() {
    String field = place.dice().pick(Site.ways(place.row()));
    Type before = place.row().get(field);
    DeadEnd.unless(before.kind() == Kind.LIST || place.dice().oneIn(4));
    Step block = Steps.block(place.inside(field));
    boolean toRecord = before.kind() == Kind.RECORD || block.count() == Count.ONE;
    Type after =
        (toRecord ? block.after() : Type.listOf(block.after())).optionalIf(before.optional());
    return new Step(
        "within " + field + " " + block.block(),
        place.row().with(field, after),
        Count.ONE_FOR_EACH,
        (in, outer) ->
            in.each(
                (row, out) -> {
                  Object value = row.value().get(field);
                  if (value == null) {
                    out.add(row);
                    return;
                  }
                  List<?> elements = value instanceof List<?> list ? list : List.of(value);
                  Flow result =
                      block.run(
                          Flow.of(
                              elements.stream().map(each -> row.holding((Struct) each)).toList()),
                          outer.with(row.value()));
                  long warnings = result.faults().stream().filter(Flow.Fault::warning).count();
                  boolean bad = warnings < result.faults().size();
                  // How many warnings come before a bad element ends the row depends on how steps
                  // are fused.
                  Stop.openIf(bad && warnings > 0);
                  Stop.badRowIf(bad);
                  result.faults().forEach(fault -> out.report(row, true));
                  List<Struct> rows = result.rows().stream().map(Row::value).toList();
                  out.add(row.with(field, toRecord ? rows.get(0) : rows));
                }));
  }

  private Step apply() {
    DeadEnd.unless(place.depth() == 0 && !place.oneRow());
    Place start = new Place(place.draft(), place.row(), Type.EMPTY, 2, false, false);
    Step body =
        place
            .dice()
            .until(
                () -> Steps.block(start),
                step -> step.count() != Count.ONE && !step.text().matches("(?s).*(\\$n|other).*"));
    String name = place.dice().name("method") + "x";
    place
        .draft()
        .methods()
        .add(
            new Pipeline.Method(
                name, place.row(), body.text(), body.after(), body.count() == Count.ONE_FOR_EACH));
    return new Step("apply " + name, body.after(), body.count(), body.meaning());
  }
}
