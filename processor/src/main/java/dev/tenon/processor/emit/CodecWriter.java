package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes a codec for each record and shape that may go to disk. Those of other types are put
 * together from the runtime's.
 */
final class CodecWriter {
  private static final ClassName CODECS = ClassName.get(Spi.PACKAGE, "Codecs");

  private final Unit unit;

  /** By the type, or for a shape by its class, which others may share. */
  private final Map<Object, ClassName> known = new HashMap<>();

  private record CodecOf(Type type) {}

  CodecWriter(Unit unit) {
    this.unit = unit;
  }

  /** Whether everything that is kept of such a value can be written. */
  boolean covers(Type type) {
    if (type instanceof Shape shape) {
      return unit.liveness.liveFields(shape).stream().map(Field::type).allMatch(this::covers);
    }
    if (type instanceof RecordType || type instanceof SealedType) {
      return type.reachable().stream().noneMatch(Type::isOpaque);
    }
    return !type.isOpaque()
        && !(type instanceof Type.State)
        && type.parts().stream().allMatch(this::covers);
  }

  Java of(Type type) {
    if (type instanceof Scalar scalar) {
      return Java.call("$T.$L", CODECS, scalar.name());
    } else if (type.isText() || type == Type.Special.NOTHING) {
      return Java.call("$T.$L", CODECS, type.isText() ? "STRING" : "NOTHING");
    } else if (type instanceof Struct || type instanceof SealedType) {
      return Java.call("$T.INSTANCE", unit.support.codecs.generated(type));
    }
    Type codec = Type.Opaque.of(Spi.PACKAGE + ".Codec", type);
    Java field =
        unit.support.constant(
            new CodecOf(type),
            nameOf(type) + "Codec",
            codec,
            body -> body.unit.codecs.composed(type));
    return unit.inSupport(field.code().toString());
  }

  private Java composed(Type type) {
    if (type instanceof Type.EnumType) {
      return Java.call("$T.ofEnum($T.values())", CODECS, unit.types.of(type));
    }
    String factory =
        type instanceof Type.Maybe
            ? "nullable"
            : type instanceof Type.Wrapped
                ? "optional"
                : type.toString().split("<", 2)[0].toLowerCase(Locale.ROOT);
    return Java.call(
        "$T.$L($L)", CODECS, factory, Java.list(type.parts().stream().map(this::of).toList()));
  }

  private String nameOf(Type type) {
    if (type instanceof Shape shape) {
      return unit.carriers.className(shape).simpleName();
    }
    String own = Words.upperFirst(type.toString().split("<", 2)[0]);
    if (type.isOptional()) {
      return "Optional" + nameOf(type.required());
    }
    return type.isCollection() ? nameOf(type.parts().get(0)) + own : own;
  }

  private ClassName generated(Type type) {
    Object key = type instanceof Shape shape ? unit.carriers.className(shape) : type;
    ClassName name = known.get(key);
    if (name == null) {
      ClassName fresh = unit.name.nestedClass(unit.classNames.type(nameOf(type) + "Codec"));
      known.put(key, fresh);
      unit.later(
          () ->
              unit.add(
                  TypeSpec.enumBuilder(fresh)
                      .addModifiers(unit.hidden())
                      .addSuperinterface(unit.types.generic(Spi.CODEC, List.of(type)))
                      .addEnumConstant("INSTANCE")
                      .addMethod(write(type))
                      .addMethod(read(type))
                      .build()));
      name = fresh;
    }
    return name;
  }

  private List<Field> keptFields(Struct struct) {
    return struct instanceof Shape shape ? unit.liveness.liveFields(shape) : struct.fields();
  }

  private MethodSpec write(Type type) {
    Body body = new Body(unit);
    Var value = new Var("value", type);
    MethodSpec.Builder method =
        Methods.overriding("write").addParameter(body.parameter(unit.types.of(type), value));
    String out = body.names.local("out");
    if (type instanceof SealedType sealed) {
      for (int i = 0; i < sealed.variants().size(); i++) {
        RecordType variant = sealed.variants().get(i);
        int tag = i;
        body.when(
            body.value(Variants.is(value, variant)),
            () -> {
              body.line(Java.call("$L.putLong($L)", out, tag));
              body.line(
                  Java.call(
                      "$L.write($L, $L)",
                      of(variant),
                      body.value(Variants.as(value, variant)),
                      out));
            });
      }
    } else {
      body.line(Java.call("$L.startObject()", out));
      for (Field field : keptFields((Struct) type)) {
        Java part = body.value(new Expr.Get(field.type(), value, field.name()));
        String put =
            field.type() == Scalar.DOUBLE
                ? "putDouble"
                : field.type().isText()
                    ? "putString"
                    : ColumnAccess.isUnboxed(field.type()) ? "putLong" : null;
        body.line(
            put != null
                ? Java.call("$L.$L($L)", out, put, part)
                : Java.call("$L.write($L, $L)", of(field.type()), part, out));
      }
    }
    return body.print(method.addParameter(ClassName.get(Spi.PACKAGE, "Encoder"), out));
  }

  private MethodSpec read(Type type) {
    Body body = new Body(unit);
    String in = body.names.local("in");
    if (type instanceof SealedType sealed) {
      Java tag = body.declare(TypeName.INT, "variant", Java.call("$L.getInt()", in));
      Java value = body.declare(unit.types.of(type), "value", Java.name("null"));
      for (int i = 0; i < sealed.variants().size(); i++) {
        Java variant = of(sealed.variants().get(i));
        body.when(
            Java.call("$L == $L", tag, i),
            () -> body.line(Java.call("$L = $L.read($L)", value, variant, in)));
      }
      body.finishWith(value);
    } else {
      Struct struct = (Struct) type;
      List<Var> parts =
          struct.fields().stream().map(field -> new Var(field.name(), field.type())).toList();
      for (Field field : keptFields(struct)) {
        Type own = field.type();
        Java part =
            ColumnAccess.isUnboxed(own) || own.isText()
                ? Java.call("$L.get$L()", in, Words.upperFirst(own.toString()))
                : Java.call("$L.read($L)", of(own), in);
        body.bind(
            parts.get(struct.fields().indexOf(field)),
            body.declare(unit.types.of(own), field.name(), part));
      }
      body.finishWith(body.value(new Expr.Make(struct, List.copyOf(parts))));
    }
    return body.print(
        Methods.overriding("read")
            .returns(unit.types.of(type))
            .addParameter(ClassName.get(Spi.PACKAGE, "Decoder"), in));
  }
}
