package dev.tenon.processor.errors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.Fixture;
import dev.tenon.processor.TenonProcessor;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

/** Tenon's message stands alone, whatever else depends on the class that it did not write. */
class FailedBuildTest {
  private static final String EMPLOYEE =
      "package app; @dev.tenon.annotations.Schema public record Employee(String name) {}";

  @Test
  void codeThatImportsWhatWasNotGeneratedAddsNoError() {
    Fixture fixture =
        Fixture.compile(
            EMPLOYEE,
            """
            package app;
            import dev.tenon.annotations.*;
            @Transforms public interface Staff {
              @DeriveResult @Steps("keep nmae") Report report(Employee employee);
            }
            """,
            """
            package other;
            import static app.ReportSchema.INSTANCE;
            import app.*;
            import app.StaffImpl;
            class Main {
              StaffImpl staff = new StaffImpl();
              dev.tenon.RecordSchema<Report> schema = INSTANCE;
            }
            """);

    assertThat(fixture.errors()).singleElement().asString().startsWith("[unknown-field]");
  }

  @Test
  void aFaultInTenonIsAMessageAndNoCrash() {
    Fixture fixture =
        Fixture.compileWith(
            List.of(new FailingOnce()),
            EMPLOYEE,
            "package app; class Main { EmployeeSchema schema; }");

    assertThat(fixture.errors())
        .singleElement()
        .asString()
        .startsWith(
            "[internal] Tenon failed on this type: java.lang.IllegalStateException: planted")
        .contains("please report it");
  }

  /** Tenon, in a compiler that throws the first time that it is asked for its type utilities. */
  private static final class FailingOnce extends AbstractProcessor {
    private final TenonProcessor tenon = new TenonProcessor();

    @Override
    public synchronized void init(ProcessingEnvironment real) {
      super.init(real);
      AtomicBoolean first = new AtomicBoolean(true);
      tenon.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {ProcessingEnvironment.class},
                  (proxy, method, arguments) -> {
                    if (method.getName().equals("getTypeUtils") && first.getAndSet(false)) {
                      throw new IllegalStateException("planted");
                    }
                    return method.invoke(real, arguments);
                  }));
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return tenon.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      tenon.process(annotations, round);
      return false;
    }
  }
}
