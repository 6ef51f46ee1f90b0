package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class that implements a descriptor. */
public final class ImplementationWriter {
  private ImplementationWriter() {}

  /** The class, and for pipelines one that supports it. Both suppress these warnings. */
  public static List<SourceFile> write(Planned planned, String outline, Set<String> suppressed) {
    Descriptor descriptor = planned.descriptor();
    ClassName implemented = JavaTypes.className(descriptor.name());
    // Not final, so that Spring and CDI can make a proxy of it.
    TypeSpec.Builder type =
        TypeSpec.classBuilder(descriptor.implementation().simple())
            .addJavadoc(
                descriptor.needs().isEmpty()
                    ? "Implements {@link $T}. It has no state, so one instance serves every thread.\n"
                    : "Implements {@link $T}. It has no state but what it is given.\n",
                implemented)
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(implemented);
    addConstructor(type, descriptor);
    List<Descriptor> descriptors =
        Stream.concat(Stream.of(descriptor), descriptor.used().stream()).toList();
    List<Method> all =
        descriptors.stream()
            .flatMap(each -> Stream.concat(each.methods().stream(), each.functions().stream()))
            .toList();
    List<Method.Parameter> parameters =
        all.stream()
            .flatMap(
                method -> Stream.concat(method.parameters().stream(), Stream.of(method.result())))
            .toList();
    List<Type> types =
        new ArrayList<>(parameters.stream().map(Method.Parameter::type).distinct().toList());
    Stream.concat(Stream.of(descriptor.name()), all.stream().map(Method::owner))
        .distinct()
        .forEach(owner -> types.add(new Type.Opaque(owner, List.of(), Set.of())));
    List<String> names =
        Stream.of(
                all.stream().map(Method::name),
                parameters.stream().map(Method.Parameter::name),
                Stream.of(OutlineWriter.CONSTANT))
            .flatMap(each -> each)
            .toList();

    Unit unit =
        new Unit(
            descriptor.implementation(),
            type,
            planned.liveness(),
            types,
            names,
            descriptor.needs().stream().map(descriptor::fieldFor).toList(),
            descriptor.takenNames(),
            !planned.graphs().isEmpty());
    MethodSpec outlineText = OutlineWriter.write(unit, type, descriptor.name(), outline);
    for (int i = 0; i < planned.methods().size(); i++) {
      TypedMethod method = planned.methods().get(i);
      unit.add(
          method instanceof TypedMethod.Staged staged
              ? new GraphWriter(unit, planned, staged)
                  .write(requireNonNull(planned.graphs().get(method.method())), i)
              : new MapperWriter(unit, planned, (TypedMethod.InPlace) method).write());
    }
    Set<String> warnings = new HashSet<>(suppressed);
    if (!descriptor.needs().isEmpty() && !planned.graphs().isEmpty()) {
      // What it needs may not be serializable, which matters only on a cluster.
      warnings.add("serial");
    }
    return unit.finish(warnings, outlineText);
  }

  private static void addConstructor(TypeSpec.Builder type, Descriptor descriptor) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addJavadoc("Makes an instance.\n")
            .addModifiers(Modifier.PUBLIC);
    for (Type.Opaque need : descriptor.needs()) {
      String field = descriptor.fieldFor(need);
      ClassName name = JavaTypes.className(need.name());
      type.addField(name, field, Modifier.PRIVATE, Modifier.FINAL);
      constructor
          .addParameter(name, field)
          .addStatement("this.$1L = $2T.requireNonNull($1L, $1S)", field, Objects.class);
    }
    if (descriptor.injectable()) {
      constructor.addAnnotation(ClassName.get("jakarta.inject", "Inject"));
    }
    if (!descriptor.needs().isEmpty() && descriptor.methods().stream().anyMatch(Method::streams)) {
      // Its stages hold it, and may be sent to other machines.
      type.addSuperinterface(java.io.Serializable.class);
    }
    type.addMethod(constructor.build());
  }

  /**
   * Stands in for a class that could not be generated. The build fails all the same, but on Tenon's
   * message alone, and not also on every place that names the class.
   */
  public static SourceFile standIn(JavaName name) {
    return SourceFile.of(
        JavaTypes.className(name),
        TypeSpec.classBuilder(name.simple())
            .addModifiers(Modifier.PUBLIC)
            // A static import of one of these that fails would end the rounds at once.
            .addField(Object.class, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC)
            .addField(Object.class, OutlineWriter.CONSTANT, Modifier.PUBLIC, Modifier.STATIC),
        Set.of());
  }
}
