package dev.tenon.spi;

import dev.tenon.Outline;
import dev.tenon.internal.report.ParsedMethod;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An outline as the processor wrote it: text, which is read when it is first wanted. */
public final class GeneratedOutline implements Outline {
  private final String name;
  private final List<String> pieces;
  private @Nullable List<Method> methods;

  /** The text comes in pieces, as a class file limits the length of a constant. */
  public GeneratedOutline(String name, List<String> pieces) {
    this.name = name;
    this.pieces = pieces;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public synchronized List<Method> methods() {
    if (methods == null) {
      methods = ParsedMethod.readAll(String.join("", pieces));
    }
    return methods;
  }

  @Override
  public Method method(String wanted) {
    List<Method> named = methods().stream().filter(each -> each.name().equals(wanted)).toList();
    if (named.size() > 1) {
      throw new IllegalArgumentException(
          name + " has " + named.size() + " methods `" + wanted + "`: choose among methods()");
    }
    if (named.isEmpty()) {
      throw new IllegalArgumentException(
          name
              + " has no method `"
              + wanted
              + "`, but "
              + methods().stream().map(Method::name).collect(Collectors.joining(", ")));
    }
    return named.get(0);
  }

  @Override
  public String toString() {
    return name;
  }
}
