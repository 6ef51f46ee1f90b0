package dev.tenon.processor.outline;

import dev.tenon.processor.model.Method;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.TypedStep;
import dev.tenon.processor.typed.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The way into this stage: a descriptor's outline, as the lines that the runtime and the page read.
 * ARCHITECTURE.md describes them.
 */
public final class OutlineText {
  private final StringBuilder text = new StringBuilder();

  private OutlineText() {}

  public static String of(List<TypedMethod> methods) {
    OutlineText outline = new OutlineText();
    Calls calls = new Calls(methods);
    methods.forEach(method -> MethodOutline.write(method, calls, outline));
    return outline.text.toString();
  }

  void method(Method method) {
    line("method", method.name());
  }

  void step(TypedStep step, String type) {
    line(
        word(step.kind()),
        step.text(),
        step.inputs().stream().map(String::valueOf).collect(Collectors.joining(" ")),
        step.group(),
        type);
    if (step.counted()) {
      line("counted");
    }
  }

  void field(Listing field, Map<Version, Use> from, boolean external) {
    boolean differs = external && !field.externalPath().equals(field.path());
    line("field", field.path(), field.typeText(), links(from), differs ? field.externalPath() : "");
  }

  void fields(List<Version> fields) {
    StringJoiner ranges = new StringJoiner(" ");
    for (int from = 0, to = 0; from < fields.size(); from = ++to) {
      while (to + 1 < fields.size() && fields.get(to + 1).number() == fields.get(to).number() + 1) {
        to++;
      }
      ranges.add(fields.get(from).number() + (to > from ? "-" + fields.get(to).number() : ""));
    }
    line("fields", ranges.toString());
  }

  void deciders(Map<Version, Use> deciders) {
    if (!deciders.isEmpty()) {
      line("by", links(deciders));
    }
  }

  private static String links(Map<Version, Use> links) {
    return links.entrySet().stream()
        .map(link -> word(link.getValue()) + ":" + link.getKey().number())
        .collect(Collectors.joining(" "));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private void line(String... cells) {
    List<String> escaped = new ArrayList<>(Stream.of(cells).map(OutlineText::escaped).toList());
    while (escaped.get(escaped.size() - 1).isEmpty()) {
      escaped.remove(escaped.size() - 1);
    }
    text.append(String.join("\t", escaped)).append('\n');
  }

  private static String escaped(String cell) {
    return cell.replace("\\", "\\\\")
        .replace("\t", "\\t")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }
}
