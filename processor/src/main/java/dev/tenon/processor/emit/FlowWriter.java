package dev.tenon.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Writes operations as nested loops and conditions. Each operator is given what to write for one
 * row.
 */
final class FlowWriter {
  private final Body body;

  /**
   * What goes around the body of each loop.
   *
   * @param wanted conditions without which no further row is needed
   * @param eachRow wraps the work for one row, in a stage
   */
  record Loops(List<Java> wanted, Consumer<Runnable> eachRow) {
    static final Loops PLAIN = new Loops(List.of(), Runnable::run);

    Loops onlyWhile(Java condition) {
      return new Loops(Stream.concat(wanted.stream(), Stream.of(condition)).toList(), eachRow);
    }
  }

  FlowWriter(Body body) {
    this.body = body;
  }

  void flat(List<RowOp> operations) {
    operations(operations, Loops.PLAIN, () -> {});
  }

  void operations(List<RowOp> operations, Loops loops, Runnable sink) {
    for (int i = 0; i < operations.size(); i++) {
      RowOp operation = operations.get(i);
      if (body.unit.liveness.isLive(operation)) {
        body.comment(operation.site());
      }
      if (!operation.isFlat()) {
        List<RowOp> rest = operations.subList(i + 1, operations.size());
        nesting(operation, loops, () -> operations(rest, loops, sink));
        return;
      }
      if (operation instanceof RowOp.Do first && isFixed(first.when())) {
        List<RowOp.Do> alike =
            operations.stream()
                .skip(i)
                .takeWhile(
                    each -> each instanceof RowOp.Do next && next.when().equals(first.when()))
                .map(RowOp.Do.class::cast)
                .toList();
        body.when(
            body.value(first.when()),
            () ->
                alike.forEach(each -> single(new RowOp.Do(Exprs.TRUE, each.call(), each.site()))));
        i += alike.size() - 1;
      } else if (body.unit.liveness.isLive(operation)) {
        single(operation);
      }
    }
    sink.run();
  }

  /** Whether a condition only looks at variables, so that calls under it can share one test. */
  private static boolean isFixed(Expr when) {
    return !when.equals(Exprs.TRUE)
        && (Effects.isView(when)
            || (when.is(Comparison.EQUAL)
                && when.operands().stream().allMatch(Var.class::isInstance)));
  }

  private void single(RowOp operation) {
    if (operation instanceof RowOp.Let let) {
      body.at(let.site(), () -> let(let.variable(), let.value()));
    } else if (operation instanceof RowOp.Do effect) {
      Runnable call =
          effect.call() instanceof Expr.Assign assign
              ? () -> new ClassAccess(body).assign(assign)
              : () -> body.line(body.value(effect.call()));
      body.at(
          effect.site(),
          effect.when().equals(Exprs.TRUE)
              ? call
              : () -> body.when(body.expressions.write(effect.when(), "condition"), call));
    } else if (operation instanceof RowOp.Count count) {
      Java task = body.valueOf(Var.TASK);
      body.line(
          count.elements() == null
              ? Java.call("$L.count($L)", task, count.step())
              : Java.call(
                  "$L.count($L, $L)",
                  task,
                  count.step(),
                  body.value(Exprs.size(count.elements()))));
    } else if (operation instanceof RowOp.Preview preview) {
      PreviewWriter.write(body, preview);
    } else if (operation instanceof RowOp.Start start) {
      body.unit.states.start(body, start.table());
    } else {
      inPlace(((RowOp.Run) operation).flow(), Loops.PLAIN, () -> {});
    }
  }

  private void let(Var variable, Expr value) {
    body.paths.note(variable, body.paths.of(value));
    body.bind(
        variable,
        body.hold(
            variable.type(), variable.hint(), body.expressions.write(value, variable.hint())));
  }

  private void nesting(RowOp operation, Loops loops, Runnable rest) {
    if (operation instanceof RowOp.Filter filter) {
      Java condition =
          body.at(
              filter.site(),
              () -> body.marked(body.expressions.write(filter.condition(), "condition")));
      body.when(condition, rest);
    } else if (operation instanceof RowOp.Expand expand) {
      expand(expand, loops, rest);
    } else {
      RowOp.Range range = (RowOp.Range) operation;
      Java count = body.hold(Scalar.INT, "end", body.value(range.to()));
      body.count(
          range.index().hint(),
          body.value(range.from()),
          count,
          index -> row(range.index(), index, loops, rest));
    }
  }

  private void expand(RowOp.Expand loop, Loops loops, Runnable rest) {
    Java collection = body.expressions.write(loop.collection(), "elements");
    SourcePaths.Path path = body.paths.of(loop.collection());
    if (path.text().isEmpty()
        || !(loop.element().type().innermost() instanceof ClassType object)
        || object.getters().stream().noneMatch(ClassAccess::isChecked)) {
      forEach(loop.element(), collection, loops, rest);
      return;
    }
    Java index = body.declare(TypeName.INT, "index", Java.name("0"));
    body.paths.note(loop.element(), path.at(index));
    body.forEach(
        loop.element().type(),
        loop.element().hint(),
        collection,
        name -> {
          row(loop.element(), name, loops, rest);
          body.line(Java.call("$L++", index));
        });
  }

  private void forEach(Var element, Java collection, Loops loops, Runnable rest) {
    body.forEach(
        element.type(),
        element.hint(),
        collection,
        allOf(loops.wanted).orElse(null),
        name -> {
          body.bind(element, name);
          loops.eachRow.accept(rest);
        });
  }

  private void row(Var variable, Java value, Loops loops, Runnable rest) {
    body.bind(variable, value);
    whileWanted(loops.wanted, () -> loops.eachRow.accept(rest));
  }

  private void whileWanted(List<Java> conditions, Runnable write) {
    allOf(conditions).ifPresentOrElse(all -> body.when(all, write), write);
  }

  private static Optional<Java> allOf(List<Java> conditions) {
    return conditions.stream().reduce((a, b) -> Java.of(Java.Binding.AND, "$L && $L", a, b));
  }

  /** A whole flow, on lists in memory. */
  private void inPlace(Flow flow, Loops loops, Runnable sink) {
    Runnable rest = () -> operations(flow.operations(), loops, sink);
    Flow.Head head = flow.head();
    if (head instanceof Flow.Fold fold) {
      body.unit.states.start(body, fold.table());
      inPlace(fold.flow(), Loops.PLAIN, () -> {});
      rest.run();
    } else if (head instanceof Flow.Sort sort) {
      Java rows = collect(sort.feeds(), sort.row().type(), "sorted");
      body.line(Java.call("$L.sort($L)", rows, body.value(sort.order())));
      forEach(sort.row(), rows, loops, rest);
    } else if (head instanceof Flow.Union union) {
      // Through a list, as otherwise all that follows would be written twice.
      forEach(union.row(), collect(union.feeds(), union.row().type(), "both"), loops, rest);
    } else if (head instanceof Flow.Limit limit) {
      Java count = body.hold(Scalar.LONG, "limit", body.value(limit.count()));
      Java taken = body.declare(TypeName.LONG, "taken", Java.name("0"));
      Java room = Java.of(Java.Binding.BINARY, "$L < $L", taken, count);
      body.when(
          room,
          () ->
              through(
                  limit.feed(),
                  limit.row(),
                  loops.onlyWhile(room),
                  () -> body.line(Java.call("$L++", taken)),
                  rest));
    } else if (head instanceof Flow.Numbered numbered) {
      Java seen = body.declare(TypeName.LONG, "seen", Java.name("0"));
      through(
          numbered.feed(),
          numbered.row(),
          loops,
          () ->
              body.bind(
                  numbered.index(), body.declare(TypeName.LONG, "index", Java.call("$L++", seen))),
          rest);
    } else {
      rest.run();
    }
  }

  /** An operator that passes each row on at once. */
  private void through(Flow.Feed feed, Var row, Loops loops, Runnable count, Runnable rest) {
    inPlace(
        feed.flow(),
        loops,
        () -> {
          count.run();
          let(row, feed.row());
          rest.run();
        });
  }

  private Java collect(List<Flow.Feed> feeds, Type element, String hint) {
    Java list = newList(element, hint, Java.name(""));
    feeds.forEach(feed -> addEach(list, feed.flow(), feed.row()));
    return list;
  }

  private Java newList(Type element, String hint, Java capacity) {
    return body.declare(
        body.unit.types.of(new Type.ListType(element)),
        hint,
        Java.call("new $T<>($L)", ArrayList.class, capacity));
  }

  private void addEach(Java list, Flow flow, Expr row) {
    Consumer<Java> add = value -> body.line(Java.call("$L.add($L)", list, value));
    Runnable each =
        row instanceof Expr.Under
            ? () -> body.expressions.into(row, add)
            : () -> add.accept(body.value(row));
    body.with(Var.POSITION, Java.call("$L.size()", list), () -> inPlace(flow, Loops.PLAIN, each));
  }

  Java hasNoRow(Flow flow) {
    Java none = body.declare(TypeName.BOOLEAN, "noneFound", Java.name("true"));
    inPlace(flow, Loops.PLAIN.onlyWhile(none), () -> body.reassign(none, Java.name("false")));
    return none;
  }

  Java gather(Expr.Gather gather, String hint) {
    Flow flow = gather.flow();
    if (!gather.many()) {
      Java only = body.declare(body.unit.types.of(gather.type()), hint, Java.name("null"));
      Loops untilFound = Loops.PLAIN.onlyWhile(Java.of(Java.Binding.BINARY, "$L == null", only));
      inPlace(
          flow,
          untilFound,
          () -> body.expressions.into(Exprs.some(gather.row()), row -> body.reassign(only, row)));
      return only;
    }
    List<RowOp> operations = new ArrayList<>(flow.operations());
    if (!(flow.head() instanceof Flow.Once)
        || operations.isEmpty()
        || !(operations.get(0) instanceof RowOp.Expand loop)
        || !operations.stream().skip(1).allMatch(RowOp::isFlat)) {
      return collect(List.of(new Flow.Feed(flow, gather.row())), gather.row().type(), hint);
    }
    // One element for each, so the list can have its size from the start.
    Var source =
        new Var(
            loop.collection() instanceof Expr.Get get ? get.field() : "elements",
            loop.collection().type());
    let(source, loop.collection());
    if (gather.row() instanceof Expr.Under) {
      // That says where each element lies.
      body.paths.note(source, SourcePaths.Path.NONE);
    }
    operations.set(0, new RowOp.Expand(loop.element(), loopedOver(source)));
    Java list =
        newList(
            gather.row().type(),
            hint.equals("value") ? "list" : hint,
            sizeOf(body.valueOf(source), source.type()));
    addEach(list, new Flow(flow.head(), operations), gather.row());
    return list;
  }

  private Var loopedOver(Var source) {
    if (!(source.type() instanceof Type.ListType)) {
      return source;
    }
    Var elements = new Var(source.hint(), source.type());
    body.bind(elements, Java.call("$T.each($L)", Spi.LISTS, body.valueOf(source)));
    body.paths.note(elements, body.paths.of(source));
    return elements;
  }

  /** The capacity for a list of as many elements, or nothing if that is not known. */
  static Java sizeOf(Java sequence, Type type) {
    if (type instanceof Type.Opaque opaque && opaque.is("java.lang.Iterable")) {
      return Java.name("");
    }
    return Java.call(type instanceof Type.ArrayOf ? "$L.length" : "$L.size()", sequence);
  }
}
