package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Caller;
import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.bind.Declared;
import dev.tenon.processor.check.bind.Ignores;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.check.bind.Subclasses;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the methods of one descriptor share: its functions, and the helpers generated so far. */
public final class Library {
  final boolean previews;
  private final Descriptor descriptor;
  private final Library root;
  private final Usage usage;
  private final Conversions conversions = new Conversions(this);
  private final Declared declared = new Declared(this);
  private final Keys keys;
  private final Map<Method, Context> contexts = new LinkedHashMap<>();
  private final Map<Method, Helper> mappers = new HashMap<>();
  private final Map<Method, Helper> entries = new HashMap<>();
  private final Map<List<Object>, Optional<Helper>> onFields = new HashMap<>();
  private final Map<JavaName, Library> others = new HashMap<>();
  private Observer observer = Observer.NONE;

  /** What to do with the row after a method's last step. */
  public interface Binder {
    Expr bind(Expr row, Caller caller, Ignores ignores);
  }

  /** A method's steps as a part of another's work, or what is wrong with them there. */
  public record Inlined(Expr value, @Nullable String fault) {}

  Library(Descriptor descriptor, boolean previews) {
    this(descriptor, previews, null);
  }

  /** With a root, it is for a descriptor whose steps are to run in that one's class. */
  private Library(Descriptor descriptor, boolean previews, @Nullable Library root) {
    this.previews = previews;
    this.descriptor = descriptor;
    this.root = root == null ? this : root;
    this.usage = root == null ? new Usage() : root.usage;
    this.keys = root == null ? new Keys() : root.keys;
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  /** This one, and then those whose methods it may call. */
  public List<Descriptor> descriptors() {
    return Stream.concat(
            Stream.of(descriptor),
            root.descriptor.used().stream().filter(each -> !each.name().equals(descriptor.name())))
        .toList();
  }

  public Usage usage() {
    return usage;
  }

  public Conversions conversions() {
    return conversions;
  }

  public Declared declared() {
    return declared;
  }

  public Keys keys() {
    return keys;
  }

  /** Starts on a method, before any other, with somebody to hear of its names. */
  Context observe(Method method, Observer observer) {
    Context context = contextOf(method);
    context.setObserver(observer);
    this.observer = observer;
    return context;
  }

  /** Who hears of conversions, which all methods share. */
  public Observer observer() {
    return root.observer;
  }

  Context contextOf(Method method) {
    return contexts.computeIfAbsent(method, unused -> new Context(this, method, null));
  }

  /** Whether it is one of the methods that are being implemented. */
  public boolean isGenerated(Method method) {
    return method.owner().equals(root.descriptor.name())
        && root.descriptor.methods().contains(method);
  }

  /**
   * The generated body of a method that runs in place, or for a loop what it does with each row. It
   * is checked the first time it is wanted.
   */
  Helper mapper(Method method) {
    Helper helper = mappers.get(method);
    if (helper == null) {
      boolean loops = Container.of(method.source()).isMany();
      List<Var> parameters =
          MethodChecker.parameters(
              method, loops ? Container.rowOf(method.source()) : method.source());
      Type result = method.result().type();
      helper =
          new Helper(
              method.name() + "Body", parameters, loops ? Container.rowOf(result) : result, true);
      mappers.put(method, helper);
      helper.define(new MethodChecker(contextOf(method)).inPlace(helper));
    }
    return helper;
  }

  /** The same, or what first hands the objects of subclasses to their own mappers. */
  Helper entry(Method method) {
    Subclasses subclasses = new Subclasses(this);
    Helper body = mapper(method);
    Helper entry = entries.get(method);
    if (entry == null) {
      boolean dispatches =
          !method.is(Flag.UPDATES)
              && !Container.of(method.result().type()).isMany()
              && !subclasses.of(method).isEmpty();
      List<Var> parameters = body.parameters();
      entry =
          dispatches
              ? new Helper(method.name() + "ByClass", parameters, body.result(), true)
              : body;
      entries.put(method, entry);
      if (dispatches) {
        Expr otherwise = new Expr.Invoke(body, List.copyOf(parameters));
        entry.define(
            subclasses.dispatch(
                method, parameters.get(0), otherwise, contextOf(method).asCaller()));
      }
    }
    return entry;
  }

  /**
   * A call of a mapper, of this descriptor or another, whose arguments have its parameters' types.
   *
   * @param caller if it is the mapper of a subclass, it is not handed the object back
   */
  public Expr invoke(Method mapper, List<Expr> arguments, @Nullable Method caller) {
    if (!isGenerated(mapper)) {
      return Exprs.open(
          new JavaCalls(root.descriptor).call(mapper, arguments, mapper.result().type()));
    }
    boolean isSubclassMapper = caller != null && new Subclasses(root).of(mapper).contains(caller);
    return Exprs.open(
        new Expr.Invoke(isSubclassMapper ? root.mapper(mapper) : root.entry(mapper), arguments));
  }

  /** A call of a method that has a body, whose arguments have its parameters' types. */
  public Expr call(Method function, List<Expr> arguments) {
    Method.Parameter result = function.result();
    return JavaCalls.fromJava(
        result.type(),
        result.boxed(),
        function.name(),
        type -> new JavaCalls(root.descriptor).call(function, arguments, type));
  }

  /**
   * A mapper's body for a source that has been taken apart, or null if its steps do not fit that.
   */
  public @Nullable Helper onFields(Method mapper, Shape fields) {
    List<Object> key = List.of(mapper, fields);
    if (!onFields.containsKey(key)) {
      Helper helper =
          new Helper(
              mapper.name() + "Body",
              MethodChecker.parameters(mapper, fields),
              mapper.result().type(),
              true);
      onFields.put(key, Optional.of(helper));
      Context context = new Context(libraryOf(mapper), mapper, null);
      helper.define(new MethodChecker(context).inPlace(helper));
      onFields.put(key, context.mistakes() == 0 ? Optional.of(helper) : Optional.empty());
    }
    return requireNonNull(onFields.get(key)).orElse(null);
  }

  /** Runs a method's steps on some values, which are views, and binds the row in another way. */
  public Inlined inline(Method method, List<Expr> arguments, Binder binder) {
    Context context = new Context(libraryOf(method), method, null);
    Expr value = new MethodChecker(context).inlined(arguments, binder);
    return new Inlined(
        value,
        context.diagnostics().stream()
            .filter(each -> each.code().isError())
            .map(Diagnostic::message)
            .findFirst()
            .orElse(null));
  }

  /**
   * Whether it is an abstract method of this descriptor or of one that it uses, and so has only
   * steps.
   */
  public boolean hasSteps(Method method) {
    return isGenerated(method)
        || descriptors().stream().anyMatch(each -> each.methods().contains(method));
  }

  Library libraryOf(Method method) {
    return root.descriptor.used().stream()
        .filter(each -> each.name().equals(method.owner()))
        .findFirst()
        .map(
            used ->
                root.others.computeIfAbsent(used.name(), unused -> new Library(used, false, root)))
        .orElse(root);
  }
}
