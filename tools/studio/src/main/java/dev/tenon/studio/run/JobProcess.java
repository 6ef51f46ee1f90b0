package dev.tenon.studio.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The process in which a user's code runs. It reads a {@link Request} from each line, and answers
 * with lines of JSON. An empty line cancels the job, and the end of the input ends the process.
 */
public final class JobProcess {
  private static final Gson JSON = new Gson();
  private static final int MILLIS_TO_TIDY_UP = 5000;

  private JobProcess() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    PrintStream answers = new PrintStream(System.out, true, UTF_8);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setOut(System.err);
    Thread job = new Thread(() -> {});
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      if (line.isEmpty()) {
        job.interrupt();
      } else {
        Request request = JSON.fromJson(line, Request.class);
        job = new Thread(() -> serve(request, answer -> answers.println(JSON.toJson(answer))));
        job.start();
      }
    }
    job.interrupt();
    job.join(MILLIS_TO_TIDY_UP);
    System.exit(0);
  }

  private static void serve(Request request, Consumer<Object> answers) {
    Object last;
    // The process may be ended on its last answer, so all is closed before that.
    try (JobLoader loader = new JobLoader(request);
        Database database = new Database(request.database(), loader)) {
      Job<?> job = (Job<?>) loader.loadClass(request.job()).getConstructor().newInstance();
      last =
          request.output() == null
              ? Preview.of(job, database)
              : WholeRun.of(job, request.output(), database, answers);
    } catch (Throwable failure) {
      last = Map.of("failure", Failures.describe(failure, request.database()));
    }
    answers.accept(last);
  }

  private static final class JobLoader extends URLClassLoader {
    private final Map<String, String> classes;

    JobLoader(Request request) throws IOException {
      super(urlsOf(request.classPath()), JobProcess.class.getClassLoader());
      classes = request.classes();
    }

    private static URL[] urlsOf(List<String> paths) throws IOException {
      List<URL> urls = new ArrayList<>();
      for (String path : paths) {
        urls.add(Path.of(path).toUri().toURL());
      }
      return urls.toArray(URL[]::new);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      String encoded = classes.get(name);
      if (encoded == null) {
        return super.findClass(name);
      }
      byte[] bytes = Base64.getDecoder().decode(encoded);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}
