package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Name;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Explains why a name is not a field here, and how to mend that. */
public final class MissingField {
  private static final int LISTED_FIELDS = 30;

  private static final Map<String, String> LITERALS =
      Map.of("null", "null", "none", "null", "nil", "null", "true", "true", "false", "false");

  private MissingField() {}

  /**
   * The mistake of naming a field that a struct lacks.
   *
   * @param parent the path from the scope's row to that struct
   */
  public static Mistake in(Scope scope, List<String> parent, Struct struct, Name name) {
    Context context = scope.context();
    List<String> path = Stream.concat(parent.stream(), Stream.of(name.text())).toList();
    if (context.doubts(name.text())) {
      return Mistake.followOn();
    }
    String shown = "`" + String.join(".", path) + "`";
    String here =
        (parent.isEmpty() ? "fields here: " : "fields of `" + String.join(".", parent) + "`: ")
            + list(struct);
    for (Scope frame = scope; frame != null; frame = frame.outer()) {
      Diagnostic gone =
          departure(
              frame.history(),
              frame.row().type(),
              path,
              name.span(),
              shown + " does not exist at this step");
      if (gone != null) {
        return new Mistake(
            (gone.code() == Code.FIELD_REMOVED
                    ? gone.withNote("use it before that step, or have that step keep it")
                    : gone.withMend(toNewName(frame, path, name)))
                .withNote(here));
      }
    }
    Diagnostic unknown =
        Diagnostic.of(Code.UNKNOWN_FIELD, name.span(), "there is no field " + shown);
    Optional<Advice> hint =
        meant(context, parent.isEmpty() ? scope.visibleFields() : struct.fields(), name.text())
            .map(field -> new Advice(field.note, Mend.path(name.span(), field.path)));
    if (hint.isEmpty() && parent.isEmpty() && context.hasValue(name.text())) {
      context.doubt(name.text());
      hint = Optional.of(Advice.meant(name.span(), "$" + name.text()));
    }
    if (hint.isEmpty() && parent.isEmpty()) {
      hint = otherMeaning(context, name);
    }
    return new Mistake(hint.map(unknown::with).orElse(unknown).withNote(here));
  }

  /** Null unless the field is still under the same parent, or below that. */
  private static @Nullable Mend toNewName(Scope scope, List<String> path, Name name) {
    int parents = path.size() - 1;
    return scope
        .history()
        .of(path)
        .flatMap(gone -> History.whereIs(gone.origin(), scope.row().type()))
        .filter(
            now -> now.size() > parents && now.subList(0, parents).equals(path.subList(0, parents)))
        .map(now -> Mend.path(name.span(), now.subList(parents, now.size())))
        .orElse(null);
  }

  private static Optional<Advice> otherMeaning(Context context, Name word) {
    if (context.bindings().names().contains(word.text())) {
      boolean isJoined =
          Stream.of("join", "bring", "cogroup").anyMatch(context.script().words()::contains);
      return Optional.of(
          new Advice(
              isJoined
                  ? "`"
                      + word
                      + "` is a collection, and its fields need no prefix: in `a == b` after `on`, `a` is this side's and `b` the other's"
                  : "`"
                      + word
                      + "` is a collection: `semi join "
                      + word
                      + " on KEYS` keeps the rows that have a match in it, `anti join` those that have none, and `bring` fetches its fields"));
    } else if (NearMiss.plain(word.text())
        .matches("current(date|time|timestamp)|sysdate|now|today")) {
      return Optional.of(
          new Advice(
              "steps never read the clock: give the method a parameter such as `LocalDate today`, and write $today"));
    }
    return Optional.ofNullable(LITERALS.get(word.text().toLowerCase(Locale.ROOT)))
        .map(literal -> Advice.meant(word.span(), literal));
  }

  /** Says which step took the field at a path away, or null if none did. */
  static @Nullable Diagnostic departure(
      History history, Type row, List<String> path, @Nullable Span span, String message) {
    History.Departure gone = history.of(path).orElse(null);
    if (gone == null) {
      return null;
    }
    if (!gone.notes().isEmpty()) {
      return new Diagnostic(Code.UNKNOWN_FIELD, message, span, gone.notes());
    }
    String by = " on line " + gone.line().span().line() + ": " + gone.line().text();
    return History.whereIs(gone.origin(), row)
        .map(names -> String.join(".", names))
        .map(
            now ->
                Diagnostic.of(
                    Code.FIELD_RENAMED,
                    span,
                    message,
                    "it was "
                        + (now.endsWith("." + path.get(path.size() - 1)) ? "moved" : "renamed")
                        + by,
                    "it is now `" + now + "`"))
        .orElse(Diagnostic.of(Code.FIELD_REMOVED, span, message, "it was removed" + by));
  }

  /** A field's path, and the note that asks whether it was meant. */
  record Meant(List<String> path, String note) {}

  /** The field that was probably meant. It counts as used, so that one slip gives one error. */
  static Optional<Meant> meant(Context context, List<Field> fields, String typed) {
    Optional<String> near = NearMiss.of(typed, fields.stream().map(Field::name).toList());
    for (Field field : fields) {
      if (near.isPresent()
          ? field.name().equals(near.get())
          : typed.equals(field.origin().externalName())) {
        context.usage().use(field.origin(), field.type());
        context.suspect(field.name());
        return Optional.of(
            new Meant(
                List.of(field.name()),
                NearMiss.ask(field.name()) + (near.isPresent() ? "" : " Steps use the Java name")));
      }
    }
    for (Field field : fields) {
      Field inner = field.type().innermost() instanceof Struct struct ? struct.field(typed) : null;
      if (inner != null) {
        context.usage().use(field.origin(), field.type());
        return Optional.of(
            new Meant(List.of(field.name(), typed), NearMiss.ask(field.name() + "." + typed)));
      }
    }
    return Optional.empty();
  }

  /** A struct's fields with their types. */
  public static String list(Struct struct) {
    List<Field> fields = struct.fields();
    String shown =
        fields.stream()
            .limit(LISTED_FIELDS)
            .map(field -> field.type() == Type.Special.ERROR ? field.name() : field.toString())
            .collect(Collectors.joining(", "));
    if (fields.isEmpty()) {
      return "none";
    }
    return fields.size() > LISTED_FIELDS
        ? shown + ", and " + (fields.size() - LISTED_FIELDS) + " more"
        : shown;
  }

  public static Mistake notARecord(Span span, String what, Type type) {
    if (type.innermost() == Type.Special.ERROR) {
      return Mistake.followOn();
    }
    String message = "`" + what + "` is " + type + ", which is not a record";
    return type.innermost() instanceof SealedType sealed
        ? new Mistake(
            Code.NOT_A_RECORD,
            span,
            message,
            "to look into a sealed type, write: match "
                + what
                + " { "
                + sealed.variants().stream()
                    .map(variant -> variant.name().simple() + " -> ...")
                    .collect(Collectors.joining(", "))
                + " }")
        : type.required() instanceof Type.MapType
            ? new Mistake(
                Code.NOT_A_RECORD,
                span,
                message,
                "for the value of a key, write "
                    + what
                    + "[\""
                    + span.text()
                    + "\"]; for a row of each entry, `explode "
                    + what
                    + "`")
            : new Mistake(
                Code.NOT_A_RECORD,
                span,
                message,
                "only a record has fields; `nest` makes one, and so can a Java method");
  }
}
