package late;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Writes one record a round, so that {@code Visit} first exists in the third. */
@SupportedAnnotationTypes("*")
public class LateWriter extends AbstractProcessor {
  private final Iterator<String> names = List.of("Early", "Visit").iterator();

  public LateWriter() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (names.hasNext()) {
      String name = names.next();
      try (Writer out = processingEnv.getFiler().createSourceFile("club." + name).openWriter()) {
        out.write("package club; @dev.tenon.annotations.Schema record " + name + "(int minutes) {}");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
