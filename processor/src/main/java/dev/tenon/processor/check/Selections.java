package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Resolves selectors to the paths that they pick. */
public final class Selections {
  private Selections() {}

  /** The paths, in order and each once. */
  public static List<FieldPath> resolve(Scope scope, Selection selection) {
    List<FieldPath> paths = pick(scope, selection);
    if (paths.isEmpty()) {
      throw nothing(scope, selection.span());
    }
    return paths;
  }

  private static List<FieldPath> pick(Scope scope, Selection selection) {
    Map<List<String>, FieldPath> picked = new LinkedHashMap<>();
    Context context = scope.context();
    int before = context.mistakes();
    for (Selection.Selector selector : selection.selectors()) {
      try {
        List<FieldPath> paths = pick(scope, selector);
        if (paths.isEmpty()) {
          throw nothing(scope, selector.span());
        }
        paths.forEach(path -> picked.putIfAbsent(path.texts(), path));
        if (!(selector instanceof Selection.Exact)) {
          paths.forEach(
              path -> context.observer().selected(selector.span(), Paths.field(scope, path)));
        }
      } catch (Mistake mistake) {
        scope.report(mistake);
      }
    }
    List<FieldPath> excepted =
        selection.except() == null ? List.of() : pick(scope, selection.except());
    if (context.mistakes() > before) {
      throw Mistake.followOn();
    }
    return picked.values().stream().flatMap(path -> without(scope, path, excepted)).toList();
  }

  /** A record with an excepted field inside it stands for its other fields. */
  public static Stream<FieldPath> without(Scope scope, FieldPath path, List<FieldPath> excepted) {
    if (excepted.stream().anyMatch(path::startsWith)) {
      return Stream.of();
    }
    return excepted.stream().anyMatch(other -> other.startsWith(path))
        ? children(scope, path, path.last().span(), field -> true).stream()
            .flatMap(child -> without(scope, child, excepted))
        : Stream.of(path);
  }

  private static List<FieldPath> pick(Scope scope, Selection.Selector selector) {
    Span span = selector.span();
    if (selector instanceof Selection.Glob glob) {
      return children(scope, glob.parent(), span, field -> fits(glob.pattern(), field.name()));
    }
    if (selector instanceof Selection.Matching matching) {
      Pattern pattern = Literals.regex(matching.regex().value(), matching.regex().span());
      return children(
          scope, matching.parent(), span, field -> pattern.matcher(field.name()).matches());
    }
    if (selector instanceof Selection.OfType ofType) {
      TypeSyntax wanted = ofType.type();
      return children(
          scope,
          ofType.parent(),
          span,
          field -> isOfType(wanted.optional() ? field.type() : field.type().required(), wanted));
    }
    if (selector instanceof Selection.Leaves leaves) {
      return leaves(leaves.parent(), Paths.struct(scope, leaves.parent()), span, new HashSet<>());
    }
    FieldPath path = ((Selection.Exact) selector).path();
    Field unused = Paths.field(scope, path);
    return List.of(path);
  }

  private static boolean fits(String glob, String name) {
    List<String> pieces = List.of(glob.split("\\*", -1));
    String last = pieces.get(pieces.size() - 1);
    int at = name.startsWith(pieces.get(0)) ? pieces.get(0).length() : -1;
    for (String piece : pieces.subList(1, pieces.size() - 1)) {
      int found = at < 0 ? -1 : name.indexOf(piece, at);
      at = found < 0 ? -1 : found + piece.length();
    }
    return at >= 0 && name.endsWith(last) && name.length() - last.length() >= at;
  }

  private static List<FieldPath> children(
      Scope scope, FieldPath parent, Span span, Predicate<Field> wanted) {
    return Paths.struct(scope, parent).fields().stream()
        .filter(wanted)
        .map(field -> parent.child(new Name(field.name(), span)))
        .toList();
  }

  /** A record that holds itself counts as a leaf where it does. */
  private static List<FieldPath> leaves(
      FieldPath parent, Struct struct, Span span, Set<Struct> enclosing) {
    enclosing.add(struct);
    List<FieldPath> leaves = new ArrayList<>();
    for (Field field : struct.fields()) {
      FieldPath path = parent.child(new Name(field.name(), span));
      if (field.type().innermost() instanceof Struct inner
          && !inner.isOpaque()
          && !enclosing.contains(inner)) {
        leaves.addAll(leaves(path, inner, span, enclosing));
      } else {
        leaves.add(path);
      }
    }
    enclosing.remove(struct);
    return leaves;
  }

  /**
   * Whether a type is the one written. A record may be written by its name, or by all its fields.
   */
  public static boolean isOfType(Type type, TypeSyntax written) {
    if (type.isOptional() != written.optional()) {
      return false;
    }
    Type required = type.required();
    if (written.name().isEmpty()) {
      return required instanceof Struct struct
          && struct.fields().size() == written.fields().size()
          && written.fields().stream()
              .allMatch(
                  each ->
                      struct.field(each.path().toString()) != null
                          && isOfType(
                              requireNonNull(struct.field(each.path().toString())).type(),
                              each.type()));
    }
    List<Type> arguments =
        required instanceof RecordType record ? record.arguments() : required.parts();
    boolean box =
        required instanceof Scalar scalar
            && scalar.className().equals("java.lang." + written.name());
    return (box || required.toString().split("<", 2)[0].equals(written.name()))
        && (written.arguments().isEmpty()
            || (arguments.size() == written.arguments().size()
                && IntStream.range(0, arguments.size())
                    .allMatch(i -> isOfType(arguments.get(i), written.arguments().get(i)))));
  }

  private static Mistake nothing(Scope scope, Span span) {
    return scope.context().isUnsure()
        ? Mistake.followOn()
        : new Mistake(
            Code.EMPTY_SELECTION,
            span,
            "`" + span.text() + "` selects no field",
            "compare it with the names and types below, or leave it out",
            scope.fieldsHere());
  }
}
