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
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class that implements a descriptor. */
public final class ImplementationWriter {
  private ImplementationWriter() {}

  public static SourceFile write(Planned planned, String outline) {
    Descriptor descriptor = planned.descriptor();
    ClassName implemented = JavaTypes.className(descriptor.name());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(descriptor.implementation().simple())
            .addJavadoc(
                "Implements {@link $T}. It has no state, so one instance serves every thread.\n",
                implemented)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(implemented)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Makes an instance.\n")
                    .addModifiers(Modifier.PUBLIC)
                    .build());
    List<Method> all =
        Stream.concat(descriptor.methods().stream(), descriptor.functions().stream()).toList();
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
            descriptor.takenNames());
    MethodSpec outlineText = OutlineWriter.write(unit, type, descriptor.name(), outline);
    for (int i = 0; i < planned.methods().size(); i++) {
      TypedMethod method = planned.methods().get(i);
      unit.add(
          method instanceof TypedMethod.Staged staged
              ? new GraphWriter(unit, staged)
                  .write(requireNonNull(planned.graphs().get(method.method())), i)
              : Methods.mapper(unit, (TypedMethod.InPlace) method));
    }
    return unit.finish(outlineText);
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
            .addField(Object.class, OutlineWriter.CONSTANT, Modifier.PUBLIC, Modifier.STATIC));
  }
}
