package dev.tenon.processor.read;

import dev.tenon.processor.model.LineFormat;
import dev.tenon.processor.model.Method;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a record's {@code @LineFormats}. */
public final class LineFormatReader {
  private LineFormatReader() {}

  /** The formats, or null if the record has no such annotation. */
  public static @Nullable List<LineFormat> read(TypeElement record, TypeReader types) {
    Annotations annotations = Annotations.of(record);
    if (!annotations.has("LineFormats")) {
      return null;
    }
    List<LineFormat> formats = new ArrayList<>();
    for (Object value : annotations.values("LineFormats", "value")) {
      if (value instanceof AnnotationMirror mirror) {
        Annotations format = new Annotations(List.of(mirror));
        String via = format.text("LineFormat", "via");
        List<Method> factories =
            ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                .filter(
                    method ->
                        method.getSimpleName().contentEquals(via)
                            && method.getModifiers().contains(Modifier.STATIC))
                .map(method -> factory(method, record, types))
                .toList();
        formats.add(
            new LineFormat(
                format.text("LineFormat", "id"),
                format.text("LineFormat", "pattern"),
                format.text("LineFormat", "example"),
                via,
                factories));
      }
    }
    return formats;
  }

  private static Method factory(ExecutableElement method, TypeElement record, TypeReader types) {
    List<Method.Parameter> parameters =
        method.getParameters().stream()
            .map(
                each ->
                    types.declared(
                        each.getSimpleName().toString(),
                        each.asType(),
                        Annotations.of(each, each.asType()),
                        Map.of()))
            .toList();
    Set<Method.Flag> flags = EnumSet.of(Method.Flag.STATIC);
    if (!types.canSee(method, record)) {
      flags.add(Method.Flag.HIDDEN);
    }
    if (!method.getThrownTypes().isEmpty()) {
      flags.add(Method.Flag.THROWS_CHECKED);
    }
    Method.Parameter result =
        types.declared("", method.getReturnType(), Annotations.of(), Map.of());
    return Method.of(
        Names.of(record),
        method.getSimpleName().toString(),
        parameters,
        result,
        flags,
        Names.locate(method));
  }
}
