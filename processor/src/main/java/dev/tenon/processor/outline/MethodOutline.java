package dev.tenon.processor.outline;

import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.TypedStep;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Goes through one method's steps, and writes down the fields after each, and their sources. */
final class MethodOutline {

  private final Calls calls;
  private final Tracer tracer;
  private final OutlineText text;
  private final List<List<Version>> fieldsByStep = new ArrayList<>();
  private final Map<Value, Version> parameters = new HashMap<>();
  private List<Version> current = new ArrayList<>();
  private int versions;

  private MethodOutline(Calls calls, Tracer tracer, OutlineText text) {
    this.calls = calls;
    this.tracer = tracer;
    this.text = text;
  }

  static void write(TypedMethod method, Calls calls, OutlineText text) {
    MethodOutline outline = new MethodOutline(calls, calls.enter(method), text);
    text.method(method.method());
    Set<Integer> forWarnings = onlyForWarnings(method.steps());
    for (TypedStep step : method.steps()) {
      outline.current = new ArrayList<>();
      if (step.inputs().isEmpty()) {
        outline.parameter(step);
      } else {
        outline.step(step, !forWarnings.contains(outline.fieldsByStep.size() + 1));
      }
      text.fields(outline.current);
      outline.fieldsByStep.add(outline.current);
    }
  }

  /** The numbers of the steps that lead to the result only through a warning, as a let's may. */
  private static Set<Integer> onlyForWarnings(List<TypedStep> steps) {
    Set<Integer> warning = new HashSet<>();
    Set<Integer> needed = new HashSet<>();
    for (int number = steps.size(); number > 0; number--) {
      TypedStep step = steps.get(number - 1);
      boolean isNeeded = needed.contains(number) || !warning.contains(number);
      for (int input : step.inputs()) {
        (isNeeded && !step.onlyForWarnings().contains(input) ? needed : warning).add(input);
      }
    }
    warning.removeAll(needed);
    return warning;
  }

  private void parameter(TypedStep step) {
    Var parameter = (Var) step.row();
    Type type =
        step.kind() == TypedStep.Kind.SOURCE ? Container.rowOf(parameter.type()) : parameter.type();
    text.step(step, type.toString());
    tracer.bind(parameter, given(rowListing(type, step.text(), step)));
  }

  /** A value that has no fields is listed as one field. */
  private static Listing rowListing(Type type, String name, TypedStep step) {
    Listing row = Listing.of(type, step.kind() == TypedStep.Kind.RESULT);
    return row.inner().isEmpty()
        ? new Listing(name, name, name, type, row.origin(), List.of())
        : row;
  }

  private Trace given(Listing field) {
    boolean hasOwn = field.inner().isEmpty() || !(field.type() instanceof Struct);
    Set<Value> own = hasOwn && !field.path().isEmpty() ? Set.of(new Value(List.of())) : Set.of();
    if (!field.path().isEmpty()) {
      Version version = add(field, new Trace(own, null), Map.of(), true);
      own.forEach(value -> parameters.put(value, version));
    }
    Map<String, Trace> fields = new LinkedHashMap<>();
    field.inner().forEach(inner -> fields.put(inner.name(), given(inner)));
    return new Trace(own, fields.isEmpty() ? null : fields);
  }

  private void step(TypedStep step, boolean decides) {
    text.step(step, "");
    Holders holders =
        new Holders(
            step,
            step.inputs().stream().map(input -> fieldsByStep.get(input - 1)).toList(),
            parameters);
    Trace row = calls.trace(step, tracer);
    Map<Version, Use> deciders = holders.resolve(calls.takeDeciders(), null);
    after(rowListing(step.row().type(), "value", step), row, step, holders, deciders);
    if (decides) {
      text.deciders(deciders);
    }
  }

  private void after(
      Listing field, Trace trace, TypedStep step, Holders holders, Map<Version, Use> deciders) {
    if (!field.path().isEmpty()) {
      boolean isResult = step.kind() == TypedStep.Kind.RESULT;
      Set<Value> values = valuesOf(field, trace);
      Map<Version, Use> links = holders.sourcesOf(field, values);
      Version before = holders.before(field.path());
      if (!isResult && before != null && isUnchanged(before, field, values, links)) {
        current.add(before);
      } else {
        // A count or a rank reads no field, and yet rests on the keys.
        boolean ofKeys =
            holders.areConstant(links)
                && !values.isEmpty()
                && field.inner().isEmpty()
                && step.is(StepKind.Trait.RESTS_ON_KEYS);
        if (ofKeys) {
          deciders.forEach(links::putIfAbsent);
        }
        Version unused = add(field, trace, links, isResult);
      }
    }
    for (Listing inner : field.inner()) {
      after(inner, trace.get(inner.name()), step, holders, deciders);
    }
  }

  private static boolean isUnchanged(
      Version before, Listing field, Set<Value> values, Map<Version, Use> links) {
    return before.values().equals(values)
        && before.field().typeText().equals(field.typeText())
        && (links.isEmpty() ? !field.inner().isEmpty() : links.equals(Map.of(before, Use.COPIED)));
  }

  private static Set<Value> valuesOf(Listing field, Trace trace) {
    return (field.inner().isEmpty() ? trace.all() : trace.own())
        .stream().filter(value -> !value.isMatch).collect(Collectors.toSet());
  }

  private Version add(Listing field, Trace trace, Map<Version, Use> from, boolean external) {
    Set<Value> matches =
        trace.own().stream().filter(value -> value.isMatch).collect(Collectors.toSet());
    Version version = new Version(++versions, field, valuesOf(field, trace), matches);
    current.add(version);
    text.field(field, from, external);
    return version;
  }
}
