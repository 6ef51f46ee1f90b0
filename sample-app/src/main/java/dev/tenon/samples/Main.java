package dev.tenon.samples;

import dev.tenon.Engine;
import dev.tenon.Progress;
import dev.tenon.TenonException;
import dev.tenon.samples.colours.ColoursSample;
import dev.tenon.samples.revenue.JobFailedException;
import dev.tenon.samples.revenue.RevenueSample;
import dev.tenon.samples.staff.StaffSample;
import dev.tenon.samples.ticks.TicksSample;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs a sample on a folder of input files. */
public final class Main {
  private static final int FAILED = 1;
  private static final int MISUSED = 2;
  private static final Map<String, Sample> SAMPLES =
      Map.of(
          "staff",
          StaffSample::run,
          "ticks",
          TicksSample::run,
          "colours",
          ColoursSample::run,
          "revenue",
          RevenueSample::run);

  private interface Sample {
    void run(Engine engine, Path input, Path output, PrintStream out);
  }

  private Main() {}

  /** Takes the sample's name, the input folder and the output folder. */
  public static void main(String[] args) {
    int status = run(System.out, System.err, args);
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(PrintStream out, PrintStream err, String... args) {
    if (args.length != 3) {
      err.println("The arguments are: staff|ticks|colours|revenue INPUT_FOLDER OUTPUT_FOLDER");
      return MISUSED;
    }
    Sample sample = SAMPLES.get(args[0]);
    if (sample == null) {
      err.println("There is no sample `" + args[0] + "`. Choose staff, ticks, colours or revenue.");
      return MISUSED;
    }
    Path input = Path.of(args[1]);
    Path output = Path.of(args[2]);
    if (!Files.isDirectory(input)) {
      err.println("There is no folder " + input.toAbsolutePath());
      return FAILED;
    }
    PageOfRun page = new PageOfRun(output);
    try {
      Files.createDirectories(output);
      Engine engine =
          Engine.local()
              .onWarning(warning -> err.println("Warning: " + warning))
              .onProgress(Progress.bar())
              .listener(page);
      sample.run(engine, input, output, out);

      return 0;
    } catch (IOException e) {
      err.println("Cannot make the output folder " + output.toAbsolutePath());
      return FAILED;
    } catch (JobFailedException e) {
      err.println(e.getMessage());
      return e.exitCode();
    } catch (TenonException e) {
      err.println(e.getMessage());
      return FAILED;
    } finally {
      List<Path> pages = page.written();
      for (int i = 0; i < pages.size(); i++) {
        out.println(
            "The page of "
                + (pages.size() == 1 ? "this run" : "run " + (i + 1))
                + " is "
                + pages.get(i).toUri());
      }
    }
  }
}
