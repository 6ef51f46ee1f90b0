package dev.tenon.lsp.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** Keeps what processors write, so that the server changes nothing in a project. */
final class MemoryOutput extends ForwardingJavaFileManager<JavaFileManager> {

  private final Map<String, Written> classes = new LinkedHashMap<>();

  MemoryOutput(JavaFileManager shared) {
    super(shared);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
    Written file = new Written(className + kind.extension, kind);
    if (kind == JavaFileObject.Kind.CLASS) {
      classes.put(className, file);
    }
    return file;
  }

  Map<String, byte[]> classes() {
    return classes.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().bytes.toByteArray()));
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, @Nullable FileObject sibling) {
    return new Written(packageName + "." + name, JavaFileObject.Kind.OTHER);
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one.toUri().equals(other.toUri());
  }

  /** Later runs use the same class path. */
  @Override
  public void close() {}

  private static final class Written extends SimpleJavaFileObject {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Written(String name, Kind kind) {
      super(URI.create("generated:///" + URLEncoder.encode(name, UTF_8)), kind);
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }

    @Override
    public Writer openWriter() {
      return new OutputStreamWriter(bytes, UTF_8);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return bytes.toString(UTF_8);
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind other) {
      return !simpleName.endsWith("-info");
    }
  }
}
