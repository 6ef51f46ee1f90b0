package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The classes that hold the state of a fold: its groups, and an accumulator in each field. */
final class States {
  /** More would not fit in one constructor as the fields' initializers. */
  private static final int MOST_INITIALIZERS = 250;

  private final Unit unit;
  private final Map<Type, ClassName> known = new HashMap<>();
  private final Set<Table> spilling = new HashSet<>();

  States(Unit unit) {
    this.unit = unit;
  }

  ClassName className(Type state) {
    return requireNonNull(known.get(state));
  }

  /** Says that a table, whose class is yet to be written, may go to disk or to another machine. */
  void allowSpilling(Table table) {
    spilling.add(table);
  }

  ClassName of(Table table) {
    return known.computeIfAbsent(
        table.state().type(),
        unused -> {
          String hint = table.state().hint();
          ClassName name =
              unit.name.nestedClass(
                  unit.classNames.type(hint.endsWith("State") ? hint : hint + "State"));
          unit.later(() -> unit.add(write(name, table)));
          return name;
        });
  }

  /** Gives a table's state and its key their variables. Without a value, the state is a new one. */
  void declare(Body body, Table table, @Nullable Java value) {
    ClassName name = of(table);
    Java state =
        body.declare(
            name, table.state().hint(), value != null ? value : Java.call("new $T()", name));
    body.bind(table.state(), state);
    if (table.numberKeys() + table.objectKeys() > 0) {
      body.bind(
          table.key(),
          body.declare(
              unit.types.of(table.key().type()),
              table.hintFor("key"),
              Java.call("$L.newKey()", state)));
    }
  }

  private TypeSpec write(ClassName name, Table table) {
    TypeSpec.Builder state =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .superclass(Spi.GROUPS);
    Body constructor = new Body(unit);
    for (Table.Slot slot : table.slots()) {
      FieldSpec.Builder field =
          FieldSpec.builder(unit.types.of(slot.initial().type()), slot.name());
      List<Java> arguments = new ArrayList<>(List.of(constructor.value(slot.initial())));
      if (spilling.contains(table)) {
        ((Type.Opaque) slot.initial().type())
            .arguments()
            .forEach(kept -> arguments.add(unit.codecs.of(kept)));
      }
      Java tracked = Java.call("track($L)", Java.list(arguments));
      if (table.slots().size() <= MOST_INITIALIZERS) {
        field.addModifiers(Modifier.FINAL).initializer(tracked.code());
      } else {
        constructor.line(Java.call("$L = $L", slot.name(), tracked));
      }
      state.addField(field.build());
    }
    return state
        .addMethod(
            constructor.print(
                MethodSpec.constructorBuilder()
                    .addStatement(
                        "super($L, $L, $L)",
                        table.numberKeys(),
                        table.objectKeys(),
                        spilling.contains(table))))
        .build();
  }
}
