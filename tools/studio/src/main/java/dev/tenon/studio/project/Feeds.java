package dev.tenon.studio.project;

import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Java for what feeds a parameter, as it stands in one package. */
public record Feeds(Folder folder, String packageName) {

  /** The record whose rows a parameter takes, or null if it takes a value. */
  public static @Nullable RecordType rowsOf(Method method, Method.Parameter parameter) {
    boolean hasRows =
        Container.of(parameter.type()).isMany() || method.parameters().get(0).equals(parameter);
    return hasRows && Container.rowOf(parameter.type()) instanceof RecordType record
        ? record
        : null;
  }

  public String nameOf(JavaName type) {
    return type.packageName().equals(packageName)
        ? String.join(".", type.simpleNames())
        : type.toString();
  }

  public String schemaOf(JavaName record) {
    return nameOf(record.companion("Schema"));
  }

  public String reading(JavaName record, Choices.Feed feed) {
    String file = folder.nameOf(folder.resolve(Objects.requireNonNullElse(feed.file(), "")));
    return Format.of(String.valueOf(feed.format()))
            .java(schemaOf(record), Objects.requireNonNullElse(feed.options(), List.of()))
        + (".read(Path.of(" + JavaValues.quoted(file) + "))");
  }

  public String writing(JavaName record, String file) {
    return Format.toWrite(file).java(schemaOf(record), List.of())
        + (".write(Path.of(" + JavaValues.quoted(folder.nameOf(folder.resolve(file))) + "))");
  }

  /** A run replaces its output, so that must be none of its sources. */
  public static void requireApart(Folder folder, Choices.OfMethod choices) {
    String output = choices.output() == null ? null : choices.output().file();
    choices
        .parameters()
        .forEach(
            (name, feed) -> {
              if (output != null && feed.file() != null && folder.isSame(output, feed.file())) {
                throw new Refusal(
                    output
                        + " feeds "
                        + name
                        + ", and a run would replace it. Write to another file.");
              }
            });
  }

  /** An optional value that is left empty is absent. */
  public String value(Method.Parameter parameter, Choices.@Nullable Feed feed) {
    Type type = parameter.type();
    String text = feed == null ? null : feed.value();
    if (type.isOptional() && (text == null || text.isEmpty())) {
      return type instanceof Type.Wrapped ? "Optional.empty()" : "null";
    } else if (text == null) {
      throw new Refusal("Give " + parameter.name() + " a value: choose its box.");
    }
    String java =
        type.required() instanceof Type.EnumType choice
            ? constant(choice, text.strip())
            : JavaValues.of(type.required().toString(), text);
    return type instanceof Type.Wrapped ? "Optional.of(" + java + ")" : java;
  }

  private String constant(Type.EnumType type, String text) {
    if (!type.constants().contains(text)) {
      throw new Refusal(
          "“" + text + "” is not one of " + String.join(", ", type.constants()) + ".");
    }
    return nameOf(type.name()) + "." + text;
  }
}
