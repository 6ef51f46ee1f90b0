package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Whether a type can be read and written. */
public final class SchemaChecker {
  private SchemaChecker() {}

  public static List<Diagnostic> check(Type type) {
    if (!(type instanceof RecordType root)) {
      return List.of(
          Diagnostic.of(
              Code.BAD_ANNOTATION, null, "@Schema needs a record, and " + type + " is none"));
    }
    if (!root.arguments().isEmpty()) {
      return List.of(
          Diagnostic.of(
              Code.BAD_ANNOTATION,
              null,
              "@Schema needs a record without type parameters",
              "put it on a record that holds this one with its types filled in, such as "
                  + root.name().simple()
                  + "<String>"));
    }
    List<Diagnostic> faults = new ArrayList<>();
    for (Type part : root.reachable()) {
      if (part instanceof RecordType record) {
        record.fields().forEach(field -> checkField(record, field, field.type(), faults));
        checkNames(record, faults);
      }
    }
    return faults;
  }

  private static void checkField(
      RecordType record, Field field, Type type, List<Diagnostic> faults) {
    String name = "`" + record + "." + field.name() + "`";
    if (type.isOpaque()) {
      faults.add(
          Diagnostic.of(
              Code.UNSUPPORTED_TYPE,
              null,
              name + " holds " + type + ", which Tenon cannot read or write",
              "use text, numbers, java.time values, enums, records, List, Set, Map, or a sealed interface of records"));
    } else if (!(type instanceof RecordType || type instanceof SealedType)) {
      type.parts().forEach(part -> checkField(record, field, part, faults));
    }
  }

  private static void checkNames(RecordType record, List<Diagnostic> faults) {
    Map<String, String> owners = new HashMap<>();
    for (Component component : record.components()) {
      String own = component.field().name();
      Set<String> names = new LinkedHashSet<>(component.aliases());
      names.add(Objects.requireNonNullElse(component.field().origin().externalName(), own));
      for (String name : names) {
        String other = owners.putIfAbsent(name, own);
        if (other != null) {
          faults.add(
              Diagnostic.of(
                  Code.NAME_CLASH,
                  null,
                  "`"
                      + other
                      + "` and `"
                      + own
                      + "` of "
                      + record
                      + " are both called \""
                      + name
                      + "\" in files",
                  "give one another name in @Field"));
        }
      }
    }
  }
}
