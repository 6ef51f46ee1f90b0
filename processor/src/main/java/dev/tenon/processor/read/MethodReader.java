package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads the methods that a descriptor declares or can call. */
record MethodReader(
    ProcessingEnvironment environment,
    TypeElement descriptor,
    TypeReader reader,
    Surroundings surroundings,
    Set<String> derived) {

  /** An abstract method of the descriptor itself. */
  Method declared(ExecutableElement element) {
    return seenBySteps(element, descriptor, reader);
  }

  /** An abstract method of a descriptor that it uses. */
  Method used(ExecutableElement element, TypeElement owner) {
    return apart(element, owner, own -> seenBySteps(element, owner, own));
  }

  /** A method with a body, or one of an object that the descriptor is given. */
  Method function(ExecutableElement element, TypeElement owner, Flag... more) {
    return function(element, owner, Map.of(), List.of(more));
  }

  private Method function(
      ExecutableElement element, TypeElement owner, Map<String, Type> arguments, List<Flag> more) {
    return apart(
        element,
        owner,
        own -> {
          ExecutableType type = typeOf(element, owner);
          Map<Element, Type> variables = new HashMap<>();
          for (TypeVariable variable : type.getTypeVariables()) {
            String name = Members.name(variable.asElement());
            variables.put(
                variable.asElement(),
                arguments.getOrDefault(name, new Type.Variable(name, boundsOf(variable))));
          }
          List<Method.Parameter> parameters = new ArrayList<>();
          for (int i = 0; i < element.getParameters().size(); i++) {
            VariableElement each = element.getParameters().get(i);
            // Even where nulls pass, a function is spared them unless it asks for them.
            Method.Parameter read =
                own.declared(
                    Members.name(each),
                    type.getParameterTypes().get(i),
                    Annotations.of(each, each.asType()),
                    variables,
                    false);
            boolean boxedByForce =
                more.contains(Flag.INJECTED)
                    && each.asType().getKind() == TypeKind.TYPEVAR
                    && read.type().required().isPrimitive();
            parameters.add(
                boxedByForce
                    ? new Method.Parameter(read.name(), read.type().required(), true)
                    : read);
          }
          Annotations annotations = Annotations.of(element, element.getReturnType());
          Method.Parameter result = own.declared("", type.getReturnType(), annotations, variables);
          Set<Flag> flags = flags(element, annotations);
          flags.addAll(more);
          if (!arguments.isEmpty()) {
            flags.remove(Flag.GENERIC);
          }
          Method.Declaration declaration =
              new Method.Declaration(
                  parameters,
                  result,
                  List.of(),
                  flags.contains(Flag.GENERIC)
                      ? types -> function(element, owner, types, more)
                      : null);
          return method(element, owner, parameters, result, flags, declaration);
        });
  }

  private static List<String> boundsOf(TypeVariable variable) {
    return ((TypeParameterElement) variable.asElement())
        .getBounds().stream()
            .filter(bound -> bound.getKind() == TypeKind.DECLARED)
            .map(bound -> Names.of((TypeElement) ((DeclaredType) bound).asElement()).toString())
            .filter(name -> !name.equals("java.lang.Object"))
            .toList();
  }

  /** Its types are read apart: what is wrong with them matters only if it is called. */
  private Method apart(
      ExecutableElement element, TypeElement owner, Function<TypeReader, Method> read) {
    TypeReader own = new TypeReader(environment, descriptor, surroundings, reader.options());
    Method method = read.apply(own);
    reader.unresolved().addAll(own.unresolved());
    boolean hidden =
        !Names.isVisible(element, owner, Names.of(descriptor).packageName())
            || own.findings().stream()
                .anyMatch(finding -> finding.diagnostic().code() == Code.INACCESSIBLE);
    if (hidden) {
      method.flags().add(Flag.HIDDEN);
    }
    return method;
  }

  private Method seenBySteps(ExecutableElement element, TypeElement owner, TypeReader reader) {
    ExecutableType type = typeOf(element, owner);
    Annotations annotations = Annotations.of(element, element.getReturnType());
    Set<Flag> flags = flags(element, annotations);
    List<String> names = parameterNames(element, owner);
    List<Method.Parameter> declared = new ArrayList<>();
    List<Method.Parameter> parameters = new ArrayList<>();
    Method.Parameter into = null;
    boolean sourceMayBeNull = false;
    for (int i = 0; i < names.size(); i++) {
      VariableElement each = element.getParameters().get(i);
      Annotations own = Annotations.of(each, each.asType());
      Method.Parameter read =
          reader.declared(names.get(i), type.getParameterTypes().get(i), own, Map.of());
      declared.add(read);
      if (own.has("Into")) {
        flags.add(into == null ? Flag.UPDATES : Flag.SEVERAL_TARGETS);
        if (own.text("Into", "skipAbsent").equals("true")) {
          flags.add(Flag.SKIPS_ABSENT);
        }
        into = notNull(read);
      } else if (parameters.isEmpty()) {
        boolean hasArmForNull =
            read.type().required() instanceof Type.EnumType
                && mentions(annotations, "null(?=\\s*->)");
        sourceMayBeNull = read.type() instanceof Type.Maybe && !hasArmForNull;
        parameters.add(hasArmForNull ? read : asRows(notNull(read)));
      } else {
        Type required = read.type().required();
        // Where nulls pass, a list that steps join or add to the rows must still be there.
        boolean hasRows =
            Container.of(required) == Container.ROWS
                || (Container.of(required).isMany()
                    && mentions(annotations, "(?<!\\$)" + Pattern.quote(read.name())));
        parameters.add(
            hasRows && reader.options().passesNulls() && !own.allowNull()
                ? asRows(notNull(read))
                : read);
      }
    }
    Method.Parameter declaredResult =
        reader.declared("", type.getReturnType(), annotations, Map.of());
    Type returned = declaredResult.type().required();
    boolean saysOptional =
        (returned instanceof Type.EnumType && mentions(annotations, "null"))
            || (annotations.allowNull() && !Sequences.is(returned));
    Method.Parameter result = saysOptional ? declaredResult : asRows(notNull(declaredResult));
    if (Sequences.elementOf(returned) instanceof Type.Maybe held
        && held.required() instanceof Type.EnumType) {
      result = new Method.Parameter("", new Type.ListType(held), false);
    }
    if (into != null) {
      parameters.add(into);
      result = new Method.Parameter("", into.type(), false);
    }
    // A result that is still to be derived has no type yet that could say so.
    boolean resultMayBeNull =
        declaredResult.type().isOptional()
            || (annotations.has("DeriveResult")
                && TypeReader.isUnresolved(returned)
                && (annotations.allowNull() || reader.options().passesNulls()));
    if (sourceMayBeNull
        && Container.of(parameters.get(0).type()) != Container.ROWS
        && Container.of(result.type()) != Container.ROWS
        && (into != null || resultMayBeNull)) {
      flags.add(Flag.PASSES_NULL);
    }
    List<Type> thrown =
        type.getThrownTypes().stream()
            .filter(each -> isRuntimeException(each))
            .<Type>map(
                each ->
                    new Type.Opaque(
                        Names.of((TypeElement) types().asElement(each)), List.of(), Set.of()))
            .toList();
    return method(
        element,
        owner,
        parameters,
        result,
        flags,
        new Method.Declaration(declared, declaredResult, thrown, null));
  }

  private static boolean mentions(Annotations method, String word) {
    return Pattern.compile("\\b" + word + "\\b").matcher(method.text("Steps", "value")).find();
  }

  private boolean isRuntimeException(TypeMirror thrown) {
    TypeMirror unchecked =
        environment.getElementUtils().getTypeElement("java.lang.RuntimeException").asType();
    return thrown.getKind() == TypeKind.DECLARED && types().isSubtype(thrown, unchecked);
  }

  private static Method.Parameter notNull(Method.Parameter declared) {
    return declared.type() instanceof Type.Maybe maybe
        ? new Method.Parameter(declared.name(), maybe.inner(), maybe.inner().isPrimitive())
        : declared;
  }

  private static Method.Parameter asRows(Method.Parameter declared) {
    Type element = Sequences.elementOf(declared.type());
    return element == null
        ? declared
        : new Method.Parameter(
            declared.name(),
            new Type.ListType(element instanceof Type.Maybe ? element.required() : element),
            false);
  }

  /** An interface's class file has no names without -parameters, but its implementation's may. */
  private List<String> parameterNames(ExecutableElement element, TypeElement owner) {
    ExecutableElement named = element;
    if (!owner.equals(descriptor)
        && element.getParameters().stream().map(Members::name).anyMatch("arg0"::equals)) {
      TypeElement implementation =
          environment
              .getElementUtils()
              .getTypeElement(Names.of(owner).companion("Impl").toString());
      named =
          Stream.ofNullable(implementation)
              .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
              .filter(
                  each -> environment.getElementUtils().overrides(each, element, implementation))
              .findFirst()
              .orElse(element);
    }
    return named.getParameters().stream().map(Members::name).toList();
  }

  private Method method(
      ExecutableElement element,
      TypeElement owner,
      List<Method.Parameter> parameters,
      Method.Parameter result,
      Set<Flag> flags,
      Method.Declaration declaration) {
    Annotations annotations = Annotations.of(element);
    boolean mayDerive =
        annotations.has("DeriveResult")
            && (owner.equals(descriptor) || !element.getModifiers().contains(Modifier.ABSTRACT));
    String derives = mayDerive ? derives(typeOf(element, owner).getReturnType(), flags) : null;
    if (mayDerive
        && derives == null
        && !flags.contains(Flag.DERIVES_EXISTING)
        && parameters.stream().noneMatch(each -> TypeReader.isUnresolved(each.type()))) {
      flags.add(Flag.DERIVED);
    }
    Stream<Method.Parameter> known =
        derives == null
            ? Stream.concat(parameters.stream(), Stream.of(result))
            : parameters.stream();
    if (known.anyMatch(each -> TypeReader.isUnresolved(each.type()))) {
      flags.add(Flag.UNRESOLVED);
    }
    String steps = annotations.has("Steps") ? annotations.text("Steps", "value") : null;
    // A method from a class file has no place of its own in the user's source.
    Location location =
        Names.locate(descriptor.equals(element.getEnclosingElement()) ? element : descriptor);
    return new Method(
        Names.of(owner),
        Members.name(element),
        parameters,
        result,
        flags,
        steps,
        derives,
        location,
        declaration);
  }

  private Set<Flag> flags(ExecutableElement element, Annotations annotations) {
    Map<Flag, Boolean> facts =
        Map.of(
            Flag.STATIC, element.getModifiers().contains(Modifier.STATIC),
            Flag.CONVERTER, annotations.has("Converter"),
            Flag.GENERIC, !element.getTypeParameters().isEmpty(),
            Flag.VARARGS, element.isVarArgs(),
            Flag.VOID, element.getReturnType().getKind() == TypeKind.VOID,
            Flag.THROWS_CHECKED, element.getThrownTypes().stream().anyMatch(reader::isChecked));
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    facts.keySet().stream().filter(facts::get).forEach(flags::add);
    Annotations around = Annotations.of(element, descriptor);
    for (Code code : Code.values()) {
      Flag suppressed = code.suppressedBy();
      if (suppressed != null && around.suppress(code)) {
        flags.add(suppressed);
      }
    }
    return flags;
  }

  /** The simple name of the result record, unless this compilation has already derived it. */
  private @Nullable String derives(TypeMirror result, Set<Flag> flags) {
    TypeMirror row =
        result instanceof DeclaredType declared && declared.getTypeArguments().size() == 1
            ? declared.getTypeArguments().get(0)
            : result;
    if (!(row instanceof DeclaredType declared)) {
      flags.add(Flag.DERIVES_EXISTING);
      return null;
    }
    Element element = declared.asElement();
    String simpleName = element.getSimpleName().toString();
    JavaName name = new JavaName(Names.of(descriptor).packageName(), List.of(simpleName));
    if (derived.contains(name.toString())) {
      return null;
    }
    // One that an earlier build left behind may be out of date, so it is derived again.
    if (row.getKind() == TypeKind.ERROR
        || (Annotations.of(element).has("Generated")
            && Names.of((TypeElement) element).equals(name))) {
      return simpleName;
    }
    flags.add(Flag.DERIVES_EXISTING);
    return null;
  }

  ExecutableType typeOf(ExecutableElement method, TypeElement owner) {
    return (ExecutableType)
        (owner.equals(method.getEnclosingElement())
            ? method.asType()
            : types().asMemberOf((DeclaredType) owner.asType(), method));
  }

  private Types types() {
    return environment.getTypeUtils();
  }
}
