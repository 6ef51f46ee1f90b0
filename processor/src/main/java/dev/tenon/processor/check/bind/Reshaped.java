package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a value that steps have reshaped through the mapper of the type that it began as. */
record Reshaped(Library library, Method mapper, Trail trail) {

  private static final Pattern SELECTS_UNNAMED =
      Pattern.compile(
          "\\b(set|require|remove)\\s[^=\n;]*(\\*|type\\(|matching\\()|\\b(apply|keep)\\s");

  static boolean beganAs(Shape shape, Type type) {
    return type instanceof Struct struct
        && shape.fields().stream().anyMatch(field -> field.origin().comesFrom(struct));
  }

  /** Null where the value is to be bound by name after all. */
  @Nullable Expr convert(Expr value, Type target, boolean isRow) {
    Shape shape = (Shape) value.type().required();
    Declared declared = library.declared();
    boolean isPlain =
        !declared.matters(mapper) && mapper.owner().equals(library.descriptor().name());
    if (isPlain || isRepeated()) {
      return null;
    }
    List<String> obstacle = obstacle(shape, target, isRow);
    Expr mapped = obstacle.isEmpty() ? through(value) : null;
    if (mapped != null) {
      return new Converters(library).asTarget(mapped, target, trail);
    }
    if (isMissed(shape)) {
      declared.skip(
          mapper,
          target,
          obstacle.isEmpty() ? noLonger("what it has become does not fit") : obstacle,
          trail);
    }
    return null;
  }

  /** Where {@code ignore} names something inside a value, no mapper can make that value. */
  void warnOfIgnore(Type target) {
    if (!isRepeated()) {
      library.declared().skip(mapper, target, ofIgnore(), trail);
    }
  }

  private List<String> ofIgnore() {
    return List.of(
        "`ignore` names something inside it",
        "move that `ignore` to " + library.declared().nameOf(mapper));
  }

  /** An update writes a field as it comes, although the mapper of the same types changes it. */
  void warnIfUpdateSkips(Struct row) {
    Script own = Script.parse(Declared.stepsOf(requireNonNull(trail.caller().method())));
    List<String> taken = namesIn(mapper.result().type());
    Script.parse(Declared.stepsOf(mapper)).lines().stream()
        .filter(
            line -> line.step() instanceof Step.Assign && !own.applied().contains(mapper.name()))
        .flatMap(line -> ((Step.Assign) line.step()).updates().stream())
        // A default is for a new object.
        .filter(
            update ->
                !(update.value() instanceof ParsedExpr.Binary binary
                    && binary.operator().text().equals("??")))
        .flatMap(update -> update.targets().selectors().stream())
        .flatMap(
            selector ->
                selector instanceof Selection.Exact exact
                    ? Stream.of(exact.path().texts().get(0))
                    : Stream.empty())
        .filter(
            name -> row.field(name) != null && taken.contains(name) && !own.words().contains(name))
        .findFirst()
        .ifPresent(
            name ->
                Declared.warn(
                    library.declared().nameOf(mapper)
                        + " changes `"
                        + name
                        + "`, but this update writes it as it comes",
                    "to run its steps here too, write `apply " + mapper.name() + "`",
                    trail));
  }

  private Struct source() {
    return (Struct) mapper.source().required();
  }

  /** Whether the method does by itself what the mapper does, which must not happen twice. */
  private boolean isRepeated() {
    Method own = trail.caller().method();
    if (own == null || mapper.steps() == null) {
      return false;
    }
    String steps =
        compact(
            Declared.stepsOf(own)
                .replace(String.join(".", trail.path()) + ".", trail.path().isEmpty() ? "." : ""));
    return Script.parse(mapper.steps()).lines().stream()
        .allMatch(
            line -> steps.contains(compact(line.wholeText().substring(line.keyword().length()))));
  }

  private static String compact(String steps) {
    return steps.replaceAll("\\s", "");
  }

  /** Whether a field that the mapper would work on goes to the result without it. */
  boolean isMissed(Shape shape) {
    String steps = Declared.stepsOf(mapper);
    Set<String> words = Script.parse(steps).words();
    boolean namesAll = mapper.is(Flag.CONVERTER) || SELECTS_UNNAMED.matcher(steps).find();
    List<String> taken = namesIn(mapper.result().type());
    return shape.fields().stream()
        .filter(
            field ->
                field.origin().isDeclared()
                    && field.origin().comesFrom(source())
                    && taken.contains(field.name()))
        .anyMatch(field -> namesAll || words.contains(field.name()));
  }

  private static List<String> namesIn(Type target) {
    return target.required() instanceof Struct struct
        ? struct.madeOf().stream().map(Field::name).toList()
        : List.of();
  }

  private List<String> obstacle(Shape shape, Type target, boolean isRow) {
    if (trail.ignores().namesAny()) {
      return ofIgnore();
    }
    for (Field field : source().fields()) {
      Field own = shape.field(field.name());
      if (own == null && !field.origin().isImplied()) {
        return noLonger("it has no `" + field.name() + "`");
      } else if (own != null && isRow && isChanged(own)) {
        return List.of(
            "the steps change `" + field.name() + "`, and so count as the whole mapping",
            "to go through it as well, end the steps with `apply " + mapper.name() + "`");
      }
    }
    List<String> taken = namesIn(target);
    return shape.names().stream()
        .filter(name -> source().field(name) == null && taken.contains(name))
        .findFirst()
        .map(name -> noLonger("`" + name + "` would be lost"))
        .orElse(List.of());
  }

  private boolean isChanged(Field field) {
    return trail.caller().changed().test(field.origin())
        || !field.origin().isDeclared()
        || (field.type().innermost() instanceof Shape inner
            && inner.fields().stream().anyMatch(this::isChanged));
  }

  private List<String> noLonger(String reason) {
    return List.of(
        "the value is no longer a " + source() + ": " + reason,
        "call `" + mapper.name() + "` in an earlier step, and reshape what it gives");
  }

  private @Nullable Expr through(Expr value) {
    List<Mismatch> found = new ArrayList<>();
    Trail trying = trail.trying(found, warning -> {}).placed().with(Ignores.NONE);
    boolean isRebuilt = source() instanceof RecordType || mapper.is(Flag.CONVERTER);
    Expr mapped =
        Exprs.lift(
            value,
            present ->
                Exprs.hold(
                    Var.hintFor(source(), "fields"),
                    isRebuilt
                        ? library.conversions().automatic(present, source(), trying)
                        : asFieldsOfSource(present, trying),
                    known -> {
                      if (Exprs.isError(known) || !found.isEmpty()) {
                        return Exprs.ERROR;
                      }
                      return trail.place(
                          isRebuilt
                              ? library.declared().call(mapper, known, trail.caller())
                              : inline(known));
                    }));
    return Exprs.isError(mapped) ? null : mapped;
  }

  /** An entity is not built again: that would load all of it, and its setters may change others. */
  private Expr asFieldsOfSource(Expr shape, Trail trying) {
    List<Member> members = new ArrayList<>();
    for (Member member : Member.of(shape)) {
      Field field = source().field(member.name());
      if (field != null) {
        library.usage().use(member.origin());
        Type type = member.value().type();
        boolean stays = type.innermost() instanceof Shape || type.equals(field.type().opened());
        members.add(
            stays
                ? member
                : member.with(
                    library.conversions().convert(member.value(), field.type().opened(), trying)));
      }
    }
    return Member.shape(members);
  }

  private Expr inline(Expr fields) {
    List<Expr> arguments = library.declared().arguments(mapper, fields, trail.caller());
    Helper helper = library.onFields(mapper, (Shape) fields.type());
    return helper == null
        ? Exprs.ERROR
        : Exprs.force(Exprs.open(new Expr.Invoke(helper, arguments)));
  }
}
