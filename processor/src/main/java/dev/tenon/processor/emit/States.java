package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.GroupKey;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TableOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * The classes that hold the state of a fold: its groups, an accumulator in each field, and the ways
 * to a group.
 */
final class States {

  /** More would not fit in one constructor as the fields' initializers. */
  private static final int MOST_INITIALIZERS = 250;

  private static final String OWN_KEY = "key";

  private final Unit unit;
  private final Map<Type, ClassName> known = new HashMap<>();
  private final Map<Type, Table> tables = new HashMap<>();
  private final Set<Table> spilling = new HashSet<>();

  States(Unit unit) {
    this.unit = unit;
  }

  ClassName className(Type state) {
    return requireNonNull(known.get(state));
  }

  /**
   * Names the class of a table that an engine makes, and says whether that may put it on disk or on
   * another machine.
   */
  void introduce(Table table, String method, boolean spills) {
    if (spills) {
      spilling.add(table);
    }
    ClassName unused = of(table, method);
  }

  /** Whether an operation takes a list from a state that may have had no room for it. */
  boolean mayEndRun(Expr.Op op) {
    return op.operation() == Accumulator.Method.GET
        && op.operands().get(0) instanceof Expr.Op field
        && field.operation() instanceof Table.Slot slot
        && slot.kind().lists()
        && spilling.contains(tables.get(field.operands().get(0).type()));
  }

  ClassName of(Table table) {
    return of(table, "");
  }

  private ClassName of(Table table, String prefix) {
    return known.computeIfAbsent(
        table.state().type(),
        type -> {
          tables.put(type, table);
          ClassName name =
              unit.name.nestedClass(
                  unit.classNames.type(prefix + Words.upperFirst(table.state().hint())));
          unit.later(() -> unit.add(write(name, table)));
          return name;
        });
  }

  /** Gives a table a new state, with the key for any search. */
  void start(Body body, Table table) {
    ClassName name = of(table);
    body.bind(table.state(), body.declare(name, table.state().hint(), Java.call("new $T()", name)));
    if (table.isSearched()) {
      declareKey(body, table);
    }
  }

  /** Gives a search of a table its key. */
  static void declareKey(Body body, Table table) {
    body.bind(
        table.key(),
        body.declare(
            Spi.KEY, table.key().hint(), Java.call("$L.newKey()", body.valueOf(table.state()))));
  }

  /** An operation on a table, as pieces of Java. */
  Expr spell(TableOperation operation, List<Expr> operands) {
    if (operation == TableOperation.HASH) {
      return hash("$[fold.Groups].", operands);
    }
    Expr state = operands.get(0);
    if (operation == TableOperation.SIZE) {
      return Snippet.of(Scalar.INT, "$0.size()", state);
    }
    if (operation == TableOperation.GROUP_BY_CODE) {
      Expr code = operands.get(1);
      return Exprs.choose(
          Snippet.test("$0.knowsCode($1)", state, code),
          Snippet.of(Scalar.INT, "$0.groupOfCode($1)", state, code),
          Snippet.of(Scalar.INT, "$0.noteCode($1, $2)", state, code, operands.get(2)));
    }
    Table table = requireNonNull(tables.get(state.type()));
    List<Expr> parts = operands.subList(1, operands.size());
    boolean adds = operation == TableOperation.GROUP;
    if (parts.size() > Table.MOST_PARTS_INLINE) {
      Expr key = adds ? Snippet.of(table.key().type(), "$0." + OWN_KEY, state) : table.key();
      return Snippet.of(
          Scalar.INT, adds ? "$0.add($1)" : "$0.find($1)", state, filled(key, table, parts));
    }
    return adds
        ? Snippet.of(Scalar.INT, "$0.groupOf($1)", state, Exprs.arguments(parts))
        : Snippet.of(Scalar.INT, "$0.find($1, $2)", state, Exprs.arguments(parts), table.key());
  }

  private static Expr hash(String owner, List<Expr> parts) {
    Expr hash = Snippet.of(Scalar.LONG, owner + "HASH");
    for (Expr part : parts) {
      hash = Snippet.of(Scalar.LONG, owner + "hash($*)", hash, part);
    }
    return hash;
  }

  private static Expr filled(Expr empty, Table table, List<Expr> parts) {
    Expr key = empty;
    for (int i = 0; i < parts.size(); i++) {
      String template = table.parts().get(i).isNumber() ? "$0.number($1, $2)" : "$0.object($1, $2)";
      key = Snippet.of(key.type(), template, key, indexOf(table, i), parts.get(i));
    }
    return key;
  }

  private static int numberCount(Table table) {
    return (int) table.parts().stream().filter(GroupKey.Part::isNumber).count();
  }

  private static Expr indexOf(Table table, int part) {
    return Exprs.number(table.parts().get(part).isNumber() ? part : part - numberCount(table));
  }

  private TypeSpec write(ClassName name, Table table) {
    TypeSpec.Builder state =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .superclass(Spi.GROUPS);
    Body constructor = new Body(unit);
    table.slots().forEach(slot -> state.addField(field(table, slot, constructor)));
    int numbers = numberCount(table);
    state.addMethod(
        constructor.print(
            MethodSpec.constructorBuilder()
                .addStatement(
                    "super($L, $L, $L)",
                    numbers,
                    table.parts().size() - numbers,
                    spilling.contains(table))));
    if (!table.parts().isEmpty()) {
      state.addField(
          FieldSpec.builder(Spi.KEY, OWN_KEY, Modifier.FINAL).initializer("newKey()").build());
    }
    if (!table.parts().isEmpty() && table.parts().size() <= Table.MOST_PARTS_INLINE) {
      state.addMethod(lookUp(table, true));
      if (table.isSearched()) {
        state.addMethod(lookUp(table, false));
      }
    }
    return state.build();
  }

  private FieldSpec field(Table table, Table.Slot slot, Body constructor) {
    FieldSpec.Builder field = FieldSpec.builder(unit.types.of(slot.initial().type()), slot.name());
    Type.Opaque type = (Type.Opaque) slot.initial().type();
    Java empty =
        slot.kind() == Accumulator.MATCHES
            ? Java.call(
                "new $T<>(new $T())", Spi.MATCHES, unit.support.layouts.of(type.arguments().get(0)))
            : constructor.value(slot.initial());
    List<Java> arguments = new ArrayList<>(List.of(empty));
    if (spilling.contains(table)) {
      type.arguments().forEach(kept -> arguments.add(unit.codecs.of(kept)));
    }
    Java tracked = Java.call("track($L)", Java.list(arguments));
    if (table.slots().size() <= MOST_INITIALIZERS) {
      field.addModifiers(Modifier.FINAL).initializer(tracked.code());
    } else {
      constructor.line(Java.call("$L = $L", slot.name(), tracked));
    }
    return field.build();
  }

  /**
   * It first tries the likeliest group on values of their own types, and fills a key only if that
   * fails.
   */
  private MethodSpec lookUp(Table table, boolean adds) {
    Body body = new Body(unit);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(adds ? "groupOf" : "find").returns(TypeName.INT);
    Var key = new Var(OWN_KEY, table.key().type());
    ParameterSpec keyParameter = body.parameter(Spi.KEY, key);
    List<Expr> parts = new ArrayList<>();
    for (GroupKey.Part part : table.parts()) {
      Type object =
          part.value().type().required().isText()
              ? Scalar.STRING
              : Type.Opaque.of("java.lang.Object");
      Var parameter = new Var(part.name(), part.isNumber() ? Scalar.LONG : object);
      method.addParameter(body.parameter(unit.types.of(parameter.type()), parameter));
      parts.add(parameter);
    }
    if (!adds) {
      method.addParameter(keyParameter);
    }
    if (parts.size() == 1 && table.parts().get(0).isNumber()) {
      String template = adds ? "addNumber($*)" : "findNumber($*)";
      body.expressions.into(Snippet.of(Scalar.INT, template, parts.get(0), key), body::finishWith);
      return body.print(method);
    }
    Var guess = new Var("group", Scalar.INT);
    Expr isRight = Exprs.compare(Comparison.AT_LEAST, guess, Exprs.number(0));
    for (int i = 0; i < parts.size(); i++) {
      isRight = Exprs.and(isRight, Snippet.test("has($*)", guess, indexOf(table, i), parts.get(i)));
    }
    body.bind(
        guess,
        body.declare(
            TypeName.INT,
            guess.hint(),
            body.value(Snippet.of(Scalar.INT, "guess($0)", hash("", parts)))));
    Expr byKey = Snippet.of(Scalar.INT, adds ? "add($0)" : "find($0)", filled(key, table, parts));
    body.expressions.into(Exprs.choose(isRight, guess, byKey), body::finishWith);
    return body.print(method);
  }
}
