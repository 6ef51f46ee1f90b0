package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Liveness;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** One generated class, and the private members that its methods turn out to need. */
final class Unit {
  /** A longer initializer gets a method, so that the class's own stays small. */
  private static final int LARGEST_INITIALIZER = 150;

  /** With an underscore, so that no class of the user's has the name. */
  private static final String SUPPORT = "_Support";

  final ClassName name;
  final Liveness liveness;

  /** The class's instance, in a form that means the same in a local class. */
  final Java self;

  /**
   * The class that holds its codecs, checks, loops and outline. Only one with pipelines has
   * another.
   */
  final Unit support;

  final JavaTypes types = new JavaTypes(this::generatedClass);
  final Checks checks = new Checks(this);
  final Validities validities = new Validities(this);
  final CodecWriter codecs = new CodecWriter(this);
  final LayoutWriter layouts = new LayoutWriter(this);
  final PlanFunctions functions = new PlanFunctions(this);
  final Carriers carriers;
  final States states;
  final NameScope classNames;
  final String frameClass;

  private final Unit main;
  private final Set<String> reserved;
  private final Set<String> qualified;
  private final NameScope memberNames;
  private final Map<Object, String> members = new HashMap<>();
  private final Deque<Runnable> unwritten = new ArrayDeque<>();
  private final TypeSpec.Builder type;
  private final List<FieldSpec> lazyConstants = new ArrayList<>();
  private final String lazyClass;

  /**
   * Starts a class.
   *
   * @param usedTypes types whose names must go on meaning what they do
   * @param usedNames the names of the methods that it inherits, and of their parameters
   * @param fields the names of its instance fields
   * @param qualified simple names that mean something else here, and so cannot be imported
   */
  Unit(
      JavaName name,
      TypeSpec.Builder type,
      Liveness liveness,
      Collection<Type> usedTypes,
      Collection<String> usedNames,
      Collection<String> fields,
      Set<String> qualified,
      boolean withSupport) {
    this.name = JavaTypes.className(name);
    this.type = type;
    this.self = Java.name(this.name.simpleName() + ".this");
    this.liveness = liveness;
    this.qualified = qualified;
    List<JavaName> classes =
        Stream.concat(Stream.of(name), usedTypes.stream().flatMap(used -> used.classes().stream()))
            .distinct()
            .toList();
    this.reserved = new HashSet<>(qualified);
    reserved.addAll(fields);
    reserved.add(name.simple() + SUPPORT);
    for (JavaName used : classes) {
      reserved.addAll(used.simpleNames());
      reserved.add(used.packageName().split("\\.", -1)[0]);
    }
    this.classNames = new NameScope(reserved);
    this.frameClass = classNames.type("Frame");
    this.lazyClass = classNames.type("Used");
    this.memberNames = new NameScope(Stream.concat(reserved.stream(), usedNames.stream()).toList());
    this.main = this;
    this.carriers = new Carriers(this);
    this.states = new States(this);
    this.support = withSupport ? new Unit(this) : this;
  }

  /** Starts the class that supports another. */
  private Unit(Unit main) {
    this.main = main;
    this.name = main.name.peerClass(main.name.simpleName() + SUPPORT);
    this.type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "What an engine needs to run {@link $T}: loops, checks, codecs and the outline.\n",
                main.name)
            .addModifiers(Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    this.self = main.self;
    this.liveness = main.liveness;
    this.qualified = main.qualified;
    this.reserved = main.reserved;
    this.classNames = new NameScope(reserved);
    this.frameClass = classNames.type("Frame");
    this.lazyClass = classNames.type("Used");
    this.memberNames = new NameScope(reserved);
    this.carriers = main.carriers;
    this.states = main.states;
    this.support = this;
  }

  /** A static member of the supporting class, as this one names it. */
  Java inSupport(String member) {
    return support == this ? Java.name(member) : Java.call("$T.$L", support.name, member);
  }

  /** Those of a member that only generated code uses. */
  Modifier[] hidden(Modifier... others) {
    return Stream.concat(
            main == this ? Stream.of(Modifier.PRIVATE) : Stream.of(), Stream.of(others))
        .toArray(Modifier[]::new);
  }

  /** A scope for the variables of one method. */
  NameScope locals() {
    return new NameScope(reserved);
  }

  String memberName(String hint) {
    return memberNames.local(hint);
  }

  void add(MethodSpec method) {
    type.addMethod(method);
  }

  void add(TypeSpec nested) {
    type.addType(nested);
  }

  /** The name of a private static method, which is written once, after those that call it. */
  String method(Object key, String hint, Function<MethodSpec.Builder, MethodSpec> write) {
    return method(key, hint, List.of(hidden(Modifier.STATIC)), write);
  }

  private String method(
      Object key,
      String hint,
      List<Modifier> modifiers,
      Function<MethodSpec.Builder, MethodSpec> write) {
    String known = members.get(key);
    if (known == null) {
      String fresh = memberNames.local(hint);
      members.put(key, fresh);
      unwritten.add(
          () -> add(write.apply(MethodSpec.methodBuilder(fresh).addModifiers(modifiers))));
      return fresh;
    }
    return known;
  }

  String helper(Helper helper) {
    return method(
        helper,
        helper.hint(),
        liveness.needsInstance(helper)
            ? List.of(Modifier.PRIVATE)
            : List.of(Modifier.PRIVATE, Modifier.STATIC),
        method -> Methods.helper(this, helper, method));
  }

  /**
   * A field of a nested class, so that two classes that use each other cannot lock while loading.
   */
  Java lazyConstant(Expr.Lazy lazy) {
    String field =
        members.computeIfAbsent(
            lazy,
            unused -> {
              String fresh = memberNames.constant(lazy.hint());
              lazyConstants.add(
                  FieldSpec.builder(types.of(lazy.type()), fresh, Modifier.STATIC, Modifier.FINAL)
                      .initializer(new Body(this).value(lazy.value()).code())
                      .build());
              return fresh;
            });
    return Java.call("$T.$L", name.nestedClass(lazyClass), field);
  }

  /** A static field with a value that depends on no variable. */
  Java constant(Object key, String hint, Type valueType, Function<Body, Java> compute) {
    String known = members.get(key);
    if (known == null) {
      Body body = new Body(this);
      Java value = compute.apply(body);
      if (!body.isEmpty() || value.size() > LARGEST_INITIALIZER) {
        body.add(new Statement.Return(value));
        value =
            Java.call(
                "$L()",
                method(body, hint, method -> body.print(method.returns(types.of(valueType)))));
      }
      known = memberNames.constant(hint);
      members.put(key, known);
      type.addField(
          FieldSpec.builder(types.of(valueType), known, hidden(Modifier.STATIC, Modifier.FINAL))
              .initializer(value.code())
              .build());
    }
    return Java.name(known);
  }

  /** Puts off writing a member until what is being written now is done. */
  void later(Runnable write) {
    unwritten.add(write);
  }

  private ClassName generatedClass(Type generated) {
    if (generated.equals(Var.SELF.type())) {
      return main.name;
    }
    return generated instanceof Shape shape
        ? carriers.className(shape)
        : states.className(generated);
  }

  /** Writes what is still wanted, and gives this class and any that supports it. */
  List<SourceFile> finish(Set<String> suppressed, MethodSpec... lastInSupport) {
    while (!unwritten.isEmpty() || !support.unwritten.isEmpty()) {
      (unwritten.isEmpty() ? support.unwritten : unwritten).remove().run();
    }
    Stream.of(lastInSupport).forEach(support::add);
    return Stream.of(this, support).distinct().map(each -> each.file(suppressed)).toList();
  }

  private SourceFile file(Set<String> suppressed) {
    functions.holders().forEach(this::add);
    if (!lazyConstants.isEmpty()) {
      add(
          TypeSpec.classBuilder(lazyClass)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .addFields(lazyConstants)
              .build());
    }
    return SourceFile.of(name, type.alwaysQualify(qualified.toArray(String[]::new)), suppressed);
  }
}
