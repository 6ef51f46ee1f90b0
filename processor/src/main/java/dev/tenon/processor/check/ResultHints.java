package dev.tenon.processor.check;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Words;
import java.util.List;
import java.util.Optional;

/** Finds the one step that would give a component its field. */
final class ResultHints {
  private ResultHints() {}

  /**
   * The step, as advice.
   *
   * @param spare the fields beside the missing one that no component takes
   */
  static Optional<String> reshaping(Context context, List<String> path, List<Field> spare) {
    String wanted = path.get(path.size() - 1);
    String whole = String.join(".", path);
    String parent = whole.substring(0, whole.length() - wanted.length());
    for (Field field : spare) {
      String name = field.name();
      if (name.startsWith(wanted) && name.substring(wanted.length()).matches("_.+|\\p{Lu}.*")) {
        return Optional.of("`renest " + whole + "` makes it of fields such as `" + name + "`");
      }
      List<String> inner =
          field.type().required() instanceof Struct struct ? struct.names() : List.of();
      for (String child : inner) {
        if (wanted.equals(child) || wanted.equals(name + Words.upperFirst(child))) {
          String step = wanted.equals(child) ? "unnest " : "flatten ";
          return Optional.of(
              "`" + step + parent + name + "` makes it of `" + name + "." + child + "`");
        }
      }
    }
    return context.hasValue(wanted)
        ? Optional.of("a parameter is no field until `add " + whole + " = $" + wanted + "`")
        : Optional.empty();
  }
}
