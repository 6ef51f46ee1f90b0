package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.processor.analysis.NamesInScope;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Expected;
import dev.tenon.processor.syntax.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItemKind;
import org.jspecify.annotations.Nullable;

/**
 * What is valid between two parts of a method's steps. The parser says what kind of thing can stand
 * there, and the checker, given a word in its place, says which there are.
 */
final class Candidates {
  private static final String WORD = "_word";
  private static final String TEXT = "\"_text\"";
  private static final Pattern QUALIFIER =
      Pattern.compile("(?<![\\p{L}\\p{N}_$])([\\p{L}\\p{N}_$]*+)\\s*+\\.\\s*+\\z");

  private final StepsMethod method;
  private final String before;
  private final String after;
  private final Expected expected;
  private @Nullable NamesInScope names;

  Candidates(StepsMethod method, String before, String after) {
    this.method = method;
    this.before = before;
    this.after = after;
    expected = Expected.after(before);
  }

  /** The likeliest first. */
  List<Candidate> all() {
    List<Candidate> all = new ArrayList<>();
    expected.slots().stream().filter(slot -> slot != Slot.STEP).flatMap(this::of).forEach(all::add);
    if (expected.words().contains("$")) {
      parameters().forEach(all::add);
    }
    if (expected.slots().contains(Slot.VALUE)) {
      Stream.concat(javaFunctions(), builtIns()).forEach(all::add);
    }
    expected.words().stream().flatMap(this::keyword).forEach(all::add);
    if (expected.slots().contains(Slot.STEP)) {
      of(Slot.STEP).forEach(all::add);
    }
    return all;
  }

  private NamesInScope names() {
    if (names == null) {
      names = method.analyse(before + WORD + after).namesAt(before.length());
    }
    return names;
  }

  private Stream<Candidate> of(Slot slot) {
    return switch (slot) {
      case STEP ->
          Stream.of(StepKind.values())
              .filter(
                  kind ->
                      kind != StepKind.MATCH
                          || method.method().parameters().stream()
                              .limit(1)
                              .anyMatch(first -> first.type().innermost() instanceof Type.EnumType))
              .map(Candidates::step);
      case FIELD ->
          (isBeforeItsFrom() ? fieldsOfOthers() : names().fields().stream())
              .filter(this::suitsItsStep)
              .map(Candidate::field);
      case NEW_FIELD ->
          Stream.concat(
              unfilled(),
              names().fields().stream()
                  .filter(field -> field.type().innermost() instanceof Struct)
                  .map(Candidate::field));
      case NEW_NAME -> unfilled();
      case VALUE -> Stream.concat(constants().stream(), visibleFields().map(Candidate::field));
      case PARAMETER -> Stream.of();
      case COLLECTION ->
          names().collections().stream()
              .map(
                  name ->
                      Candidate.named(name, CompletionItemKind.Variable, typeOfParameter(name)));
      case METHOD -> appliedMethods();
      case TYPE -> types().distinct().map(name -> Candidate.of(name, CompletionItemKind.Class, ""));
      case UNIT ->
          Stream.of("rows", "weeks", "days", "hours", "minutes", "seconds").flatMap(this::keyword);
    };
  }

  private static Candidate step(StepKind kind) {
    boolean isJoin = kind.usage().startsWith(kind.keyword() + " join");
    String text = kind.keyword() + (isJoin ? " join" : "");
    return new Candidate(
        kind.keyword(), text, CompletionItemKind.Keyword, kind.usage(), kind.help());
  }

  private Stream<Candidate> keyword(String word) {
    if (word.equals("it")) {
      return Stream.ofNullable(names().it())
          .map(type -> Candidate.of(word, CompletionItemKind.Variable, type.toString()));
    }
    return Character.isLetter(word.charAt(0)) && !follows("ignore")
        ? Stream.of(Candidate.of(word, CompletionItemKind.Keyword, ""))
        : Stream.of();
  }

  /** Whether the word before the cursor is one of these. */
  private boolean follows(String words) {
    return before.stripTrailing().matches("(?s)(.*[\\s;{])?(" + words + ")");
  }

  private boolean suitsItsStep(Field field) {
    return follows("explode|explode outer")
        ? holdsList(field)
        : !follows("within|unnest|flatten") || field.type().innermost() instanceof Struct;
  }

  private Stream<Field> visibleFields() {
    return Stream.concat(
        names().fields().stream(),
        names().outer().stream().filter(field -> field.equals(names().field(field.name()))));
  }

  /** One types the fields of a {@code bring} before the rows that they are from. */
  private boolean isBeforeItsFrom() {
    return Expected.after(before + WORD).words().contains("from")
        && !after.lines().findFirst().orElse("").matches(".*\\bfrom\\s+\\S.*");
  }

  private Stream<Field> fieldsOfOthers() {
    return method.method().further().stream()
        .filter(each -> Container.of(each.type()).isMany())
        .flatMap(each -> fieldsOf(Container.rowOf(each.type())));
  }

  private static Stream<Field> fieldsOf(Type type) {
    return type instanceof Struct struct ? struct.fields().stream() : Stream.of();
  }

  /** The components of the result that have no field yet. */
  private Stream<Candidate> unfilled() {
    Method declared = method.method();
    return QUALIFIER.matcher(before).find()
            || declared.is(Method.Flag.DERIVED)
            || !(Container.rowOf(declared.result().type()) instanceof Struct result)
        ? Stream.of()
        : result.madeOf().stream()
            .filter(
                field ->
                    names().fields().stream().noneMatch(own -> own.name().equals(field.name())))
            .map(field -> Candidate.field(field).helping(result + " needs it."));
  }

  /** With their quotes, or for a {@code match} on a sealed interface, its records. */
  List<Candidate> constants() {
    List<String> allowed = method.analyse(before + TEXT + after).allowedFor(TEXT);
    // `set` takes any text, and only a record that it is bound to would refuse one.
    Type old = allowed.isEmpty() && before.matches("(?s).*[^=!<>]=\\s*") ? names().it() : null;
    if (old != null && old.required() instanceof Type.EnumType choice) {
      allowed = choice.constants().stream().map(name -> '"' + name + '"').toList();
    }
    return allowed.stream()
        .map(
            text ->
                new Candidate(
                    text.replaceAll("^[\"']|[\"']$", ""),
                    text,
                    CompletionItemKind.EnumMember,
                    "",
                    ""))
        .toList();
  }

  Stream<Candidate> parameters() {
    // The dollar sign makes the word a value, also after `take`.
    NamesInScope here = method.analyse(before + "$" + WORD + after).namesAt(before.length());
    return here.values().entrySet().stream()
        .filter(each -> !follows("take|drop|top|sample|seed|over") || each.getValue().isNumber())
        .map(
            each ->
                Candidate.of(
                    "$" + each.getKey(), CompletionItemKind.Variable, each.getValue().toString()));
  }

  private String typeOfParameter(String name) {
    return method.method().parameters().stream()
        .filter(each -> each.name().equals(name))
        .map(each -> each.type().toString())
        .findFirst()
        .orElse("");
  }

  private Stream<Candidate> builtIns() {
    NamesInScope.Rows rows = names().rows();
    boolean hasLists = visibleFields().anyMatch(Candidates::holdsList);
    return Stream.of(FunctionKind.values())
        .filter(
            kind ->
                switch (kind.group()) {
                  case WINDOW -> rows == NamesInScope.Rows.WINDOW;
                  case AGGREGATE -> rows != NamesInScope.Rows.NONE || hasLists;
                  default -> true;
                })
        .map(
            kind ->
                Candidate.of(kind.word(), CompletionItemKind.Function, kind.usage())
                    .helping(kind.help()));
  }

  private static boolean holdsList(Field field) {
    return field.type().reachable().stream()
        .anyMatch(part -> Sequences.is(part) || part instanceof Type.MapType || part.isOpaque());
  }

  private Stream<Candidate> javaFunctions() {
    return Stream.concat(Stream.of(method.descriptor()), method.descriptor().used().stream())
        .flatMap(this::callableIn)
        .filter(each -> !each.streams())
        .map(each -> javaMethod(each, CompletionItemKind.Function));
  }

  private Stream<Method> callableIn(Descriptor descriptor) {
    return Stream.concat(
            descriptor.name().equals(method.descriptor().name())
                ? descriptor.functions().stream()
                : Stream.of(),
            descriptor.methods().stream())
        .filter(each -> !each.equals(method.method()))
        .filter(
            each ->
                Stream.of(Method.Flag.HIDDEN, Method.Flag.VOID, Method.Flag.UPDATES)
                    .noneMatch(each::is));
  }

  private static Candidate javaMethod(Method java, CompletionItemKind kind) {
    return Candidate.named(java.name(), kind, Hovers.signatureOf(java))
        .helping("A method of " + java.owner().simple() + ".");
  }

  private Stream<Candidate> appliedMethods() {
    Matcher qualifier = QUALIFIER.matcher(before);
    List<Descriptor> used = method.descriptor().used();
    boolean isQualified = qualifier.find();
    Stream<Candidate> methods =
        (isQualified
                ? used.stream().filter(each -> each.name().simple().equals(qualifier.group(1)))
                : Stream.concat(Stream.of(method.descriptor()), used.stream()))
            .flatMap(this::callableIn)
            .filter(
                each ->
                    !each.parameters().isEmpty()
                        && Container.rowOf(each.source()) instanceof Struct)
            .map(each -> javaMethod(each, CompletionItemKind.Method));
    return isQualified
        ? methods
        : Stream.concat(
            methods,
            used.stream()
                .map(each -> Candidate.of(each.name().simple(), CompletionItemKind.Interface, "")));
  }

  private Stream<String> types() {
    return Stream.of(
            names().fields().stream()
                .map(field -> field.type().innermost().toString())
                .filter(name -> name.matches("\\w+")),
            Stream.of(Scalar.values()).map(Scalar::toString),
            Stream.of("List", "Set", "Map"))
        .flatMap(each -> each);
  }
}
