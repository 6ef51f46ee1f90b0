package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Caller;
import dev.tenon.processor.check.bind.Ignores;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What checking one method has learned so far. */
public final class Context {
  private final Library library;
  private final Method method;
  private final Script script;
  private final Map<List<Object>, Diagnostic> diagnostics = new LinkedHashMap<>();
  private final Map<Origin, Name> introduced = new LinkedHashMap<>();
  private final Map<Origin, Span> assignedAt = new HashMap<>();
  private final Map<Origin, Diagnostic> madeOptional = new HashMap<>();
  private final Set<String> doubtful = new HashSet<>();
  private final Set<String> suspects = new HashSet<>();
  private final Set<String> excused = new HashSet<>();
  private final List<Name> unusedBranches = new ArrayList<>();
  private final List<Finding> ofCallees = new ArrayList<>();
  private final Bindings bindings;
  private final StepLog log;
  private final @Nullable Context caller;
  private final Map<Origin, List<String>> constants = new HashMap<>();
  private final Map<ParsedExpr, List<String>> constantsOfMatches = new HashMap<>();
  private Ignores ignores = Ignores.NONE;
  private Observer observer = Observer.NONE;
  private boolean lost;
  private int mistakes;
  private int steps;
  private @Nullable Line line;
  private String parent = "";

  /**
   * Starts on a method.
   *
   * @param caller the method whose {@code apply} step runs this one's steps in its own flow
   */
  Context(Library library, Method method, @Nullable Context caller) {
    this.library = library;
    this.method = method;
    this.caller = caller;
    this.script = Script.parse(Objects.requireNonNullElse(method.steps(), ""));
    this.bindings = new Bindings(caller == null ? new ArrayList<>() : caller.bindings.tables());
    this.log = caller != null ? caller.log : new StepLog(method.returnsRows(), library.previews);
  }

  /** Whether an engine runs these steps: those of this method, or of one that applies it. */
  public boolean runsInStages() {
    return caller != null ? caller.runsInStages() : Signatures.isStaged(method);
  }

  public Observer observer() {
    return observer;
  }

  void setObserver(Observer observer) {
    this.observer = observer;
  }

  public StepLog log() {
    return log;
  }

  public Library library() {
    return library;
  }

  public Usage usage() {
    return library.usage();
  }

  public Method method() {
    return method;
  }

  public Script script() {
    return script;
  }

  public Bindings bindings() {
    return bindings;
  }

  boolean hasValue(String name) {
    return bindings.valueNames().contains(name);
  }

  /** Whether this method's steps are already being run, here or by a caller. */
  public boolean isRunning(Method other) {
    return method.equals(other) || (caller != null && caller.isRunning(other));
  }

  /** The method that is being compiled, into which all applied steps go. */
  private Context root() {
    return caller == null ? this : caller.root();
  }

  /** The text of the step that is being checked. */
  public String step() {
    return line == null ? "" : line.text();
  }

  public @Nullable Line line() {
    return line;
  }

  /** The edit that makes the current step one of another kind. */
  public @Nullable Mend otherKeyword(StepKind kind) {
    return line == null
        ? null
        : Mend.replace(line.span().first(line.keyword().length()), kind.keyword());
  }

  /** Checks the steps of a block that runs on the field at a path. */
  public void inside(FieldPath path, Runnable block) {
    String before = parent;
    parent += path + ".";
    block.run();
    parent = before;
  }

  /** The current step, and a field by its path from the method's own row. */
  public Site site(String field) {
    return new Site(step(), field.isEmpty() ? "" : parent + field, log.number());
  }

  public void at(@Nullable Line line) {
    this.line = line;
  }

  public void report(Mistake mistake) {
    mistakes++;
    if (mistake.diagnostic() != null) {
      report(mistake.diagnostic());
    }
  }

  public void report(Diagnostic diagnostic) {
    mistakes += diagnostic.code().isError() ? 1 : 0;
    // One expression is checked for every field that it is assigned to, but is wrong only once.
    boolean once = diagnostic.span() != null && diagnostic.code() != Code.UNUSED_FIELD;
    diagnostics.putIfAbsent(
        List.of(diagnostic.code(), once ? requireNonNull(diagnostic.span()) : diagnostic.message()),
        diagnostic);
  }

  /** Reports a warning, unless the user has suppressed it. */
  public void warn(Diagnostic warning) {
    if (!method.is(requireNonNull(warning.code().suppressedBy()))) {
      report(warning);
    }
  }

  /** This method, as conversions see it. */
  public Caller asCaller() {
    Map<String, Caller.Argument> arguments = new LinkedHashMap<>();
    for (Method.Parameter parameter : method.parameters().subList(1, method.parameters().size())) {
      String name = parameter.name();
      if (hasValue(name)) {
        arguments.put(name, new Caller.Argument(parameter.type(), () -> bindings.use(this, name)));
      }
    }
    return new Caller(method, arguments, this::warn, assignedAt::containsKey, this::constantsOf);
  }

  Ignores ignores() {
    return ignores;
  }

  /** Changes what is ignored at a path from the current block's row. */
  public void ignore(List<String> path, UnaryOperator<Ignores> change) {
    ignores = ignores.at(fromRow(path), change);
  }

  /** A path from the current block's row, as one from the method's. */
  public List<String> fromRow(List<String> path) {
    return Stream.concat(
            Stream.of(parent.split("\\.", -1)).filter(name -> !name.isEmpty()), path.stream())
        .toList();
  }

  /** Notes that a match gives only some of its enum's constants. */
  public void restrict(ParsedExpr match, List<String> names) {
    constantsOfMatches.put(match, names);
  }

  /** Notes the expression that a field now has the value of. */
  public void computed(Origin origin, ParsedExpr value) {
    constants.compute(origin, (unused, before) -> constantsOfMatches.get(value));
  }

  private @Nullable List<String> constantsOf(Origin origin) {
    return constants.entrySet().stream()
        .filter(each -> origin.descendsFrom(each.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(null);
  }

  /** Reports one of several faults that may share a place. */
  void reportApart(Diagnostic diagnostic) {
    mistakes++;
    diagnostics.putIfAbsent(List.of(diagnostic.code(), diagnostic.message()), diagnostic);
  }

  /** Where one of this method's steps last gave a field its value. */
  @Nullable Span spanOf(@Nullable Origin origin) {
    return assignedAt.get(origin);
  }

  public void assigned(Origin origin, Span span) {
    assignedAt.put(origin, span);
    madeOptional.remove(origin);
  }

  /** Notes that the current step makes a field optional, without giving it a value. */
  public void madeOptional(Origin origin, Span span, String reason) {
    madeOptional.put(
        origin,
        Diagnostic.of(Code.OPTIONAL_TO_REQUIRED, span, "this step makes it optional: " + reason));
  }

  /** A finding that a field is optional, at the step that made it so. */
  Diagnostic whereMadeOptional(@Nullable Origin origin, Diagnostic found) {
    Diagnostic cause = madeOptional.get(origin);
    return cause == null || cause.code() != found.code()
        ? found
        : new Diagnostic(found.code(), found.message(), cause.span(), found.notes())
            .withFirstNote(cause.message());
  }

  /** Counts what a field became as used, since its absence is reported. */
  void excuseDescendants(Origin origin) {
    introduced.keySet().stream().filter(each -> each.descendsFrom(origin)).forEach(usage()::use);
  }

  /** Counts a step, and says whether the method now has too many. */
  public boolean countStep() {
    return ++root().steps > Limits.STEPS;
  }

  /** Whether some step has failed, so that the fields may not be what the user meant. */
  public boolean isUnsure() {
    return lost || !doubtful.isEmpty();
  }

  /** How many mistakes there have been, counting those that only followed from others. */
  public int mistakes() {
    return mistakes;
  }

  /** In the order of the text, with those about the result last. */
  List<Diagnostic> diagnostics() {
    return diagnostics.values().stream()
        .sorted(
            Comparator.comparingInt(
                each -> each.span() == null ? Integer.MAX_VALUE : each.span().line()))
        .toList();
  }

  /** This method's diagnostics, then those that it met in the methods that it applies. */
  List<Finding> findings() {
    return Stream.concat(ownFindings().stream(), ofCallees.stream()).toList();
  }

  List<Finding> ownFindings() {
    return diagnostics().stream()
        .map(each -> new Finding(method.location(), placed(each)))
        .toList();
  }

  /** A method that is inherited has no line here for a message to stand on. */
  private Diagnostic placed(Diagnostic found) {
    return method.location().member() >= 0
        ? found
        : found.withNote(
            "this is about the inherited `"
                + method.signature()
                + "`: override it to give it steps of its own");
  }

  /** Takes over what another method ignores, as its steps have become this one's. */
  void adoptIgnores(Context callee) {
    ignores = ignores.plus(callee.ignores);
  }

  /** Takes over an applied method's findings. They equal its own, and so are printed once. */
  void adoptFindings(Context callee) {
    ofCallees.addAll(callee.findings());
  }

  /** Notes a field that a step adds or renames, and that something must therefore use. */
  public Origin introduce(Origin origin, Name name) {
    introduced.put(origin, name);
    observer.made(name, origin);
    usage().made(origin);
    assigned(origin, name.span());
    return origin;
  }

  public Member newMember(Name name, Expr value) {
    return new Member(name.text(), value, introduce(Origin.fresh(), name));
  }

  /**
   * A field under the name that it gets by moving. If something had to use it, something still has
   * to.
   */
  public Member moved(Member member, String name) {
    if (member.name().equals(name)) {
      return member;
    }
    Member moved = member.renamed(name);
    Name made = introduced.get(member.origin());
    if (made != null && !usage().isUsed(member.origin())) {
      usage().use(member.origin());
      introduce(moved.origin(), made);
    }
    return moved;
  }

  public void unusedBranch(Name name) {
    unusedBranches.add(name);
  }

  List<Name> unusedBranches() {
    return unusedBranches;
  }

  /** Notes the names in a step with a mistake, which may have been meant to use them. */
  public void excuse(Set<String> words) {
    excused.addAll(words);
  }

  boolean isExcused(String name) {
    return doubts(name) || excused.contains(name);
  }

  Map<Origin, Name> introduced() {
    return introduced;
  }

  /** Notes that a failed step may have added, removed or changed a field of this name. */
  public void doubt(String name) {
    doubtful.add(name);
  }

  /** Notes a field that a misspelt name stood for: it is in doubt, should the step fail. */
  void suspect(String name) {
    suspects.add(name);
  }

  /** Notes that a step failed, so that what it names can no longer be trusted. */
  public void stepFailed(Set<String> words, boolean reshapes) {
    doubtful.addAll(words);
    doubtful.addAll(suspects);
    lost |= reshapes;
  }

  public void stepEnded() {
    suspects.clear();
  }

  /** Notes that nothing is known of the fields any more. */
  public void lose() {
    lost = true;
  }

  /** Whether a fault with this name may just follow from an earlier mistake. */
  public boolean doubts(String name) {
    return lost || doubtful.contains(name);
  }
}
