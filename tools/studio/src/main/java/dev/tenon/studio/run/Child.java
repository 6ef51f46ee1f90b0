package dev.tenon.studio.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Studio's end of a {@link JobProcess}. */
final class Child {
  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;
  private volatile String whyEnded = "";

  Child(Path folder, List<String> options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(each -> Path.of(each).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));
    command.addAll(List.of("-cp", classPath, JobProcess.class.getName()));
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
  }

  boolean isAlive() {
    return whyEnded.isEmpty() && process.isAlive();
  }

  void send(Request request) {
    sendLine(new Gson().toJson(request));
  }

  void cancel() {
    sendLine("");
  }

  private synchronized void sendLine(String line) {
    try {
      requests.write(line + "\n");
      requests.flush();
    } catch (IOException e) {
      end("Its process has gone.");
    }
  }

  /** The next answer, which is a failure if the process has ended. */
  JsonObject next() {
    try {
      // The JVM itself may print, as when it crashes.
      for (String line = answers.readLine(); line != null; line = answers.readLine()) {
        if (line.startsWith("{")) {
          return JsonParser.parseString(line).getAsJsonObject();
        }
      }
    } catch (IOException e) {
      end("Its process has gone.");
    }
    end("Your code has ended its process, as System.exit does.");
    JsonObject failure = new JsonObject();
    failure.addProperty("failure", whyEnded);
    return failure;
  }

  /** The first reason stands. */
  void end(String reason) {
    whyEnded = whyEnded.isEmpty() ? reason : whyEnded;
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
